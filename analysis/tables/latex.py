"""Tables as floats for a two-column paper. They need only booktabs.

Nothing is scaled. A table that is too wide for a page is cut into blocks of columns, one below the
other, and one that is too long is cut into several floats.
"""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from metricprobe.analysis.labels.typography import even_parts, text_width, wrapped
from metricprobe.analysis.tables.latex_text import as_set, escape
from metricprobe.analysis.tables.table import Cell, Table

# In points: ACL's widths, the height of a page of the article class, and Computer Modern at
# \footnotesize and \scriptsize in an 11-point paper, which is the largest case.
_COLUMN, _PAGE, _HEIGHT, _PADDING = 219, 455, 540, 6
_EM, _LINE, _SMALL_EM, _SMALL_LINE = 9.6, 11, 8.5, 9.5
_LABEL_WIDTH, _HEAD_WIDTH, _ALL_LABELS, _LONGEST_NARROW_NOTE = 150, 58, 330, 14
_LONGEST_WORD, _WIDEST_WORD, _BLOCK_MARGINS = 30, 110, 22
_WORD = re.compile(r"[^\s-]+-?")

_MACROS = {
    r"\withinterval": r"\begin{tabular}[t]{@{}r@{}}#1\\[-2pt]\scriptsize#2\end{tabular}",
    # A character that pdflatex cannot set. Under XeLaTeX, a definition that gives #2 shows it.
    r"\unicodechar": "[U+#1]",
}


class _Column(NamedTuple):
    place: int
    width: int
    is_label: bool


class _Block(NamedTuple):
    """One tabular."""

    columns: list[_Column]
    rows: Sequence[list[Cell]]


def latex(table: Table, stem: str) -> str:
    columns = _columns(table)
    labels, numbers = columns[: table.labels], columns[table.labels :]
    splits = (even_parts(numbers, most) for most in range(len(numbers), 0, -1))
    fitting = (split for split in splits if _width(labels) + max(map(_width, split)) <= _PAGE)
    split: list[Sequence[_Column]] = next(fitting, even_parts(numbers, 1) or [[]])
    is_narrow = _width(columns) <= _COLUMN and _note_lines(table, _COLUMN) <= _LONGEST_NARROW_NOTE
    room = _room(table, _COLUMN if is_narrow else _PAGE)
    parts: list[list[_Block]] = []
    for block in (one for own in split for one in _blocks(table, [*labels, *own], room)):
        if not parts or sum(_height(table, one) for one in [*parts[-1], block]) > room:
            parts.append([])
        parts[-1].append(block)
    floats = []
    for number, blocks in enumerate(parts, start=1):
        part = f" Part {number} of {len(parts)}." if len(parts) > 1 else ""
        key = f"{stem}-{number}" if number > 1 else stem
        floats.append(_float(table, blocks, table.caption + part, key, is_narrow=is_narrow))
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
        words = _WORD.findall(as_set(" ".join([head, *(cell.text for cell in cells)])))
        least = min(_WIDEST_WORD, max(map(_points, words), default=0))
        head_width = max(map(_points, wrapped(as_set(head), max(_HEAD_WIDTH, least) / _EM)))
        width = max(least, min(most, max(body, head_width)))
        columns.append(_Column(place, math.ceil(width), is_label))
    return columns


def _room(table: Table, width: float) -> float:
    """The height that the caption and the note leave on a page."""
    texts = 14 * _lines(table.caption, width / 1.2) + _SMALL_LINE * _note_lines(table, width)
    return max(_HEIGHT - 25 - texts, 150)


def _blocks(table: Table, columns: list[_Column], room: float) -> list[_Block]:
    """The rows in as few equal parts as each fit the room."""
    for count in range(1, len(table.rows) + 1):
        parts = even_parts(table.rows, math.ceil(len(table.rows) / count))
        blocks = [_Block(columns, rows) for rows in parts]
        if all(_height(table, block) <= room for block in blocks):
            break
    return blocks


def _height(table: Table, block: _Block) -> float:
    def of(cell: Cell, column: _Column) -> float:
        return _LINE * _lines(cell.text, column.width) + (_SMALL_LINE if cell.interval else 0)

    rows = [list(map(Cell, table.header)), *block.rows]
    return _BLOCK_MARGINS + sum(max(of(row[c.place], c) for c in block.columns) for row in rows)


def _float(table: Table, blocks: list[_Block], caption: str, key: str, *, is_narrow: bool) -> str:
    kind = "table" if is_narrow else "table*"
    lines = [
        rf"\begin{{{kind}}}[tp]",
        r"\centering\footnotesize\setlength{\tabcolsep}{3pt}",
        *(line for block in blocks for line in _tabular(table, block)),
        r"\parbox{\linewidth}{\scriptsize\raggedright",
        *(rf"{escape(line, _LONGEST_WORD)}\par" for line in _note(table)),
        "}",
        rf"\caption{{{escape(caption, _LONGEST_WORD)}}}",
        rf"\label{{tab:{key}}}",
        rf"\end{{{kind}}}",
    ]
    return "\n".join(lines) + "\n"


def _tabular(table: Table, block: _Block) -> Iterator[str]:
    columns = block.columns
    yield rf"\begin{{tabular}}{{{''.join('l' if c.is_label else 'r' for c in columns)}}}"
    yield r"\toprule"
    yield _row([_fitted(table.header[c.place], c, "b") for c in columns])
    yield r"\midrule"
    for row in block.rows:
        # The space keeps an interval nearer to its own value than to the next row's.
        space = r" \addlinespace[2pt]" if any(cell.interval for cell in row) else ""
        yield _row([_cell(row[c.place], c) for c in columns]) + space
    yield from [r"\bottomrule", r"\end{tabular}", r"\par\smallskip"]


def _cell(cell: Cell, column: _Column) -> str:
    text = _fitted(cell.text, column, "t")
    text = rf"\textbf{{{text}}}" if cell.is_best else text
    text += r"\rlap{$^*$}" if cell.is_significant else ""
    return rf"\withinterval{{{text}}}{{{escape(cell.interval)}}}" if cell.interval else text


def _fitted(text: str, column: _Column, align: str) -> str:
    if _points(text) <= column.width:
        return escape(text)
    side = "right" if column.is_label else "left"
    letters = int(column.width / (0.6 * _EM))
    body = " ".join(escape(word, None if _fits(word, column) else letters) for word in text.split())
    style = rf"\ragged{side}\hyphenpenalty=10000"
    return rf"\parbox[{align}]{{{column.width}pt}}{{{style}\strut {body}\strut}}"


def _fits(word: str, column: _Column) -> bool:
    """TeX breaks a line after a hyphen by itself."""
    return all(_points(part) <= column.width for part in _WORD.findall(word))


def _row(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _note(table: Table) -> list[str]:
    return [line for line in (table.note, *table.signatures) if line]


def _note_lines(table: Table, width: float) -> int:
    return sum(_lines(line, width * _EM / _SMALL_EM) for line in _note(table))


def _width(columns: Sequence[_Column]) -> float:
    return sum(column.width + _PADDING for column in columns)


def _points(text: str) -> float:
    return _EM * text_width(as_set(text))


def _lines(text: str, width: float) -> int:
    return 1 if _points(text) <= width else len(wrapped(as_set(text), width / _EM))
