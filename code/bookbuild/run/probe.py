"""Runs inside a page's kernel: notes what the page reads, and hands values back."""

import json
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from bookbuild.run.wording import wording

_read: set[str] = set()
_written: set[str] = set()
_consulted: set[str] = set()
_scopes: list[dict[str, Any]] = []
_counts: Counter[str] = Counter()


def start() -> None:
    sys.addaudithook(_note)


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "nlpbook.consulted":
        _consulted.add(arguments[0])
    elif event == "nlpbook.asked" and not _scopes:  # a notebook skips hidden cells
        _counts["requests"] += 1
    elif event in {"open", "os.listdir", "os.scandir"}:
        target = "." if arguments[0] is None else arguments[0]
        # Modules are taken from sys.modules; the import system's searching is noise.
        if (
            isinstance(target, int)
            or "importlib" in sys._getframe(1).f_code.co_filename
        ):
            return
        path = os.path.abspath(os.fsdecode(target))  # noqa: PTH100 (runs on every open)
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_CREAT):
            _written.add(path)
        elif path not in _written:
            _read.add(path)


def _namespace() -> dict[str, Any]:
    shell: Any = get_ipython()
    namespace: dict[str, Any] = shell.user_ns
    return namespace


def enter() -> None:
    _scopes.append(dict(_namespace()))


def leave() -> None:
    _namespace().clear()
    _namespace().update(_scopes.pop())


def say(value: Any, spec: str) -> None:
    publish_display_data({"text/plain": wording(value, spec)})


def give(data: Any) -> None:
    text = json.dumps(
        data,
        separators=(",", ":"),
        allow_nan=False,
        default=lambda array: array.tolist(),
    )
    publish_display_data({"text/plain": text})


def report() -> None:
    modules = {
        name: vars(module).get("__file__")
        for name, module in list(sys.modules.items())
        if hasattr(module, "__dict__")
    }
    found = {
        "read": sorted(_read),
        "modules": {name: f for name, f in modules.items() if isinstance(f, str)},
        "consulted": sorted(_consulted),
        "requests": _counts["requests"],
        "megabytes": peak_bytes() / 1e6,
    }
    publish_display_data({"text/plain": json.dumps(found)})


def peak_bytes() -> int:
    if sys.platform == "win32":
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
    if sys.platform == "linux":  # where getrusage would count the parent's memory too
        status = Path("/proc/self/status").read_text()
        return 1024 * int(status.partition("VmHWM:")[2].split()[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
