"""What must run for a page, in order: its cells, its claims and its {eval} roles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from bookbuild.model.pages import Block, Page

# The first alternative passes over ``{eval}`shown` `` in a code span.
EVAL = re.compile(r"(?<!`)``[^`].*?(?<!`)``(?!`)|\{eval\}`([^`]+)`", re.S)
FORMAT = re.compile(r"(.+?)(?::([+,]*(?:\.\d+)?[%defg]))?", re.S)
PROBE = "__import__('bookbuild.run.probe').run.probe"

Output = dict[str, Any]


@dataclass(frozen=True)
class Step:
    kind: Literal["cell", "claim", "eval", "scope"]
    code: str
    line: int
    block: Block
    expression: str = ""


def steps(page: Page) -> list[Step]:
    return [step for block in page.blocks for step in _steps(block)]


def _steps(block: Block) -> Iterator[Step]:
    # Notebooks do not run these blocks, so the names that they bind are forgotten.
    if block.is_private:
        yield Step("scope", f"{PROBE}.enter()", block.line, block)
    if block.name in {"code-cell", "explainer"}:
        kind: Literal["cell", "claim"] = "claim" if "claim" in block.tags else "cell"
        yield Step(kind, block.body, block.body_line, block)
        for key in "caption", "alt", "try":
            yield from _evals(block.options.get(key, ""), block)
        if block.name == "explainer":
            yield Step("eval", f"{PROBE}.give(data)", block.line, block, "data")
    elif block.name == "solution":
        for child in block.children:
            yield from _steps(child)
    elif block.name not in {"fence", "code-block"}:
        yield from _evals(block.raw, block)
    if block.is_private:
        yield Step("scope", f"{PROBE}.leave()", block.line, block)


def _tidy(expression: str) -> str:
    return re.sub(r"\s*\n\s*", " ", expression).strip()


def _evals(text: str, block: Block) -> Iterator[Step]:
    for role in EVAL.finditer(text):
        if role[1] and (parts := FORMAT.fullmatch(expression := _tidy(role[1]))):
            code = f"{PROBE}.say(({parts[1]}), {parts[2] or ''!r})"
            line = block.line + text.count("\n", 0, role.start())
            yield Step("eval", code, line, block, expression)


def _without_address(output: Output) -> Output:
    """A figure's plain-text stand-in holds its place in memory, which differs in each run."""
    data = output.get("data", {})
    if len(data) < 2 or "text/plain" not in data:
        return output
    text = re.sub(r" at 0x[0-9a-fA-F]+>", ">", data["text/plain"])
    return output | {"data": data | {"text/plain": text}}


class Results:
    """A run's outputs, looked up by the block that they belong to."""

    def __init__(self, page: Page, outputs: list[list[Output]] | None) -> None:
        """With no outputs, the results of a page that was not run."""
        if outputs is None:
            outputs = [[] for _ in steps(page)]
        self._cells: dict[Block, list[Output]] = {}
        self._values: dict[tuple[Block, str], str] = {}
        self.warnings: list[tuple[int, str]] = []
        for step, produced in zip(steps(page), outputs, strict=True):
            shown = [out for out in produced if out.get("name") != "stderr"]
            self.warnings += [
                (step.line, o["text"]) for o in produced if o not in shown
            ]
            if step.kind == "eval" and shown:
                self._values[step.block, step.expression] = shown[-1]["data"][
                    "text/plain"
                ]
            elif step.kind == "cell":
                self._cells[step.block] = [_without_address(out) for out in shown]

    def outputs(self, cell: Block) -> list[Output]:
        return self._cells[cell]

    def data(self, explainer: Block) -> str:
        """The JSON of the variable `data`, which an explainer's code binds."""
        return self._values[explainer, "data"]

    def fill(self, block: Block, text: str, *, markdown: bool = True) -> str:
        """Text of a block, with each {eval} replaced by its value, which stays text."""

        def value(role: re.Match[str]) -> str:
            found = self._values.get((block, _tidy(role[1] or "")))
            if found is None:
                # A page that was not run shows the code that would give the value.
                parts = FORMAT.fullmatch(_tidy(role[1] or ""))
                return f"`{parts[1]}`" if parts else role[0]
            if not markdown:
                return found
            found = re.sub(r"([\\`*_\[\]<>$&|{}#~])", r"\\\1", found)
            starts_line = not text[: role.start()].rpartition("\n")[2].strip()
            if starts_line and re.match(r"\d+[.)]\s", found + text[role.end() :]):
                return f"&#{ord(found[0])};{found[1:]}"  # or it would start a list
            return found

        return EVAL.sub(value, text)
