"""Words the stopping of a page's kernel for the page's author."""

import re
from collections.abc import Sequence

from bookbuild.model.errors import PageError
from bookbuild.run.kernel import Stopped
from bookbuild.run.steps import Step

COLOURS = re.compile(r"\x1b\[[\d;]*m")
# The first arrow of a traceback points at the cell's own line. A SyntaxError has none.
PLACE = re.compile(r"^(?:-+> *|  Cell In\[\d+\], line )(\d+)", re.M)


def explain(stopped: Stopped, steps: Sequence[Step]) -> PageError:
    step, error = steps[stopped.index], stopped.error
    if not error:
        return PageError(step.line, str(stopped))
    cause = f"{error.ename}: {error.evalue}".removesuffix(": ")
    if step.value:
        return PageError(
            step.line, f"{{eval}}`{step.value.expression}` failed: {cause}"
        )
    if step.kind == "data":
        return PageError(step.line, f"this explainer's `data` failed: {cause}")
    if step.kind == "claim" and error.ename == "AssertionError":
        cause = f"false claim: {error.evalue}".removesuffix(": ")
    place = PLACE.search(COLOURS.sub("", error.traceback))
    lines = step.code.split("\n")
    offset = min(int(place[1]), len(lines)) - 1 if place else 0
    return PageError(step.line + offset, f"{cause}\n    {lines[offset].strip()}")
