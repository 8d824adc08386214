"""Runs a notebook from top to bottom in an empty folder, as a student's Run All does."""

import json
import tempfile
from pathlib import Path

from bookbuild import kernel
from bookbuild.pages import Block
from bookbuild.steps import Step


def code_cells(notebook):
    cells = json.loads(Path(notebook).read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


# Unlike the build's, a student's kernel is not told that the network is down.
ONLINE = """
import os, sys
del os.environ["HF_HUB_OFFLINE"]
def _report(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect"):
        print("A request:", arguments, file=sys.stderr)
        raise SystemExit
sys.addaudithook(_report)
del os, sys
"""


async def run_all(codes):
    codes = [ONLINE, *codes]
    steps = [Step("cell", code, n, Block(n, code)) for n, code in enumerate(codes)]
    with tempfile.TemporaryDirectory() as folder:
        run = await kernel.run(steps, Path(folder))
    del run.outputs[0]
    return run


def text_of(outputs):
    """What a reader sees as text: a figure's plain-text stand-in is never shown."""
    shown = (o.get("data", {"text/plain": o.get("text", "")}) for o in outputs)
    return "".join(
        data.get("text/plain", "")
        for data in shown
        if not any(kind.startswith("image/") for kind in data)
    )
