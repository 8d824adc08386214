"""Runs a list of steps in a kernel of their own."""

import asyncio
import json
import os
import re
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from bookbuild.model.pages import PageError
from bookbuild.run.steps import PROBE, Output, Step

CELL_SECONDS = 900
# The most that a page may output. Figures count towards the second alone.
TEXT_BYTES, ALL_BYTES = 1_000_000, 10_000_000

# The same results from every build: one thread, fixed set order, no network.
SETTINGS = {
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "PYTHONHASHSEED": "0",
    "HF_HUB_OFFLINE": "1",
    "NLPBOOK_LLM_PROVIDER": "local",  # whatever the author's own settings are
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "MATPLOTLIBRC": os.devnull,  # in place of the user's own
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "PYTHONUTF8": "1",
    # Bytecode is dated to the second, and would hide a second edit within it.
    "PYTHONDONTWRITEBYTECODE": "1",
}
# A user's settings that would change what a page shows, or switch its claims off.
PERSONAL = re.compile(
    r"PYTHON(?!PATH|HOME|NOUSERSITE).*|COLUMNS|LINES|TRANSFORMERS_VERB.*"
)


@dataclass
class Run:
    outputs: list[list[Output]]  # for each step
    report: dict[str, Any]  # from probe.report
    started: float
    seconds: float


class _BoundedClient(NotebookClient):
    """Stops a page as soon as it has output too much, and not when memory runs out."""

    text_bytes = all_bytes = 0
    is_flooded = False

    def output(self, outs: Any, msg: Any, display_id: Any, cell_index: int) -> Any:
        is_our_report = cell_index == len(self.nb.cells) - 1
        content = msg["content"]
        for kind, value in content.get("data", {"text/": content.get("text")}).items():
            size = 0 if is_our_report else len(str(value))
            self.all_bytes += size
            self.text_bytes += size if kind.startswith("text/") else 0
        if self.text_bytes > TEXT_BYTES or self.all_bytes > ALL_BYTES:
            self.is_flooded = True
            if self.task_poll_for_reply:
                self.task_poll_for_reply.cancel()  # as nbclient does for a dead kernel
            return None
        return super().output(outs, msg, display_id, cell_index)

    async def async_execute_cell(self, *arguments: Any, **options: Any) -> Any:
        try:
            return await super().async_execute_cell(*arguments, **options)
        finally:
            if self.is_flooded:
                raise _TooMuchOutput


class _TooMuchOutput(Exception):
    pass


_STOPS = CellExecutionError, CellTimeoutError, DeadKernelError, _TooMuchOutput


async def run(
    steps: Sequence[Step],
    folder: Path,
    environment: Mapping[str, str] = os.environ,
    *,
    forgiving: bool = False,
) -> Run:
    """Raises PageError at the first step that fails; if forgiving, only if the kernel does."""
    codes = [f"{PROBE}.start()", *(step.code for step in steps), f"{PROBE}.report()"]
    notebook = new_notebook(cells=[new_code_cell(code) for code in codes])
    # No kernel folders: a "python3" that the user registered may be another Python.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = (NotebookClient if forgiving else _BoundedClient)(
        notebook,
        manager,
        timeout=CELL_SECONDS,
        allow_errors=forgiving,
        record_timing=False,
        coalesce_streams=True,
    )
    client.reset_execution_trackers()
    started = time.time()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        Path(scratch, "log").open("w") as log,
    ):
        env = {k: v for k, v in environment.items() if not PERSONAL.fullmatch(k)}
        env |= SETTINGS | {"IPYTHONDIR": scratch, "TMPDIR": scratch}
        try:
            await manager.start_kernel(cwd=folder, env=env, stdout=log, stderr=log)
            await client.async_start_new_kernel_client()
            for index, cell in enumerate(notebook.cells):
                try:
                    await client.async_execute_cell(cell, index)
                except _STOPS as error:
                    # nbclient reports Ctrl-C, or a time limit, as a dead kernel.
                    if (task := asyncio.current_task()) and task.cancelling():
                        raise asyncio.CancelledError from error
                    step = steps[min(max(index - 1, 0), len(steps) - 1)]
                    raise _explain(error, step) from error
        finally:
            if client.kc:
                client.kc.stop_channels()
            if manager.has_kernel:
                await manager.shutdown_kernel(now=True)
    _, *outputs, last = (cell.outputs for cell in notebook.cells)
    if not (last and "data" in last[-1]):
        raise PageError(steps[-1].line, "the kernel stopped answering")
    report = json.loads(last[-1]["data"]["text/plain"])
    report["read"] = [path for path in report["read"] if not path.startswith(scratch)]
    return Run(outputs, report, started, time.time() - started)


def _explain(error: Exception, step: Step) -> PageError:
    if isinstance(error, CellTimeoutError):
        return PageError(step.line, f"still running after {CELL_SECONDS} s")
    if isinstance(error, _TooMuchOutput):
        return PageError(
            step.line,
            f"too much output: a page may show {TEXT_BYTES / 1e6:g} MB of text, and "
            f"{ALL_BYTES / 1e6:g} MB with its figures",
        )
    if not isinstance(error, CellExecutionError):
        return PageError(step.line, "the kernel died here, perhaps for lack of memory")
    cause = f"{error.ename}: {error.evalue}".removesuffix(": ")
    if step.kind == "eval":
        return PageError(step.line, f"{{eval}}`{step.expression}` failed: {cause}")
    traceback = re.sub(r"\x1b\[[\d;]*m", "", error.traceback)
    place = re.search(r"^(?:-+> *|  Cell In\[\d+\], line )(\d+)", traceback, re.M)
    lines = step.code.split("\n")
    offset = min(int(place[1]), len(lines)) - 1 if place else 0
    if step.kind == "claim" and error.ename == "AssertionError":
        cause = f"false claim: {error.evalue}".removesuffix(": ")
    return PageError(step.line + offset, f"{cause}\n    {lines[offset].strip()}")
