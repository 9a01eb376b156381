"""Excel workbooks."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError, notice
from metricprobe.io.tables.decoding import tidy
from metricprobe.io.tables.grid import Failed, Grid, Line, report
from metricprobe.io.tables.headers import MAX_TITLE_ROWS, Wanted

_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def read_workbook(data: bytes, path: Path, wanted: Wanted) -> Grid:
    """The first visible sheet that has the wanted columns."""
    sheets = _sheets(data, path)
    tops = {
        name: [row.cells for row in rows[: MAX_TITLE_ROWS + 1]] for name, rows in sheets.items()
    }
    found = {name: start for name, top in tops.items() if (start := wanted.find(top)) is not None}
    if not found:
        raise wanted.refusal(path, [row for top in tops.values() for row in top])
    # A sheet of notes may name one column; the data's header names the most.
    name = max(found, key=lambda sheet: wanted.recognised(tops[sheet][found[sheet]]))
    if others := [repr(other) for other in sheets if other != name and any(tops[other])]:
        notice(f"{path}: the sheet {name!r} was read, and not {', '.join(others)}.")
    rows, start = sheets[name], found[name]
    titles = [row.number for row in rows[:start] if any(map(tidy, row.cells))]
    report(path, "rows skipped above the header", titles, "row")
    return Grid(rows[start].cells, rows[start + 1 :], "row")


def _sheets(data: bytes, path: Path) -> dict[str, list[Line]]:
    try:
        with warnings.catch_warnings():
            # openpyxl warns of styles and validations, which hold no data.
            warnings.simplefilter("ignore")
            sheets = dict(_cells(data, results=False))
            if any(c.data_type == "f" for rows in sheets.values() for row in rows for c in row):
                _fill_in_results(sheets, dict(_cells(data, results=True)))
            return {
                name: [Line(n, [_text(cell) for cell in row]) for n, row in enumerate(rows, 1)]
                for name, rows in sheets.items()
            }
    except Exception as error:  # A damaged archive fails in zipfile, zlib, XML or openpyxl.
        raise UserError(
            f"{path} is not a sound xlsx workbook ({error}). Save it again as xlsx or CSV."
        ) from None


def _cells(data: bytes, *, results: bool) -> Iterator[tuple[str, list[list[Any]]]]:
    import openpyxl

    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            # Some writers state a size that is too small, which would cut rows off.
            sheet.reset_dimensions()
            yield sheet.title, [list(row) for row in sheet.iter_rows()]


def _fill_in_results(
    sheets: dict[str, list[list[Any]]], results: dict[str, list[list[Any]]]
) -> None:
    for name, rows in sheets.items():
        for row, saved in zip(rows, results[name], strict=True):
            for index, cell in enumerate(saved):
                if cell.value is not None or cell.data_type == "str":
                    row[index] = cell


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type in {"e", "f"}:
        return Failed(value)
    if isinstance(value, str):
        text = _ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), value)
        return text.replace("\r\n", "\n")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    return str(value).removesuffix(".0")
