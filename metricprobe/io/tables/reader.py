"""The one reader of tables: CSV, TSV, JSON, JSON Lines, Parquet, xlsx, text, Python objects."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.io.decoder_marks import DecoderMarks, settle_marks, settle_marks_in_lists
from metricprobe.io.prose import is_prose
from metricprobe.io.tables.contents import Content, content_of
from metricprobe.io.tables.decoding import suffix_of, tidy
from metricprobe.io.tables.delimited import read_delimited
from metricprobe.io.tables.headers import Wanted
from metricprobe.io.tables.lists import opens_list, texts_in
from metricprobe.io.tables.memory import label_of, read_memory
from metricprobe.io.tables.numeric import is_number, parse_numbers
from metricprobe.io.tables.quoting import Quoting
from metricprobe.io.tables.records import read_json, read_parquet
from metricprobe.io.tables.rows import NotText, RawTable, Row, check_row_count, report
from metricprobe.io.tables.workbooks import read_workbook

_TOTALS = re.compile(r"(?:grand )?(?:totals?|sum|average|mean):?", re.IGNORECASE)


@dataclass(frozen=True)
class TextTable:
    """Columns of text under our names. `table["reference"][i]` stands at `table.where(i)`."""

    path: Path
    names: Sequence[str]
    """Our name for each column: lower case, with underscores for spaces and hyphens."""
    headers: Sequence[str]
    """Each column's header as the file spells it."""
    rows: Sequence[Row]
    unit: str
    verbatim: bool = False
    decoder_marks: DecoderMarks = "keep"
    """What `texts` and `references` do with what a decoder left behind."""

    def __len__(self) -> int:
        return len(self.rows)

    def __contains__(self, name: str) -> bool:
        return name in self.names

    def __getitem__(self, name: str) -> list[str]:
        cells = self.cells(name)
        for index, cell in enumerate(cells):
            if isinstance(cell, NotText):
                raise self._not_text(index, name, cell)
        return cells if self.verbatim else [tidy(cell) for cell in cells]

    def get(self, name: str, default: str = "") -> list[str]:
        """An optional column, with `default` where it or a cell of it is missing."""
        return [cell or default for cell in self[name]] if name in self else [default] * len(self)

    def texts(self, name: str) -> list[str]:
        """An optional column of outputs."""
        return settle_marks(self.get(name), self.decoder_marks, self.where)

    def references(self, name: str) -> list[list[str]]:
        """A column of references, one or several in a cell."""
        return settle_marks_in_lists(self.lists(name), self.decoder_marks, self.where)

    def numbers(self, name: str) -> list[float | None]:
        """A numeric column, with None for an empty cell, NA and the like."""
        cells = [tidy(cell) for cell in self.cells(name)]
        return parse_numbers(cells, lambda index: f"{self.where(index)}, column {name!r}")

    def has_numbers(self, name: str) -> bool:
        return any(is_number(tidy(cell)) for cell in self.cells(name))

    def lists(self, name: str) -> list[list[str]]:
        """A column whose cells each hold one text, or a list of texts in JSON or Python."""
        cells, lists = self.cells(name), []
        # A sentence may look like a list, so it takes a plural header or a whole column of them.
        expect_list = self.header(name).lower().endswith("s") or all(
            opens_list(cell) for cell in cells if cell
        )
        for index, cell in enumerate(cells):
            texts = texts_in(cell, expect_list=expect_list)
            if texts is None:
                raise self._not_text(index, name, cell)
            lists.append(texts if self.verbatim else [tidy(text) for text in texts])
        return lists

    def paragraphs(self, name: str) -> list[str]:
        """An optional column, in which a true list of texts, such as passages, becomes one text."""
        if name in self and any(isinstance(cell, NotText) for cell in self.cells(name)):
            return ["\n\n".join(filter(None, texts)) for texts in self.lists(name)]
        return self.get(name)

    def header(self, name: str) -> str:
        return self.headers[self.names.index(name)]

    def where(self, index: int) -> str:
        return f"{self.path}, {self.unit} {self.rows[index].number}"

    def report(self, what: str, indices: Sequence[int]) -> None:
        """Give notice of the number of affected rows, if any."""
        report(self.path, what, [self.rows[index].number for index in indices], self.unit)

    def cells(self, name: str) -> list[str]:
        """A column as the file has it."""
        positions = [position for position, other in enumerate(self.names) if other == name]
        if not positions:
            raise Wanted([name], {}).refusal(self.path, [self.headers])
        if len(positions) > 1:
            rivals = " and ".join(repr(self.headers[position]) for position in positions)
            raise UserError(
                f"{self.path}: the columns {rivals} could each be {name!r}. "
                f"Rename one, or choose with columns.{name}=HEADER."
            )
        return [row.cells[positions[0]] for row in self.rows]

    def _not_text(self, index: int, name: str, cell: str) -> UserError:
        return UserError(
            f"{self.where(index)}, column {name!r}: {cell[:40]!r} is not text. "
            'Write plain text, or for references a whole list such as ["one", "two"].'
        )


