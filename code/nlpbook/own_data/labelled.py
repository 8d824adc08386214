"""A reader's labelled texts, and a sheet on which to label more."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from nlpbook.own_data import tables
from nlpbook.own_data.files import (
    clean,
    files_at,
    report,
)
from nlpbook.own_data.formats import pairs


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
    files = files_at(path)
    rows, skipped = [], []
    try:
        for where, content, tag in pairs(path, files, [text, label], sheet, encoding):
            content, tag = clean(content).strip(), " ".join(clean(tag).split())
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
        report(path, "rows without a text or a label", skipped)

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
