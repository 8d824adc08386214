"""A reader's book, as sections."""

import re
from pathlib import Path

from nlpbook.own_data import sections
from nlpbook.own_data.files import (
    TEXT,
    decode,
    files_at,
)


def read_book(
    path: str | Path, heading: str | re.Pattern[str] | None = None, encoding: str = ""
) -> dict[str, str]:
    """A text or Markdown file, or a folder of them, as {heading: text} in reading order.

    `heading` is a regular expression that matches the start of each heading line, for a
    book whose headings are not recognised. Text before the first heading is kept under
    "Front matter", and a file with no headings is one section named after the file.
    """
    path = Path(path).expanduser()
    pattern = re.compile(heading) if heading else None
    files = files_at(path)
    if path.is_file() and path.suffix.lower() not in TEXT:
        raise ValueError(
            f"{path}: save this as plain text (.txt) or Markdown (.md) first."
        )
    found: list[tuple[str, str, str]] = []
    for file in files:
        parts = sections.split(decode(file, encoding), pattern)
        name = (
            file.relative_to(path).with_suffix("").as_posix()
            if path.is_dir()
            else file.stem
        )
        untitled = sections.FRONT if len(parts) > 1 else ""
        found += [(name, title or untitled, text) for title, text in parts]
    if not found:
        raise ValueError(f"{path}: there is no text here.")
    if pattern and not any(title for _, title, _ in found):
        raise ValueError(
            f"{path}: no line starts with the heading pattern {pattern.pattern}"
        )
    titles = [title for _, title, _ in found if title]
    by_file = len(files) > 1 and len(set(titles)) < len(titles)
    return sections.numbered(
        (f"{name}, {title}" if title and by_file else title or name, text)
        for name, title, text in found
    )
