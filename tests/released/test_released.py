"""The notebooks that students got with a release still run.

Four are kept here, without outputs. The rest are checked too if NLPBOOK_REAL_FILES has them.
"""

import ast
import asyncio
import os
from pathlib import Path

import pytest
from IPython.core.inputtransformer2 import TransformerManager

import student
from nlpbook import practice, resources

SAMPLE = sorted(Path(__file__).parent.glob("*/*.ipynb"))
EVERY = list(SAMPLE)
if real := os.getenv("NLPBOOK_REAL_FILES"):
    EVERY += sorted(Path(real, "released").rglob("*.ipynb"))


@pytest.mark.slow
@pytest.mark.parametrize("notebook", SAMPLE, ids=lambda path: path.stem)
def test_it_runs(notebook):
    cells = student.code_cells(notebook)
    run = asyncio.run(student.run_all("".join(cell["source"]) for cell in cells))
    assert "not attempted" in "".join(map(student.text_of, run.outputs))


@pytest.mark.slow
@pytest.mark.parametrize("notebook", EVERY, ids=lambda path: path.stem)
def test_whatever_it_imports_and_names_still_exists(notebook):
    imported = {}
    for cell in student.code_cells(notebook):
        if task := cell["metadata"].get("nlpbook", {}).get("task"):
            assert task in practice.tasks()
        code = TransformerManager().transform_cell("".join(cell["source"]))
        for node in ast.walk(ast.parse(code)):
            match node:
                case ast.ImportFrom(module=str(module)) if module.startswith("nlpbook"):
                    exec(ast.unparse(node), imported)
                case ast.Import() | ast.ImportFrom():
                    exec(ast.unparse(node), {})
                case ast.Call(func=ast.Attribute(ast.Name("resources"), "prepare")):
                    assert {name.value for name in node.args} <= set(
                        resources.manifest()
                    )
                case ast.Attribute(ast.Name(name), attribute):
                    if isinstance(module := imported.get(name), type(os)):
                        assert hasattr(module, attribute), f"{name}.{attribute}"
    assert "resources" in imported
