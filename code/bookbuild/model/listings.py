"""Quotes definitions from a module's source, without importing the module."""

import ast
import importlib.util
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Quotation:
    code: str
    imports: str  # what the code needs in order to run outside its module
    module_doc: str

    @property
    def runnable(self) -> str:
        return f"{self.imports}\n\n\n{self.code}".strip()


def quote(module: str, names: Sequence[str]) -> Quotation:
    spec = importlib.util.find_spec(module)
    if not spec or not spec.origin:
        raise LookupError(f"there is no module {module}")
    if not spec.origin.endswith(".py"):
        raise LookupError(f"{module} has no Python source to show")
    text = Path(spec.origin).read_text(encoding="utf-8")
    tree, lines = ast.parse(text, spec.origin), text.split("\n")
    defined = {name: node for node in tree.body for name in _defines(node)}
    if missing := [name for name in names if name not in defined]:
        raise LookupError(f"{module} does not define {missing[0]}")

    nodes = [defined[name] for name in names]
    used = {n.id for node in nodes for n in ast.walk(node) if isinstance(n, ast.Name)}
    imports = []
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [
                a for a in node.names if (a.asname or a.name.partition(".")[0]) in used
            ]
            imports += [ast.unparse(node)] if node.names else []
    if borrowed := sorted(used & set(defined) - set(names)):
        imports.append(f"from {module} import {', '.join(borrowed)}")

    def source(node: ast.stmt) -> str:
        start = min(n.lineno for n in [node, *getattr(node, "decorator_list", [])])
        return "\n".join(lines[start - 1 : node.end_lineno])

    code = "\n\n\n".join(map(source, nodes))
    return Quotation(code, "\n".join(imports), ast.get_docstring(tree) or "")


def _defines(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return [node.name]
        case ast.Assign():
            parts = (part for target in node.targets for part in ast.walk(target))
            return [part.id for part in parts if isinstance(part, ast.Name)]
        case ast.AnnAssign(target=ast.Name(id=name)):
            return [name]
    return []
