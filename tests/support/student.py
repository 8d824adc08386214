"""Runs a notebook from top to bottom in an empty folder, as a student's Run All does."""

import json
import tempfile
from pathlib import Path

from bookbuild.run import kernel


def code_cells(notebook):
    cells = json.loads(Path(notebook).read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


# The build tells its kernels that the network is down. A student's is not told.
FORBID_REQUESTS = """
import os, sys
del os.environ["HF_HUB_OFFLINE"]

def forbid(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect"):
        raise SystemExit(f"A prepared notebook made a request: {arguments}")

sys.addaudithook(forbid)
"""


async def run_all(codes, forbid_requests=False):
    first = f"exec({FORBID_REQUESTS!r}, {{}})" if forbid_requests else ""
    with tempfile.TemporaryDirectory() as folder:
        run = await kernel.run([first, *codes], Path(folder))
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
