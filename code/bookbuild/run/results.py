"""A run's outputs, looked up by the block that they belong to."""

import re
from typing import Any

from bookbuild.model.blocks import Block, Cell, Explainer
from bookbuild.model.inline import Value
from bookbuild.model.pages import Page
from bookbuild.run.steps import steps

type Output = dict[str, Any]


class Results:
    def __init__(self, page: Page, outputs: list[list[Output]] | None = None) -> None:
        """With no outputs, the results of a page that was not run."""
        self._cells: dict[Block, list[Output]] = {}
        self._data: dict[Block, str] = {}
        self._values: dict[tuple[Block, str, str], str] = {}
        self.warnings: list[tuple[int, str]] = []  # each with its line
        if outputs is None:
            return
        for step, produced in zip(steps(page), outputs, strict=True):
            shown = []
            for output in produced:
                if output.get("name") == "stderr":
                    self.warnings.append((step.line, output["text"].strip()))
                else:
                    shown.append(_without_address(output))
            if step.kind == "cell":
                self._cells[step.block] = shown
            elif step.kind == "data":
                self._data[step.block] = shown[-1]["data"]["text/plain"]
            elif step.value:
                key = step.block, step.value.expression, step.value.spec
                self._values[key] = shown[-1]["data"]["text/plain"]

    def outputs(self, cell: Cell) -> list[Output]:
        return self._cells.get(cell, [])

    def data(self, explainer: Explainer) -> str:
        """The JSON of the variable `data`, which an explainer's code binds."""
        return self._data[explainer]

    def value(self, block: Block, value: Value) -> str | None:
        return self._values.get((block, value.expression, value.spec))


def _without_address(output: Output) -> Output:
    """A figure's plain-text stand-in holds its place in memory, which differs in each run."""
    data = output.get("data", {})
    if len(data) < 2 or "text/plain" not in data:
        return output
    text = re.sub(r" at 0x[0-9a-fA-F]+>", ">", data["text/plain"])
    return output | {"data": data | {"text/plain": text}}
