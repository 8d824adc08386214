"""Takes two named columns out of a table or of JSON, or says why it cannot."""

import csv
import datetime
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

HEADER_ROWS = 50  # how far down a header may be

type Rows = Iterator[tuple[str, Sequence[Any]]]  # where each row is, and its cells
type Pairs = Iterator[tuple[str, str, str]]  # where, text, label


def fold(name: Any) -> str:
    """A name or label, with the differences that nobody means taken out."""
    return " ".join(unicodedata.normalize("NFKC", _text(name)).casefold().split())


def _text(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case datetime.datetime():
            return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value)


def _listed(names: Sequence[Any]) -> str:
    return (
        ", ".join([repr(_text(name)[:40]) for name in names if fold(name)][:20])
        or "none"
    )


def _no_columns(wanted: Sequence[str], where: str, found: Sequence[Any]) -> ValueError:
    absent = [name for name in wanted if fold(name) not in map(fold, found)]
    return ValueError(
        f"{where}: there is no column called {' or '.join(map(repr, absent))}. "
        f"The columns found are {_listed(found)}. Name yours with text= and label=."
    )


def _columns(names: Sequence[Any], wanted: Sequence[str], where: str) -> list[int]:
    places = []
    for name in wanted:
        matches = [n for n, found in enumerate(names) if fold(found) == fold(name)]
        if len(matches) > 1:
            raise ValueError(
                f"{where}: more than one column is called {name!r}. Rename one. "
                f"The columns found are {_listed(names)}."
            )
        places += matches
    return places


def from_tables(
    readings: Mapping[str, Callable[[], Rows]], wanted: Sequence[str]
) -> Pairs:
    """Of a workbook's sheets, or a file's possible separators, read the one with our header."""
    headers: dict[str, int] = {}
    likeliest: tuple[tuple[int, int], str, Sequence[Any]] = ((-1, 0), "line 1", [])
    for name, rows in readings.items():
        try:
            for n, (where, row) in enumerate(islice(rows(), HEADER_ROWS)):
                names = {fold(cell) for cell in row} - {""}
                hits = sum(fold(column) in names for column in wanted)
                if hits == len(wanted):
                    headers[name] = n
                    break
                if (promise := (hits, min(len(names), 2))) > likeliest[0]:
                    likeliest = promise, where, row
        except csv.Error:
            continue
    if not headers:
        raise _no_columns(wanted, *likeliest[1:])
    if len(headers) > 1:
        raise ValueError(
            f"{_listed(list(headers))} all have those columns. Choose with sheet=."
        )
    [(name, skip)] = headers.items()
    return _pairs(islice(readings[name](), skip, None), wanted)


def _pairs(rows: Rows, wanted: Sequence[str]) -> Pairs:
    where, header = next(rows)
    places = _columns(header, wanted, where)
    width = max(n for n, name in enumerate(header) if fold(name)) + 1
    try:
        for where, row in rows:
            if any(map(fold, row[width:])):
                raise ValueError(
                    f"{where}: this row has more cells than the header. A text that holds "
                    f"the separator needs quotes. The columns found are {_listed(header)}."
                )
            text, label = (_text(row[n]) if n < len(row) else "" for n in places)
            if row != header and (text.strip() or any(map(fold, row))):
                yield where, text, label
    except csv.Error as error:
        raise ValueError(f"{error} The columns found are {_listed(header)}.") from error


def csv_rows(text: str, separator: str) -> Rows:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    lines = io.StringIO(text)
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            yield f"line {start}", row
            start = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(
            f"line {start}: a quotation mark opens a cell and is not closed at its end. "
            'Inside a quoted cell, write " as "".'
        ) from error


def tab_rows(text: str) -> Rows:
    """Excel quotes a tab-separated cell when it must; most programs never quote one."""
    lines = text.split("\n")
    is_regular = len({line.count("\t") for line in lines if "\t" in line}) == 1
    cells = (cell for line in lines if '"' in line for cell in line.split("\t"))
    stray = (
        c for c in cells if c.startswith('"') and not re.fullmatch('"([^"]|"")*+"', c)
    )
    if (
        is_regular
        and any(stray)
        and all("\t" in line for line in lines if line.strip())
    ):
        return (
            (f"line {n}", line.split("\t")) for n, line in enumerate(lines, start=1)
        )
    return csv_rows(text, "\t")


def from_json(text: str, wanted: Sequence[str]) -> Pairs:
    """One list of objects, one object of columns, or an object on each line."""
    seen: dict[str, None] = {}
    for where, record in _json_records(text, wanted):
        if not isinstance(record, dict):
            raise ValueError(f'{where}: expected an object such as {{"text": …}}.')
        seen |= dict.fromkeys(record)
        names = list(record)
        cells = []
        for name in wanted:
            found = _columns(names, [name], where)
            cells.append(record[names[found[0]]] if found else None)
            if isinstance(cells[-1], list | dict):
                raise ValueError(
                    f"{where}: {name!r} holds a list or object, and must be one value. "
                    f"The columns found are {_listed(names)}."
                )
        yield where, _text(cells[0]), _text(cells[1])
    if not {fold(name) for name in wanted} <= set(map(fold, seen)):
        raise _no_columns(wanted, "line 1", list(seen))


def _json_records(text: str, wanted: Sequence[str]) -> Iterator[tuple[str, Any]]:
    # Numbers stay as written, and NaN, which pandas writes for a gap, is a gap.
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=lambda _: None
    )
    something, line, counted, end = re.compile(r"\S"), 1, 0, 0
    while start := something.search(text, end):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        is_first = end == 0
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            raise ValueError(
                f"line {error.lineno}: this is not JSON ({error.msg})."
            ) from error
        except RecursionError as error:
            raise ValueError(f"line {line}: this JSON is nested too deeply.") from error
        if isinstance(value, dict) and is_first and not something.search(text, end):
            value = _unwrap(value, wanted)
        if isinstance(value, list):
            yield from (
                (f"record {n}", record) for n, record in enumerate(value, start=1)
            )
        else:
            yield f"line {line}", value


def _unwrap(document: dict[str, Any], wanted: Sequence[str]) -> Any:
    """The records of {"data": [...]}, or of columns as pandas saves them."""
    columns = {k: v for k, v in document.items() if fold(k) in map(fold, wanted)}
    if len(columns) == len(wanted) and all(
        isinstance(v, list | dict) for v in columns.values()
    ):
        if len({len(v) for v in columns.values()}) > 1:
            raise ValueError(
                f"line 1: the columns {_listed(list(columns))} differ in length."
            )
        keyed = {
            k: v if isinstance(v, dict) else dict(enumerate(v))
            for k, v in columns.items()
        }
        return [
            {k: v.get(row) for k, v in keyed.items()}
            for row in next(iter(keyed.values()))
        ]
    lists = [
        v
        for v in document.values()
        if v and isinstance(v, list) and isinstance(v[0], dict)
    ]
    return lists[0] if len(lists) == 1 and not columns else document
