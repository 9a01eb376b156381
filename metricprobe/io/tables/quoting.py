"""Splitting delimited lines into cells.

CSV files, and any file with a quoted header, follow CSV's quoting. The rule for TSV is this: quote
marks are text, unless they enclose a whole cell that holds a comma, a doubled quote mark, or a tab
or line break without which the row would not fit the header.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from metricprobe.core.errors import UserError, require_choice
from metricprobe.io.tables.rows import Row, report

Quoting = Literal["csv", "none", True, False]
"""`csv` or true: quote marks enclose cells. `none` or false: they are text."""

ONE_COLUMN = "\0"
"""The delimiter of a file that has none: decoded text never holds it."""

_QUOTED = r' *+"((?:[^"]++|"")*+)" *+'
_RETURN = "\ud800"
"""Stands in for a carriage return, at which the csv module would end a row."""


def split_rows(
    lines: Sequence[str], start: int, delimiter: str, quoting: Quoting | None, path: Path
) -> Iterator[Row]:
    """The rows from the header on, which is `lines[start]`."""
    rule = "" if quoting is None else str(quoting).lower()
    if rule:
        require_choice("quoting", rule, ["csv", "none", "true", "false"])
    if rule in ("none", "false"):
        return (Row(n, line.split(delimiter)) for n, line in enumerate(lines[start:], start + 1))
    if rule or delimiter in ",;" or '"' in (cell[:1] for cell in lines[start].split(delimiter)):
        return _csv_rows(lines, start, delimiter, path)
    return _tsv_rows(lines, start, delimiter, path)


def first_row(lines: Sequence[str], start: int, delimiter: str) -> tuple[list[str], int]:
    """The CSV row at `lines[start]`, and the index after it. No cells if malformed."""
    rest = (lines[index].replace("\r", _RETURN) + "\n" for index in range(start, len(lines)))
    csv.field_size_limit(2**31 - 1)
    reader = csv.reader(rest, delimiter=delimiter, strict=True)
    try:
        return [c.replace(_RETURN, "\r") for c in next(reader) or [""]], start + reader.line_num
    except csv.Error:
        return [], start + 1


def without_padding(text: str, delimiter: str) -> str:
    """People type spaces around a quoted cell, which the csv module does not allow."""
    return re.sub(rf"(?<![^{delimiter}\n]){_QUOTED}(?![^{delimiter}\n])", r'"\1"', text)


def _csv_rows(lines: Sequence[str], start: int, delimiter: str, path: Path) -> Iterator[Row]:
    lines = [*lines[:start], *without_padding("\n".join(lines[start:]), delimiter).split("\n")]
    header, joined = lines[start], []
    while start < len(lines):
        cells, end = first_row(lines, start, delimiter)
        if not cells:
            raise UserError(
                f"{path}, line {start + 1}: a quote mark breaks CSV quoting. Quote the whole cell "
                'and double the marks inside ("a ""b"" c"), or give quoting=none if all are text.'
            )
        if end > start + 1 and _are_rows(lines[start:end], header, delimiter):
            joined.append(start + 1)
        yield Row(start + 1, cells)
        start = end
    report(path, "quoted cells whose lines could each be a row", joined)


def _tsv_rows(lines: Sequence[str], start: int, delimiter: str, path: Path) -> Iterator[Row]:
    header = lines[start]
    removed: list[int] = []
    kept: list[int] = []
    is_csv = delimiter == ONE_COLUMN and path.suffix.lower() == ".csv"
    while start < len(lines):
        row = Row(start + 1, lines[start].split(delimiter))
        quoted, end = first_row(lines, start, delimiter) if '"' in lines[start] else ([], 0)
        fits = len(quoted) == header.count(delimiter) + 1
        if fits and (is_csv or not _are_rows(lines[start:end], header, delimiter)):
            if any("\t" in cell and "\n" in cell for cell in quoted):
                removed.append(row.number)
            yield Row(row.number, quoted)
            start = end
            continue
        for index, cell in enumerate(row.cells):
            if '"' in cell and (match := re.fullmatch(_QUOTED, cell)):
                if re.search('[",\t]', match[1]):
                    row.cells[index] = match[1].replace('""', '"')
                if '"' not in match[1]:
                    (kept if row.cells[index] == cell else removed).append(row.number)
        if fits and end > start + 1:
            kept.append(row.number)
        yield row
        start += 1
    report(path, "cells read without their outer quote marks (quoting=none keeps them)", removed)
    report(path, "cells whose outer quote marks were kept as text (quoting=csv drops them)", kept)


def _are_rows(lines: Sequence[str], header: str, delimiter: str) -> bool:
    return all(line.count(delimiter) == header.count(delimiter) for line in lines)
