"""Splitting delimited text into cells, and telling CSV quoting from quote marks that are text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from metricprobe.core.errors import UserError
from metricprobe.io.tables.decoding import lines_of, tidy
from metricprobe.io.tables.grid import MAX_ROWS, Line, check_row_count, report, within_limit

ONE_COLUMN = "\0"
"""The delimiter of a file that has none: decoded text never holds it."""


@dataclass
class Quotes:
    """The lines on which a file's quote marks behave in each way."""

    wrapped: list[int] = field(default_factory=list)
    """Well-formed quoted cells. The next four are among these."""
    doubled: list[int] = field(default_factory=list)
    spanning: list[int] = field(default_factory=list)
    multiline: list[int] = field(default_factory=list)
    with_comma: list[int] = field(default_factory=list)
    stray: list[int] = field(default_factory=list)
    """Cells with a quote mark that no CSV writer leaves bare. The next are among these."""
    unclosed: list[int] = field(default_factory=list)

    def note_quoted(self, cell: str, delimiter: str, line: int) -> None:
        self.wrapped.append(line)
        if '"' in cell:
            self.doubled.append(line)
        if delimiter in cell or "\n" in cell:
            self.spanning.append(line)
        if "\n" in cell:
            self.multiline.append(line)
        if "," in cell:
            self.with_comma.append(line)

    def note_bare(self, cell: str, line: int) -> None:
        if '"' in cell:
            self.stray.append(line)
        if cell.lstrip(" ").startswith('"'):
            self.unclosed.append(line)


def split_bare(text: str, delimiter: str, first: int = 1) -> Iterator[Line]:
    for number, line in enumerate(lines_of(text), first):
        yield Line(number, line.split(delimiter))


def split_quoted(text: str, delimiter: str, quotes: Quotes, first: int = 1) -> Iterator[Line]:
    """Split as CSV, taking a cell that is not well quoted as it stands.

    The csv module would not say which cells were quoted, and caps their size for the process.
    """
    pattern = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?![^{delimiter}\n])|[^{delimiter}\n]*+')
    position, number = 0, first
    while position < len(text):
        row = Line(number, [])
        for match in _cells_of_row(pattern, text, position):
            if match[1] is None:
                row.cells.append(match[0])
                quotes.note_bare(match[0], number)
            else:
                row.cells.append(match[1].replace('""', '"'))
                quotes.note_quoted(match[1], delimiter, number)
                number += match[1].count("\n")
            position = match.end() + 1
        number += 1
        yield row


def split_rows(text: str, delimiter: str, first: int, path: Path) -> list[Line]:
    """The rows of a text that begins with its header, under the quoting that the text shows."""
    if text.count("\n") > MAX_ROWS:
        # Refuse before the slow work, counting no line break that may be inside a cell.
        check_row_count(re.sub(r'"[^"]*+"', "", text).count("\n") - 1, path)
    if '"' not in text:
        return within_limit(split_bare(text, delimiter, first), path, headers=1)
    quotes = Quotes()
    quoted = within_limit(split_quoted(text, delimiter, quotes, first), path, headers=1)
    if delimiter in ",;":
        if quotes.unclosed:
            raise _bad_quote(path, quotes.unclosed[0])
    elif quotes.wrapped:
        bare = list(split_bare(text, delimiter, first))
        if not _is_quoted(quotes, bare, path, delimiter):
            return bare
    if quotes.multiline and not misfit(list(split_bare(text, delimiter, first))):
        report(path, "quoted cells whose lines could each be a row", quotes.multiline)
    return quoted


def misfit(rows: Sequence[Line]) -> Line | None:
    """The first row below the header that has too many cells, or is a piece of a broken line.

    A row may lack its last cells, since editors trim trailing tabs.
    """
    header, *body = (row for row in rows if row is rows[0] or any(map(tidy, row.cells)))
    width = len(header.cells)
    if len({len(row.cells) for row in body}) == 1 and len(body[0].cells) > width:
        return next((row for row in body if any(map(tidy, row.cells[width:]))), None)
    named = max((index for index, cell in enumerate(header.cells, 1) if tidy(cell)), default=0)
    for before, row in pairwise([header, *body]):
        if len(row.cells) > width or len(row.cells) == 1 < named:
            return row
        if len(before.cells) < named and len(before.cells) + len(row.cells) == width + 1:
            return before
    return None


def _cells_of_row(pattern: re.Pattern[str], text: str, position: int) -> Iterator[re.Match[str]]:
    while match := pattern.match(text, position):
        yield match
        position = match.end() + 1
        if text[match.end() : position] in ("\n", ""):
            return


def _is_quoted(quotes: Quotes, bare: Sequence[Line], path: Path, delimiter: str) -> bool:
    """Tab-separated files come both ways, so weigh what this one's quote marks do."""
    if quotes.spanning and misfit(bare):
        if quotes.stray:
            raise _bad_quote(path, quotes.stray[0])
        return True
    quoted_header = quotes.wrapped[0] == bare[0].number
    if quotes.stray:
        if quoted_header or len(quotes.doubled) >= len(quotes.stray):
            raise _bad_quote(path, quotes.stray[0])
        report(path, "cells that look quoted but were kept as they stand", quotes.doubled)
        return False
    if quoted_header or (delimiter == ONE_COLUMN and path.suffix.lower() == ".csv"):
        return True
    # Lines that are whole rows as they stand are never merged on a guess.
    if quotes.multiline and any(1 < len(row.cells) < len(bare[0].cells) for row in bare):
        raise UserError(
            f"{path}, line {quotes.multiline[0]}: a quote mark may be text or open a cell of "
            "several lines. Save the file as CSV, xlsx or JSON Lines."
        )
    if quotes.doubled and not quotes.spanning:
        return True
    # Excel quotes exactly the cells that hold a comma, even between tabs.
    commas = sum("," in cell for row in bare for cell in row.cells)
    if not quotes.spanning and 3 <= commas == len(quotes.with_comma) == len(quotes.wrapped):
        report(path, "cells whose outer quote marks were taken for Excel's", quotes.wrapped)
        return True
    report(path, "cells whose outer quote marks were kept as text", quotes.wrapped)
    return False


def _bad_quote(path: Path, line: int) -> UserError:
    return UserError(
        f"{path}, line {line}: a quote mark breaks the file's CSV quoting. Put the whole cell in "
        'quotes and double those inside it ("a ""b"" c"), or save the file as xlsx or JSON Lines.'
    )
