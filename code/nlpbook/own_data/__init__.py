"""A reader's own files, in the shapes that the book's pages use."""

import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from charset_normalizer import from_bytes

from nlpbook.own_data import headings, sections, tables

MAX_BYTES = 250_000_000  # of a file, or of a folder's files together
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
TEXT = {".txt", ".text", ".md", ".markdown", ""}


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
    files = _files(path)
    if path.is_file() and path.suffix.lower() not in TEXT:
        raise ValueError(
            f"{path}: save this as plain text (.txt) or Markdown (.md) first."
        )
    found: list[tuple[str, str, str]] = []
    for file in files:
        parts = sections.split(_decode(file, encoding), pattern)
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


def read_labelled(
    path: str | Path,
    text: str = "text",
    label: str = "label",
    sheet: str = "",
    encoding: str = "",
) -> pd.DataFrame:
    """A DataFrame of `text` and `label`, both strings, from the columns so named.

    Reads CSV, TSV, xlsx, JSON, JSON Lines, or a folder with a subfolder for each label.
    Labels that differ only in case or spacing get their commonest spelling. Rows without
    a text or a label are left out, with a warning, and listed in `.attrs["skipped"]`.
    """
    path = Path(path).expanduser()
    if tables.fold(text) == tables.fold(label):
        raise ValueError("text= and label= must name two different columns.")
    files = _files(path)
    rows, skipped = [], []
    try:
        for where, content, tag in _pairs(path, files, [text, label], sheet, encoding):
            content, tag = _clean(content).strip(), " ".join(_clean(tag).split())
            if content and tag:
                rows.append((content, tag))
            else:
                skipped.append(where)
    except ValueError as error:
        raise ValueError(f"{path}, {str(error).removeprefix(f'{path}: ')}") from error
    if not rows:
        raise ValueError(
            f"{path}: no row has both a text and a label ({len(skipped)} lack one)."
        )
    if skipped:
        _report(path, "rows without a text or a label", skipped)

    table = pd.DataFrame(rows, columns=["text", "label"])
    uses = Counter(table["label"])
    usual: dict[str, str] = {}
    for spelling in sorted(uses, key=lambda s: (-uses[s], s != s.lower())):
        usual.setdefault(tables.fold(spelling), spelling)
    table["label"] = table["label"].map({s: usual[tables.fold(s)] for s in uses})
    table.attrs["skipped"] = skipped
    return table


def write_for_labelling(texts: Iterable[str], path: str | Path) -> None:
    """Write a new .xlsx file with the texts and an empty `label` column."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment

    path = Path(path).expanduser()
    if path.suffix.lower() != ".xlsx":
        # A spreadsheet runs a CSV cell that starts with =, and turns 007 into 7.
        raise ValueError(f"{path}: the name must end in .xlsx.")
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.append(["text", "label"])
    sheet.column_dimensions["A"].width, sheet.freeze_panes = 100, "A2"
    for row, text in enumerate(texts, start=2):
        escaped = re.sub(
            r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)",
            lambda c: f"_x{ord(c[0]):04X}_",
            text,
        )
        if len(escaped) > 32_767:
            raise ValueError(
                f"Text {row - 1} is longer than a cell's 32,767 characters."
            )
        cell: Any = sheet.cell(row, 1, escaped)
        # Never a formula, even once edited.
        cell.data_type, cell.quotePrefix = "s", True
        cell.alignment = Alignment(wrap_text=True, vertical="top")
        cell.number_format = sheet.cell(row, 2).number_format = "@"
    if path.exists():
        raise FileExistsError(
            f"{path} exists and may hold your labels. Choose another name."
        )
    with path.open("xb") as file:
        workbook.save(file)


def _report(path: Path, what: str, places: list[str]) -> None:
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
    place = bool(closes) - bool(opens)
    return [place, [int(p) if n % 2 else p for n, p in enumerate(pieces)], path]


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        inside = (file.relative_to(path) for file in path.rglob("*") if file.is_file())
        visible = [
            f
            for f in inside
            if not any(p.startswith((".", "__MACOSX")) for p in f.parts)
        ]
        if others := [f.as_posix() for f in visible if f.suffix.lower() not in TEXT]:
            _report(path, "files that are not text", sorted(others))
        texts = [file for file in visible if file.suffix.lower() in TEXT]
        files = [path / file for file in sorted(texts, key=_reading_order)]
    elif path.is_file():
        files = [path]
    else:
        raise FileNotFoundError(f"There is no file or folder at {path.absolute()}")
    _refuse_past(MAX_BYTES, sum(file.stat().st_size for file in files), path)
    return files


def _refuse_past(limit: int, size: int, path: Path) -> None:
    if size > limit:
        raise ValueError(
            f"{path}: it holds {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f} MB. "
            "Take a sample, or split it."
        )


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _decode(file: Path, encoding: str) -> str:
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
    return _clean(str(best))


def _pairs(
    path: Path, files: list[Path], wanted: list[str], sheet: str, encoding: str
) -> tables.Pairs:
    suffix = path.suffix.lower()
    if path.is_dir():
        for file in files:
            *folders, _ = (name := file.relative_to(path)).parts
            if folders or file.stem.lower() != "readme":
                yield name.as_posix(), _decode(file, encoding), "".join(folders[:1])
    elif suffix in {".xlsx", ".xlsm"}:
        yield from _workbook_pairs(path, wanted, sheet)
    elif suffix in {".json", ".jsonl", ".ndjson"}:
        yield from tables.from_json(_decode(path, encoding), wanted)
    elif suffix in {".csv", ".tsv", ".tab", ".txt"}:
        text = _decode(path, encoding)
        readings = {mark: partial(tables.csv_rows, text, mark) for mark in ",;|"}
        yield from tables.from_tables(
            readings | {"\t": partial(tables.tab_rows, text)}, wanted
        )
    else:
        raise ValueError(
            "the file type: save this as .csv, .tsv, .xlsx, .json or .jsonl."
        )


def _workbook_pairs(path: Path, wanted: list[str], chosen: str) -> tables.Pairs:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    def rows(sheet: Any) -> tables.Rows:
        sheet.reset_dimensions()  # some programs record the wrong size
        for n, row in enumerate(sheet.iter_rows(values_only=True), start=1):
            cells = [unescape(cell) if isinstance(cell, str) else cell for cell in row]
            yield f"sheet {sheet.title!r}, row {n}", cells

    try:
        with zipfile.ZipFile(path) as archive:
            _refuse_past(
                2 * MAX_BYTES, sum(f.file_size for f in archive.infolist()), path
            )
        with closing(load_workbook(path, read_only=True, data_only=True)) as workbook:
            if chosen and chosen not in workbook.sheetnames:
                raise ValueError(
                    f"sheet={chosen!r}: the sheets are {workbook.sheetnames}."
                )
            sheets = [s for s in workbook.worksheets if chosen in {"", s.title}]
            yield from tables.from_tables(
                {s.title: partial(rows, s) for s in sheets}, wanted
            )
    except (zipfile.BadZipFile, KeyError, SyntaxError) as error:
        raise ValueError(
            "the workbook is damaged, locked by a password or not xlsx."
        ) from error
