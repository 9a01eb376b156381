"""CSV, TSV and plain text files."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from pathlib import Path
from statistics import median_low

from metricprobe.core.errors import UserError
from metricprobe.io.csv_export import unguard
from metricprobe.io.tables.decoding import lines_of, suffix_of, tidy
from metricprobe.io.tables.headers import MAX_TITLE_ROWS, Wanted, simplify, width_of
from metricprobe.io.tables.quoting import (
    ONE_COLUMN,
    Quoting,
    first_row,
    split_rows,
    without_padding,
)
from metricprobe.io.tables.rows import MAX_ROWS, RawTable, Row, check_row_count, report

_DELIMITERS = {"\t": "tab", ",": "comma", ";": "semicolon"}
_TABLE_SUFFIXES = {".csv", ".tsv", ".tab", ".xlsx", ".xls"}


def read_delimited(text: str, path: Path, wanted: Wanted, quoting: Quoting | None) -> RawTable:
    is_table = suffix_of(path) in _TABLE_SUFFIXES or wanted.mapping or wanted.required[1:]
    first = text.partition("\r")[0]
    if "\n" not in first and (is_table or "\t" in first):
        # Excel for Mac ended rows with a carriage return, and lines in a cell with a line feed.
        text = text.replace("\r", "\n")
    lines = lines_of(text)
    tops = {
        mark: [
            first_row([without_padding(line, mark)], 0, mark)[0]
            for line in lines[: MAX_TITLE_ROWS + 1]
        ]
        for mark in _DELIMITERS
    }
    delimiter, start = wanted.find(tops) or ("", 0)
    header = tops[delimiter][start] if delimiter else []
    # Spreadsheets save tables as .txt too, but a sentence may begin with "Reference,".
    if not is_table and wanted.recognised(header) < 2 and not (delimiter == "\t" and header[1:]):
        return _plain_text(lines, path, wanted)
    if not header:
        raise wanted.refusal(path, max(tops.values(), key=lambda top: _fit(top, wanted)))
    titles = [number for number, line in enumerate(lines[:start], 1) if line.strip(" \t,;")]
    report(path, "lines skipped above the header", titles)
    delimiter = delimiter if header[1:] else ONE_COLUMN
    rows = list(islice(split_rows(lines, start, delimiter, quoting, path), MAX_ROWS + 2))
    check_row_count(len(rows) - 1, path)
    _check_widths(rows, delimiter, path, finished=text.endswith("\n"))
    if suffix_of(path) == ".csv":
        guarded = [n for n, cells in rows if any(unguard(c) != c for c in cells if c[:1] == "'")]
        report(path, "rows read without the apostrophe that guards a formula", guarded)
        rows = [Row(n, list(map(unguard, cells))) for n, cells in rows] if guarded else rows
    return RawTable(rows[0].cells, rows[1:])


def _fit(top: Sequence[Sequence[str]], wanted: Wanted) -> tuple[int, int]:
    """How well a delimiter splits the first rows: into known names, or else into even columns."""
    widths = [len(row) for row in top if any(row)]
    return max(map(wanted.recognised, top), default=0), median_low(widths or [0])


def _plain_text(lines: Sequence[str], path: Path, wanted: Wanted) -> RawTable:
    name = wanted.required[0]
    check_row_count(len(lines), path)
    rows = [Row(number, [line]) for number, line in enumerate(lines, 1)]
    if lines and simplify(lines[0]) in (name, f"{name}s"):
        report(path, "lines taken for a header", [rows.pop(0).number])
    tabbed = [number for number, (line,) in rows if "\t" in line.strip()]
    if 2 * len(tabbed) > sum(bool(line.strip()) for line in lines):
        raise wanted.refusal(path, [line.split("\t") for line in lines[: MAX_TITLE_ROWS + 1]])
    report(path, f"lines with a tab, each read as one {name} since there is no header", tabbed)
    return RawTable([name], rows)


def _check_widths(rows: Sequence[Row], delimiter: str, path: Path, *, finished: bool) -> None:
    """A row has the header's cells, though editors trim the tabs at the end of a line."""
    header, *body = (row for row in rows if any(map(tidy, row.cells)))
    width, named = len(header.cells), width_of(header.cells)
    # Some programs end every row but the header with a delimiter.
    padded = len({len(row.cells) for row in body}) == 1
    for row, after in zip_longest(body, body[1:]):
        count = len(row.cells)
        # A short row may also be the first piece of a broken line, or the end of a cut-off file.
        is_piece = count + len(after.cells) == width + 1 if after else not finished
        too_short = count < named and (delimiter != "\t" or count == 1 or is_piece)
        if too_short or (width_of(row.cells) if padded else count) > width:
            name = _DELIMITERS[delimiter]
            raise UserError(
                f"{path}, line {row.number}: {count} {name}-separated cells where the header has "
                f"{width}. Complete the row, or quote any cell with a {name} or line break."
            )
    short = [row.number for row in body if len(row.cells) < named]
    report(path, "short rows whose last cells were taken as empty", short)
