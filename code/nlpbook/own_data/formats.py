"""Takes texts and labels out of each kind of file."""

import zipfile
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from nlpbook.own_data import tables
from nlpbook.own_data.files import MAX_BYTES, decode, refuse_past


def pairs(
    path: Path, files: list[Path], wanted: list[str], sheet: str, encoding: str
) -> tables.Pairs:
    suffix = path.suffix.lower()
    if path.is_dir():
        for file in files:
            *folders, _ = (name := file.relative_to(path)).parts
            if folders or file.stem.lower() != "readme":
                yield name.as_posix(), decode(file, encoding), "".join(folders[:1])
    elif suffix in {".xlsx", ".xlsm"}:
        yield from _workbook_pairs(path, wanted, sheet)
    elif suffix in {".json", ".jsonl", ".ndjson"}:
        yield from tables.from_json(decode(path, encoding), wanted)
    elif suffix in {".csv", ".tsv", ".tab", ".txt"}:
        text = decode(path, encoding)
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
            refuse_past(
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
