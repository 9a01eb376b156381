"""Renders a table in the terminal, in several parts if it is too wide."""

import bisect
import dataclasses

from rich import box
from rich.cells import cell_len
from rich.table import Table as RichTable
from rich.text import Text

from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.cli.console import Lines, lines_of, plain, rendered, screen_width

_MANY_COLUMNS, _FEW_ROWS, _WIDEST_HEADING, _LISTED_NUMBERS = 12, 4, 16, 42
_ASCII_SIGNS = str.maketrans("−–", "--")


def table_lines(table: Table) -> Lines:
    return _lines(_upright(table))


def shortened_lines(table: Table, most: int) -> Lines:
    """The table in at most `most` lines, with a note if that leaves rows out."""
    table = _upright(table)
    if len(table.rows) < most and len(lines := _lines(table)) <= most:
        return lines

    def first(count: int) -> Lines:
        note = f"The first {count} of {len(table.rows):,} rows. {table.note}"
        return _lines(dataclasses.replace(table, rows=table.rows[:count], note=note))

    counts = range(1, min(most, len(table.rows)))
    fitting = bisect.bisect_right(counts, most, key=lambda count: len(first(count)))
    return first(fitting) if fitting else lines_of(f"Too wide to print: {table.caption}")[:most]


def _upright(table: Table) -> Table:
    is_flat = len(table.header) - table.labels > _MANY_COLUMNS and len(table.rows) <= _FEW_ROWS
    return _transposed(table) if is_flat else table


def _lines(table: Table) -> Lines:
    lines, labels = lines_of(table.caption, "bold"), range(table.labels)
    rows = [[_text(c, is_label=i in labels) for i, c in enumerate(row)] for row in table.rows]
    widths = [
        max(min(cell_len(head), _WIDEST_HEADING), *(row[place].cell_len for row in rows))
        for place, head in enumerate(table.header)
    ]
    for numbers in _parts(table, widths):
        part = RichTable(box=box.SIMPLE_HEAD, show_edge=False, padding=0, header_style="bold")
        for place in labels:
            part.add_column(plain(table.header[place]), overflow="fold")
        for place in numbers:
            head = plain(table.header[place])
            part.add_column(head, justify="right", overflow="fold", width=widths[place] + 1)
        for row in rows:
            part.add_row(*(row[place] for place in [*labels, *numbers]))
        lines += rendered(part)
    return lines + lines_of(table.note, "dim") if table.note else lines


def _parts(table: Table, widths: list[int]) -> list[list[int]]:
    """The columns of numbers in groups that each fit beside the labels."""
    room = screen_width() - sum(width + 1 for width in widths[: table.labels])
    if not any(cell.interval for row in table.rows for cell in row):
        room = max(room, _LISTED_NUMBERS)  # a listing's numbers belong together, so its text wraps
    parts: list[list[int]] = [[]]
    for place in range(table.labels, len(widths)):
        if parts[-1] and sum(widths[other] + 2 for other in [*parts[-1], place]) > room + 1:
            parts.append([])
        parts[-1].append(place)
    return parts


def _transposed(table: Table) -> Table:
    names = [list(zip(table.header[: table.labels], row, strict=False)) for row in table.rows]
    header = ["\n".join(f"n={c.text}" if h == "n" else c.text for h, c in own) for own in names]
    columns = list(zip(map(Cell, table.header), *table.rows, strict=True))
    rows = list(map(list, columns[table.labels :]))
    return dataclasses.replace(table, header=["", *header], rows=rows, labels=1)


def _text(cell: Cell, *, is_label: bool) -> Text:
    if is_label:
        return plain(cell.text)
    text = f"{cell.text}{'*' if cell.is_significant else ' '}{cell.interval.replace(' ', ''):>10}"
    return plain(text.rstrip().translate(_ASCII_SIGNS), "bold" if cell.is_best else "")
