"""Finds a reader's files, puts them in order, and turns them into text."""

import re
import unicodedata
import warnings
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from nlpbook.own_data import headings

MAX_BYTES = 250_000_000  # of a file, or of a folder's files together
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
TEXT = {".txt", ".text", ".md", ".markdown", ""}


def files_at(path: Path) -> list[Path]:
    if path.is_dir():
        inside = (file.relative_to(path) for file in path.rglob("*") if file.is_file())
        visible = [
            f
            for f in inside
            if not any(p.startswith((".", "__MACOSX")) for p in f.parts)
        ]
        if others := [f.as_posix() for f in visible if f.suffix.lower() not in TEXT]:
            report(path, "files that are not text", sorted(others))
        texts = [file for file in visible if file.suffix.lower() in TEXT]
        files = [path / file for file in sorted(texts, key=_reading_order)]
    elif path.is_file():
        files = [path]
    else:
        raise FileNotFoundError(f"There is no file or folder at {path.absolute()}")
    refuse_past(MAX_BYTES, sum(file.stat().st_size for file in files), path)
    return files


def decode(file: Path, encoding: str) -> str:
    allowed = [encoding] if encoding else ENCODINGS
    readings = from_bytes(
        file.read_bytes(), threshold=1, cp_isolation=allowed, preemptive_behaviour=False
    )
    # The library's own ranking can prefer Windows' encoding to valid UTF-8.
    best = min(readings, key=lambda r: r.encoding == "cp1252", default=None)
    if best is None or "\0" in str(best):
        raise ValueError(
            f"{file}: this is not {encoding or 'UTF-8, UTF-16 or Western Windows'} text. Save "
            'it as UTF-8, or name its encoding, such as encoding="gb18030" or "cp1251".'
        )
    # Most bytes are letters in several Windows encodings, and nothing says which is meant.
    if not encoding and best.encoding == "cp1252" and re.search("[À-ÿ]", str(best)):
        warnings.warn(
            "A file is not UTF-8, so it was read as Western Windows text. If accented "
            'letters look wrong, name its encoding, such as encoding="cp1250" for Central '
            'European languages or "cp1254" for Turkish.',
            stacklevel=1,  # so that a folder of such files gives one warning
        )
    return clean(str(best))


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def refuse_past(limit: int, size: int, path: Path) -> None:
    if size > limit:
        raise ValueError(
            f"{path}: it holds {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f} MB. "
            "Take a sample, or split it."
        )


def report(path: Path, what: str, places: list[str]) -> None:
    some = "; ".join(places[:5]) + ("; …" if len(places) > 5 else "")
    warnings.warn(f"{path}: left out {what}: {len(places):,} ({some})", stacklevel=3)


def _reading_order(path: Path) -> list[Any]:
    """Chapter 2 before chapter 10, and likewise for "chapter ix" and "chapter nine"."""
    kinds = f"{headings.CHAPTERS}|{headings.DIVISIONS}"
    name = re.sub(
        rf"((?<![a-z])(?:{kinds}|ch)[ .-]+|^(?=[ivx]+$))({headings.NUMBER})(?![a-z0-9])",
        lambda found: f"{found[1]}{headings.number(found[2])}",
        path.with_suffix("").as_posix().lower().replace("_", " "),
    )
    name = re.sub(
        f"(?<=第)[{''.join(headings.CHINESE)}]+",
        lambda n: str(headings.number(n[0])),
        name,
    )
    pieces = re.split(r"[ .-]*(\d+)", name)
    opens = re.fullmatch("prologue|preface|foreword|introduction|prelude", name)
    closes = re.fullmatch("epilogue|afterword|conclusion|postscript|appendix", name)
    place = 0
    if opens:
        place = -1
    elif closes:
        place = 1
    return [place, [int(p) if n % 2 else p for n, p in enumerate(pieces)], path]
