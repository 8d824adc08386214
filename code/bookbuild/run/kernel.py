"""Runs pieces of code, one after another, in a kernel of their own."""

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

# Code for the probe module, which leaves no name behind in the kernel.
PROBE = "__import__('bookbuild.run.probe').run.probe"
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
    outputs: list[list[dict[str, Any]]]  # for each piece of code
    report: dict[str, Any]  # from probe.report
    started: float
    seconds: float


class Stopped(Exception):
    """The code at `index` raised `error` or, if that is None, could not be finished."""

    def __init__(
        self, index: int, reason: str, error: CellExecutionError | None = None
    ) -> None:
        super().__init__(reason)
        self.index, self.error = index, error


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
    codes: Sequence[str],
    folder: Path,
    environment: Mapping[str, str] = os.environ,
    *,
    forgiving: bool = False,
) -> Run:
    """Raises Stopped at the first piece that fails; if forgiving, only if the kernel does."""
    probed = [f"{PROBE}.start()", *codes, f"{PROBE}.report()"]
    notebook = new_notebook(cells=[new_code_cell(code) for code in probed])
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
                    nearest = min(max(index - 1, 0), len(codes) - 1)
                    raise _stopped(nearest, error) from error
        finally:
            if client.kc:
                client.kc.stop_channels()
            if manager.has_kernel:
                await manager.shutdown_kernel(now=True)
    _, *outputs, last = (cell.outputs for cell in notebook.cells)
    if not (last and "data" in last[-1]):
        raise Stopped(len(codes) - 1, "the kernel stopped answering")
    report = json.loads(last[-1]["data"]["text/plain"])
    report["read"] = [path for path in report["read"] if not path.startswith(scratch)]
    return Run(outputs, report, started, time.time() - started)


def _stopped(index: int, error: Exception) -> Stopped:
    if isinstance(error, CellExecutionError):
        return Stopped(index, f"{error.ename}: {error.evalue}", error)
    if isinstance(error, CellTimeoutError):
        return Stopped(index, f"still running after {CELL_SECONDS} s")
    if isinstance(error, _TooMuchOutput):
        return Stopped(
            index,
            f"too much output: a page may show {TEXT_BYTES / 1e6:g} MB of text, and "
            f"{ALL_BYTES / 1e6:g} MB with its figures",
        )
    return Stopped(index, "the kernel died here, perhaps for lack of memory")
