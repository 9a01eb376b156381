"""Tables as floats for a two-column paper. They need only booktabs.

Nothing is scaled: a table that is too wide or too long for a page is cut into several floats.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from metricprobe.analysis.labels.typography import even_parts, text_width, wrapped
from metricprobe.analysis.tables.latex_text import as_set, escape
from metricprobe.analysis.tables.table import Cell, Table

# In points: ACL's widths, the height of a page of the article class, and Computer Modern at
# \footnotesize and \scriptsize in an 11-point paper, which is the largest case.
_COLUMN, _PAGE, _HEIGHT, _PADDING = 219, 455, 540, 6
_EM, _LINE, _SMALL_EM, _SMALL_LINE = 9.6, 11, 8.5, 9.5
_LABEL_WIDTH, _HEAD_WIDTH, _ALL_LABELS, _LONGEST_NARROW_NOTE = 150, 58, 330, 14
_LONGEST_WORD = 30


_MACROS = {
    r"\withinterval": r"\begin{tabular}[t]{@{}r@{}}#1\\[-2pt]\scriptsize#2\end{tabular}",
    # A character that pdflatex cannot set. Under XeLaTeX, a definition that gives #2 shows it.
    r"\unicodechar": "[U+#1]",
}


class _Column(NamedTuple):
    place: int
    width: int
    is_label: bool


def latex(table: Table, stem: str) -> str:
    columns = _columns(table)
    labels, numbers = columns[: table.labels], columns[table.labels :]
    splits = (even_parts(numbers, most) for most in range(len(numbers), 0, -1))
    fitting = (split for split in splits if _width(labels) + max(map(_width, split)) <= _PAGE)
    blocks: list[Sequence[_Column]] = next(fitting, even_parts(numbers, 1) or [[]])
    parts = [
        ([*labels, *own], rows) for own in blocks for rows in _row_parts(table, [*labels, *own])
    ]
    floats = []
    for number, (own, rows) in enumerate(parts, start=1):
        part = f" Part {number} of {len(parts)}." if len(parts) > 1 else ""
        key = f"{stem}-{number}" if number > 1 else stem
        floats.append(_float(table, own, rows, table.caption + part, key))
    return with_macros("\n".join(floats))


def with_macros(source: str) -> str:
    used = (name for name in _MACROS if f"{name}{{" in source)
    return "".join(f"\\providecommand{{{name}}}[2]{{{_MACROS[name]}}}\n" for name in used) + source


def _columns(table: Table) -> list[_Column]:
    columns = []
    for place, head in enumerate(table.header):
        cells, is_label = [row[place] for row in table.rows], place < table.labels
        body = max(
            max(_points(c.text) + 3 * (not is_label), _SMALL_EM * text_width(c.interval))
            for c in cells
        )
        most = min(_LABEL_WIDTH, _ALL_LABELS / table.labels) if is_label else math.inf
        head_width = max(map(_points, wrapped(as_set(head), _HEAD_WIDTH / _EM)))
        columns.append(_Column(place, math.ceil(min(most, max(body, head_width))), is_label))
    return columns


def _row_parts(table: Table, columns: list[_Column]) -> list[Sequence[list[Cell]]]:
    heights = [max(_height(row[c.place], c) for c in columns) for row in table.rows]
    head = _LINE * max(_lines(table.header[c.place], c.width) for c in columns)
    width = _COLUMN if _is_narrow(table, columns) else _PAGE
    rest = (
        45
        + head
        + 14 * _lines(table.caption, width / 1.2)
        + _SMALL_LINE * _note_lines(table, width)
    )
    room, count = max(_HEIGHT - rest, 100), 1
    while (
        count < len(heights)
        and max(map(sum, even_parts(heights, math.ceil(len(heights) / count)))) > room
    ):
        count += 1
    return even_parts(table.rows, math.ceil(len(heights) / count))


def _height(cell: Cell, column: _Column) -> float:
    return _LINE * _lines(cell.text, column.width) + (_SMALL_LINE if cell.interval else 0)


def _float(
    table: Table, columns: list[_Column], rows: Sequence[list[Cell]], caption: str, key: str
) -> str:
    kind = "table" if _is_narrow(table, columns) else "table*"
    lines = [
        rf"\begin{{{kind}}}[tp]",
        r"\centering\footnotesize\setlength{\tabcolsep}{3pt}",
        rf"\begin{{tabular}}{{{''.join('l' if c.is_label else 'r' for c in columns)}}}",
        r"\toprule",
        _row([_fitted(table.header[c.place], c, "b") for c in columns]),
        r"\midrule",
    ]
    for row in rows:
        # The space keeps an interval nearer to its own value than to the next row's.
        space = r" \addlinespace[2pt]" if any(cell.interval for cell in row) else ""
        lines.append(_row([_cell(row[c.place], c) for c in columns]) + space)
    lines += [
        r"\bottomrule",
        r"\end{tabular}",
        r"\par\smallskip",
        r"\parbox{\linewidth}{\scriptsize\raggedright",
        *(rf"{escape(line, _LONGEST_WORD)}\par" for line in _note(table)),
        "}",
        rf"\caption{{{escape(caption, _LONGEST_WORD)}}}",
        rf"\label{{tab:{key}}}",
        rf"\end{{{kind}}}",
    ]
    return "\n".join(lines) + "\n"


def _cell(cell: Cell, column: _Column) -> str:
    text = _fitted(cell.text, column, "t")
    text = rf"\textbf{{{text}}}" if cell.is_best else text
    text += r"\rlap{$^*$}" if cell.is_significant else ""
    return rf"\withinterval{{{text}}}{{{escape(cell.interval)}}}" if cell.interval else text


def _fitted(text: str, column: _Column, align: str) -> str:
    if _points(text) <= column.width:
        return escape(text)
    side = "right" if column.is_label else "left"
    body = escape(text, int(column.width / (0.6 * _EM)))
    return rf"\parbox[{align}]{{{column.width}pt}}{{\ragged{side}\strut {body}\strut}}"


def _row(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _note(table: Table) -> list[str]:
    return [line for line in (table.note, *table.signatures) if line]


def _note_lines(table: Table, width: float) -> int:
    return sum(_lines(line, width * _EM / _SMALL_EM) for line in _note(table))


def _is_narrow(table: Table, columns: list[_Column]) -> bool:
    return _width(columns) <= _COLUMN and _note_lines(table, _COLUMN) <= _LONGEST_NARROW_NOTE


def _width(columns: Sequence[_Column]) -> float:
    return sum(column.width + _PADDING for column in columns)


def _points(text: str) -> float:
    return _EM * text_width(as_set(text))


def _lines(text: str, width: float) -> int:
    return 1 if _points(text) <= width else len(wrapped(as_set(text), width / _EM))
