"""Excel workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError, notice
from metricprobe.io.tables.headers import MAX_TITLE_ROWS, Wanted, width_of
from metricprobe.io.tables.rows import NotText, RawTable, Row, check_size, report

_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def read_workbook(data: bytes, path: Path, wanted: Wanted) -> RawTable:
    """The visible sheet whose header has the most known columns."""
    try:
        # openpyxl warns of styles and validations, which hold no data.
        with warnings.catch_warnings(action="ignore"):
            _check_archive(data, path)
            sheets = _sheets(data)
    except UserError:
        raise
    except Exception as error:  # A damaged archive fails in zipfile, zlib, XML or openpyxl.
        raise UserError(f"{path} is not a valid xlsx workbook ({error}). Save it again.") from None
    tops = {name: rows[: MAX_TITLE_ROWS + 1] for name, rows in sheets.items()}
    if not (found := wanted.find(tops)):
        raise wanted.refusal(path, [row for top in tops.values() for row in top])
    name, start = found
    known = wanted.recognised(tops[name][start])
    for other, top in tops.items():
        rival = other != name and wanted.find({other: top})
        if rival and top[rival[1] + 1 :] and wanted.recognised(top[rival[1]]) == known:
            raise UserError(
                f"{path}: the sheets {name!r} and {other!r} could each be the table. Put their "
                "rows on one sheet, or hide the sheets that are not meant."
            )
    if others := [repr(other) for other in sheets if other != name and any(tops[other])]:
        notice(f"{path}: the sheet {name!r} was read, and not {', '.join(others)}.")
    rows = [Row(number, cells) for number, cells in enumerate(sheets[name], 1)]
    titles = [row.number for row in rows[:start] if width_of(row.cells)]
    report(path, "rows skipped above the header", titles, "row")
    return RawTable(rows[start].cells, rows[start + 1 :], "row")


def _check_archive(data: bytes, path: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()), path)
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise UserError(
                f"{path} is a zip archive but not a valid xlsx workbook. Unpack it, or save the "
                "table as xlsx or CSV."
            )


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    """Read twice, since among the results a formula that has none looks like an empty cell."""
    from openpyxl import load_workbook

    books = [load_workbook(io.BytesIO(data), read_only=True, data_only=on) for on in (False, True)]
    sheets = {}
    for typed, saved in zip(*(book.worksheets for book in books), strict=True):
        if typed.sheet_state == "visible":
            # Some writers state a size that is too small, which would cut rows off.
            typed.reset_dimensions()
            saved.reset_dimensions()
            rows = zip(typed.rows, saved.rows, strict=True)
            sheets[typed.title] = [list(map(_text, *row)) for row in rows]
    return sheets


def _text(typed: Any, saved: Any) -> str:
    value = saved.value
    if value is None:
        return NotText(typed.value) if typed.value and saved.data_type != "str" else ""
    if saved.data_type == "e":
        return NotText(value)
    if isinstance(value, str):
        return _ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), value).replace(
            "\r\n", "\n"
        )
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).upper() if isinstance(value, bool) else str(value).removesuffix(".0")
