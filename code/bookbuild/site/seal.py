"""Decides how much of the last site can be kept.

Sphinx trusts whatever it finds in the output folder, and misses many kinds of change. So a
build that finishes leaves a seal: a note of what it was given and of every file that it left.
The next build keeps the site only if the seal is there and true, and nothing but pages has
changed. Otherwise it starts from an empty folder, which takes seconds, as no page runs again.
"""

import hashlib
import json
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from bookbuild import files

NAME = ".seal.json"


def digest(content: str | bytes) -> str:
    data = content.encode() if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()


def digests(folders: Iterable[Path], apart_from: Iterable[Path] = ()) -> dict[str, str]:
    """Of every file below the folders."""
    paths = {path for folder in folders for path in folder.rglob("*")} - set(apart_from)
    return {
        str(path): digest(path.read_bytes())
        for path in sorted(paths)
        if path.is_file() and "__pycache__" not in path.parts
    }


def shows(site: Path, source: Path) -> bool:
    """Whether the site is whole, and was made from this file as it is now."""
    sources = _read(site.parent / NAME).get("sources", {})
    return bool(sources.get(str(source)) == digest(source.read_bytes()))


def _read(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(file.read_bytes()))
    except (FileNotFoundError, ValueError):
        return {}


class Seal:
    def __init__(self, site: Path, doctrees: Path) -> None:
        self.site, self.doctrees = site, doctrees
        self.file = doctrees.parent / NAME

    def open(self, frame: object, pages: Mapping[str, str]) -> list[str]:
        """Break the seal, and name the pages that have changed since it was made.

        `frame` is all that the site depends on besides the text of its `pages`.
        """
        self._frame = digest(repr((str(self.site), frame)))
        self._pages = {name: digest(text) for name, text in pages.items()}
        last = _read(self.file)
        self.file.unlink(missing_ok=True)
        if last.get("frame") != self._frame or last["files"] != self._stamps():
            self._clear()
            return list(pages)
        return [name for name in pages if last["pages"].get(name) != self._pages[name]]

    def close(self, sources: Mapping[str, str]) -> None:
        """Call this last, with the digests of the files that the finished site shows."""
        made = {"frame": self._frame, "pages": self._pages, "files": self._stamps()}
        files.write(self.file, json.dumps(made | {"sources": sources}))

    def _contents(self) -> list[Path]:
        """What a build wrote. A publisher may keep .git or .nojekyll there too."""
        tops = self.site.glob("*")
        return [p for p in tops if p.name == ".buildinfo" or not p.name.startswith(".")]

    def _stamps(self) -> dict[str, list[int]]:
        stamps = {}
        for top in self.doctrees, *self._contents():
            for path in top.rglob("*") if top.is_dir() else [top]:
                if path.is_file():
                    status = path.stat()
                    stamps[str(path)] = [status.st_size, status.st_mtime_ns]
        return stamps

    def _clear(self) -> None:
        if self.site.parent.name != "_build":
            raise SystemExit(
                f"The build would empty {self.site}, which is not inside a folder called "
                "_build. Use: jupyter-book build ."
            )
        for path in self.doctrees, *self._contents():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
