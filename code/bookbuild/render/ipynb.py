"""Cells as the text of a notebook file."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from nbformat import NotebookNode, from_dict, v4

from bookbuild.run.results import Output

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def markdown(text: str) -> NotebookNode:
    cell: NotebookNode = v4.new_markdown_cell(text)
    return cell


def code(source: str, outputs: Sequence[Output] = (), **metadata: Any) -> NotebookNode:
    cell: NotebookNode = v4.new_code_cell(source, metadata=from_dict(metadata))
    for output in from_dict(list(outputs)):
        if "execution_count" in output:  # it counts hidden cells too
            output.execution_count = None
        cell.outputs.append(output)
    return cell


def dumps(cells: Sequence[NotebookNode], metadata: Mapping[str, Any]) -> str:
    """The same text for the same cells, which nbformat's random ids would not give."""
    notebook = v4.new_notebook()
    notebook.metadata.update(metadata, kernelspec=KERNEL)
    notebook.metadata.language_info = {"name": "python"}
    notebook.cells = [cell | {"id": f"cell-{n}"} for n, cell in enumerate(cells)]
    return json.dumps(notebook, indent=1, ensure_ascii=False)
