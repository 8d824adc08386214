"""The table of contents: which pages make the book, and how they form chapters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import yaml
from sphinx_external_toc.api import FileItem, GlobItem, SiteMap, TocTree
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml

SUFFIXES = (".md", ".ipynb", ".rst")


@dataclass(frozen=True)
class Chapter:
    part: str
    is_taught: bool  # numbered in _toc.yml, or in a book that has no parts
    names: tuple[str, ...]  # of its first page, and then of those below it at any depth


@dataclass(frozen=True)
class Contents:
    chapters: tuple[Chapter, ...]  # the first is the book's front page

    @property
    def names(self) -> list[str]:
        """Of all the pages, in reading order."""
        return [name for chapter in self.chapters for name in chapter.names]


def read(root: Path) -> Contents:
    try:
        return of(parse_toc_yaml(root / "_toc.yml", encoding="utf-8-sig"), root)
    except (MalformedError, yaml.YAMLError) as error:
        raise SystemExit(f"_toc.yml: {error}") from error


def of(site_map: SiteMap, root: Path) -> Contents:
    """From a table of contents that sphinx-external-toc has parsed."""
    listed = {_name(entry) for entry in site_map}

    def entries(tree: TocTree) -> Iterator[str]:
        """Its pages. An entry with a `url:` is none."""
        for item in tree.items:
            if isinstance(item, FileItem):
                yield str(item)
            elif isinstance(item, GlobItem):
                yield from (name for name in _glob(item, root) if name not in listed)

    def family(entry: str) -> Iterator[str]:
        yield _name(entry)
        for tree in site_map[entry].subtrees if entry in site_map else []:
            for child in entries(tree):
                yield from family(child)

    parts = site_map.root.subtrees
    has_parts = len(parts) > 1 or any(part.caption for part in parts)
    chapters = [Chapter("", False, (_name(site_map.root.docname),))]
    for part in parts:
        is_taught = bool(part.numbered) or not has_parts
        for entry in entries(part):
            chapters.append(
                Chapter(part.caption or "", is_taught, tuple(family(entry)))
            )
    return Contents(tuple(chapters))


def _glob(pattern: str, root: Path) -> list[str]:
    """The pages that match. As in Sphinx, ** crosses folders and * does not."""
    fixed, *_ = re.split(r"[*?[]", pattern)
    folder = root / fixed.rpartition("/")[0]
    files = [path.relative_to(root).as_posix() for path in folder.rglob("*")]
    names = {_name(f) for f in files if f.endswith(SUFFIXES) and "/." not in f"/{f}"}
    return sorted(
        name
        for name in names
        if fnmatchcase(name, _name(pattern))
        and ("**" in pattern or name.count("/") == pattern.count("/"))
    )


def _name(entry: str) -> str:
    """_toc.yml may give a page with or without its suffix."""
    return str(entry.rpartition(".")[0] if entry.endswith(SUFFIXES) else entry)
