"""CSV, TSV and plain text files."""

import re
from collections.abc import Sequence
from pathlib import Path

from metricprobe.core.errors import UserError
from metricprobe.io.csv_export import unguard
from metricprobe.io.tables.decoding import lines_of, tidy
from metricprobe.io.tables.grid import Grid, Line, report, within_limit
from metricprobe.io.tables.headers import MAX_TITLE_ROWS, Wanted, simplify
from metricprobe.io.tables.quoting import ONE_COLUMN, Quotes, misfit, split_quoted, split_rows

_DELIMITERS = {"\t": "tab", ",": "comma", ";": "semicolon"}
_TABLE_SUFFIXES = {".csv", ".tsv", ".tab", ".xlsx", ".xls"}
_FENCED = re.compile(r"(\s*)```\w*(\n.*\n)```\s*", re.DOTALL)


def without_fence(text: str) -> str:
    """Text copied from a chat or a README, with its lines where they were."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def read_delimited(text: str, path: Path, wanted: Wanted) -> Grid:
    top = text.split("\n", MAX_TITLE_ROWS + 1)[: MAX_TITLE_ROWS + 1]
    splits = [(index, mark) for index in range(len(top)) for mark in _DELIMITERS]
    candidates = [_split_line(top[index], mark) for index, mark in splits]
    found = wanted.find(candidates)
    if _is_plain_text(path, wanted, None if found is None else candidates[found], top):
        return _plain_text(text, path, wanted.required[0])
    if found is None:
        raise wanted.refusal(path, candidates)
    start = splits[found][0]
    delimiter = _delimiter_of(top[start], wanted)
    titles = [number for number, line in enumerate(top[:start], 1) if line.strip(" \t,;")]
    report(path, "lines skipped above the header", titles)
    rows = split_rows(text.split("\n", start)[-1], delimiter, start + 1, path)
    _check_widths(rows, delimiter, path, finished=text.endswith("\n"))
    if path.suffix.lower() == ".csv":
        _remove_guards(rows, path)
    return Grid(rows[0].cells, rows[1:])


def _split_line(line: str, delimiter: str) -> list[str]:
    return next(split_quoted(line, delimiter, Quotes()), Line(0, [])).cells


def _delimiter_of(header: str, wanted: Wanted) -> str:
    splits = {mark: _split_line(header, mark) for mark in _DELIMITERS}
    fitting = [mark for mark, cells in splits.items() if cells[1:] and not wanted.missing(cells)]
    return max(
        fitting,
        key=lambda mark: (wanted.recognised(splits[mark]), len(splits[mark])),
        default=ONE_COLUMN,
    )


def _is_plain_text(
    path: Path, wanted: Wanted, header: Sequence[str] | None, top: Sequence[str]
) -> bool:
    """Spreadsheets save tables as .txt too, but a sentence may begin with "Reference,"."""
    if path.suffix.lower() in _TABLE_SUFFIXES or len(wanted.required) != 1:
        return False
    if wanted.mapping or header is None:
        return not wanted.mapping
    return wanted.recognised(header) < 2 and not (header[1:] and "\t".join(header) in top)


def _plain_text(text: str, path: Path, name: str) -> Grid:
    lines = within_limit(enumerate(lines_of(text), 1), path)
    if lines and simplify(lines[0][1]) in (name, f"{name}s"):
        report(path, "lines taken for a header", [lines.pop(0)[0]])
    tabbed = [number for number, line in lines if "\t" in line.strip()]
    report(path, f"lines with a tab, each read as one {name} for want of a header", tabbed)
    return Grid([name], [Line(number, [line]) for number, line in lines])


def _check_widths(rows: Sequence[Line], delimiter: str, path: Path, *, finished: bool) -> None:
    header = rows[0].cells
    short = [
        row
        for row in rows
        if any(map(tidy, header[len(row.cells) :])) and any(map(tidy, row.cells))
    ]
    # Nobody trims trailing commas, and a short last line without its end was cut off.
    cut = short[-1:] if not finished and short and short[-1] is rows[-1] else []
    suspects = cut if delimiter == "\t" else short
    if row := misfit(rows) or next(iter(suspects), None):
        name = _DELIMITERS[delimiter]
        raise UserError(
            f"{path}, line {row.number}: {len(row.cells)} {name}-separated cells where the header "
            f"has {len(header)}. Complete the row, or quote any cell with a {name} or line break."
        )
    report(path, "short rows whose last cells were taken as empty", [row.number for row in short])


def _remove_guards(rows: Sequence[Line], path: Path) -> None:
    guarded = []
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell.startswith("'") and unguard(cell) != cell:
                row.cells[index] = unguard(cell)
                guarded.append(row.number)
    report(path, "cells read without the apostrophe that keeps them from being formulas", guarded)