def read_table(
    path: str | Path | Content | Any,
    *,
    required: Sequence[str],
    columns: Mapping[str, str] | None = None,
    verbatim: bool = False,
    encoding: str | None = None,
    quoting: Quoting | None = None,
) -> TextTable:
    """Read a file, or a table in memory, that has the `required` columns and at least one row.

    `columns` maps our names to the file's headers. Cells are NFC text without white space around
    it, unless `verbatim`. A text file without a header is the one required column, a line a row.
    """
    wanted = Wanted(required, {str(name): str(header) for name, header in (columns or {}).items()})
    given = content_of(path, encoding) if isinstance(path, str | Path) else path
    if isinstance(given, Content):
        path, raw = given.path, raw_table(given, wanted, quoting)
    else:
        path, raw = label_of(given), read_memory(given, wanted)
    check_row_count(len(raw.rows), path)
    headers = [tidy(header) for header in raw.header]
    if not any(headers) or wanted.missing(headers):
        raise wanted.refusal(path, [headers])
    names, rows = wanted.names(headers), _data_rows(raw, headers, path)
    if not rows:
        raise UserError(f"{path} has no rows of data. Give a file with at least one.")
    if headers[1:] and rows[1:] and _is_totals(rows[-1]):
        *above, last = (tidy(row.cells[names.index(required[0])]) for row in rows)
        if last and not is_prose(above):
            report(path, "rows that look like totals but were kept", [rows[-1].number], raw.unit)
        else:
            report(path, "rows of totals skipped", [rows.pop().number], raw.unit)
    return TextTable(path, names, headers, rows, raw.unit, verbatim)


def raw_table(content: Content, wanted: Wanted, quoting: Quoting | None = None) -> RawTable:
    """Each format has a branch here."""
    path, data = content
    if isinstance(data, bytes):
        is_parquet = data.startswith(b"PAR1") or suffix_of(path) == ".parquet"
        return (read_parquet if is_parquet else read_workbook)(data, path, wanted)
    if content.is_markup:
        raise UserError(f"{path} is XML, SGML or HTML. Give a table here, such as a CSV file.")
    if content.is_json:
        return read_json(data, path, wanted)
    return read_delimited(data, path, wanted, quoting)


def _data_rows(raw: RawTable, headers: list[str], path: Path) -> list[Row]:
    """The rows, each as wide as the header, without the empty ones and repeats of the header."""
    rows, empty, repeats, orphans = [], [], [], []
    for number, cells in raw.rows:
        if not any(map(tidy, cells)):
            empty.append(number)
        elif headers[1:] and tidy(cells[0]) == headers[0] and [*map(tidy, cells)] == headers:
            repeats.append(number)
        else:
            rows.append(Row(number, cells + [""] * (len(headers) - len(cells))))
            if any(
                tidy(cell) for name, cell in zip_longest(headers, cells, fillvalue="") if not name
            ):
                orphans.append(number)
    inner = [number for number in empty if rows and number < rows[-1].number]
    report(path, "empty rows skipped", inner, raw.unit)
    report(path, "repeats of the header skipped", repeats, raw.unit)
    report(path, "rows with an unread cell under no header", orphans, raw.unit)
    return rows


def _is_totals(row: Row) -> bool:
    label, *rest = filter(None, map(tidy, row.cells))
    return bool(_TOTALS.fullmatch(label)) and all(is_number(c) or c[0] == "=" for c in rest)
