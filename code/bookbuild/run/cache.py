"""Keeps each page's last good run, with a fingerprint of all that the run depended on.

jupyter-cache looks at a page's cells alone, and so leaves old results on the site when a
module, a corpus or a library changes.
"""

import hashlib
import json
import os
import site
import sys
import sysconfig
from dataclasses import asdict, dataclass
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from bookbuild import files
from bookbuild.model.pages import Page
from bookbuild.run import kernel
from bookbuild.run.results import Output
from bookbuild.run.steps import steps
from nlpbook.resources import catalogue, receipts

# Files here are covered by their library's version.
LIBRARIES = tuple(
    folder + os.sep
    for folder in [sysconfig.get_path("stdlib"), *site.getsitepackages()]
)
# These describe the machine, or change at every look.
UNTRACKED = ("/proc/", "/sys/", "/dev/", "/etc/", "/run/")
# The manifest's entries are tracked one by one, in place of these.
BOOKKEEPING = (str(catalogue.MANIFEST), str(receipts.folder()))
OURS = ("bookbuild", "nlpbook")


@dataclass
class Record:
    key: str
    outputs: list[list[Output]]
    files: dict[str, list[Any]]  # path: [size and time, digest]
    libraries: dict[str, str]
    entries: dict[str, str]  # of the manifest
    needs: list[str]  # the corpora and models that the page read
    requests: int  # how many its notebook makes of a chat model
    seconds: float
    megabytes: float


class Cache:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.folder = root, folder

    def load(self, page: Page) -> Record | None:
        try:
            return Record(
                **json.loads((self.folder / f"{page.name}.json").read_bytes())
            )
        except (FileNotFoundError, ValueError, TypeError):
            return None

    def change(self, page: Page, record: Record) -> str | None:
        """What has changed since the record was made, if anything has."""
        if record.key != _key(page):
            return "its code"
        for name, version in record.libraries.items():
            if self.versions.get(name, "") != version:
                return name
        for name, entry in record.entries.items():
            if _entry(name) != entry:
                return f"the manifest ({name})"
        for name, (stamp, digest) in record.files.items():
            path = os.path.join(self.root, name)  # noqa: PTH118 (thousands of files)
            if _stamp(path) != stamp and _digest(Path(path)) != digest:
                return Path(name).name
        return None

    def save(self, page: Page, run: kernel.Run) -> Record:
        paths = {path for path in run.report["read"] if _is_tracked(path)}
        libraries = {"python"}
        for path in run.report["read"]:
            libraries.update(self._owners(path))
        for module, file in run.report["modules"].items():
            if module.startswith(OURS) or not file.startswith(LIBRARIES):
                paths |= {file} if Path(file).is_file() else set()
            else:
                libraries.update(self._providers.get(module.partition(".")[0], []))
        needs = [r.name for r in catalogue.entries().values() if _was_used(r, run)]
        record = Record(
            key=_key(page),
            outputs=run.outputs,
            files={self._name(p): _fingerprint(p, run.started) for p in sorted(paths)},
            libraries={name: self.versions.get(name, "") for name in sorted(libraries)},
            entries={name: _entry(name) for name in [*needs, *run.report["consulted"]]},
            needs=needs,
            requests=run.report["requests"],
            seconds=run.seconds,
            megabytes=run.report["megabytes"],
        )
        files.write(self.folder / f"{page.name}.json", json.dumps(asdict(record)))
        return record

    def _name(self, path: str) -> str:
        """Relative where possible, so that a copied book looks at its own files."""
        inside = Path(path).is_relative_to(self.root)
        return Path(path).relative_to(self.root).as_posix() if inside else path

    def _owners(self, path: str) -> list[str]:
        """The libraries to which a file belongs. A page may read one without importing it."""
        # Longest first: on Windows the list also has the folder above.
        for folder in sorted(site.getsitepackages(), key=len, reverse=True):
            if path.startswith(folder + os.sep):
                top = path.removeprefix(folder + os.sep).partition(os.sep)[0]
                if top.endswith((".dist-info", ".egg-info")):
                    return [canonicalize_name(top.partition("-")[0])]
                return self._providers.get(top, [])
        return []

    @cached_property
    def versions(self) -> dict[str, str]:
        # Reversed, so that the first on sys.path wins, as it does on import.
        found = (each.metadata for each in reversed(list(metadata.distributions())))
        versions = {str(canonicalize_name(m["Name"])): m["Version"] for m in found}
        return versions | {"python": sys.version}

    @cached_property
    def _providers(self) -> dict[str, list[str]]:
        return {
            package: [canonicalize_name(name) for name in names]
            for package, names in metadata.packages_distributions().items()
        }


def _key(page: Page) -> str:
    code = json.dumps([kernel.SETTINGS, [step.code for step in steps(page)]])
    return hashlib.sha256(code.encode()).hexdigest()


def _entry(name: str) -> str:
    entries = catalogue.entries()
    if name == catalogue.EVERY_ENTRY:
        return hashlib.sha256(repr(entries).encode()).hexdigest()
    return entries[name].edition if name in entries else "gone"


def _is_tracked(path: str) -> bool:
    if path.startswith(UNTRACKED + BOOKKEEPING):
        return False
    if "fontlist-v" in path or path.endswith(".pyc"):
        return False
    return path.startswith(str(catalogue.DATA)) or not path.startswith(LIBRARIES)


def _was_used(resource: catalogue.Resource, run: kernel.Run) -> bool:
    if resource.kind == "spacy":
        return resource.path in run.report["modules"]
    if resource.kind == "optional":
        return resource.name in run.report["consulted"]
    if resource.kind == "hub":
        marks = [f"/models--{resource.path.replace('/', '--')}/"]
    else:
        marks = [f"/{resource.path}/", f"/{resource.path}.zip/"]
    paths = (path.replace(os.sep, "/") + "/" for path in run.report["read"])
    return any(mark in path for path in paths for mark in marks)


def _stamp(path: str) -> list[int]:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return []
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def _digest(path: Path) -> str:
    if path.is_dir():
        names = sorted(p.name for p in path.iterdir() if p.name != "__pycache__")
        return hashlib.sha256(repr(names).encode()).hexdigest()
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "absent"


def _fingerprint(path: str, started: float) -> list[Any]:
    stamp = _stamp(path)
    if stamp and started < stamp[2] / 1e9:
        return [None, "changed while the page ran, so we cannot say what the page saw"]
    return [stamp, _digest(Path(path))]
