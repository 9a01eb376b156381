"""What one of several parallel files holds: lines of text, WMT's markup, or a table's column."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from metricprobe.core.errors import UserError, notice
from metricprobe.io.columns import reference_lists
from metricprobe.io.decoder_marks import DecoderMarks, settle_marks
from metricprobe.io.misnamed import with_checked_texts
from metricprobe.io.sentence_ids import DOCUMENT_COLUMNS, ID_COLUMNS, id_column, ids_in_documents
from metricprobe.io.tables.contents import Content
from metricprobe.io.tables.decoding import lines_of, suffix_of, tidy
from metricprobe.io.tables.headers import Wanted
from metricprobe.io.tables.quoting import Quoting
from metricprobe.io.tables.reader import TextTable, raw_table
from metricprobe.io.tables.rows import Row, check_row_count
from metricprobe.io.wmt_markup import Texts, read_markup


@dataclass(frozen=True)
class ParallelOptions:
    """The user's keys of these names."""

    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    quoting: Quoting | None = None
    reference_system: str | None = None
    decoder_marks: DecoderMarks = "keep"


class Side(NamedTuple):
    """The texts of one reference, one system or the source, or one system's human scores."""

    path: Path
    texts: Sequence[str]
    ids: Sequence[str] | None = None
    name: str = ""
    """The translator or system, where the file names one."""

    def where(self, index: int) -> str:
        place = f"segment {self.ids[index]}" if self.ids else f"line {index + 1}"
        return f"{self.path}, {place}"

    def settled(self, choice: DecoderMarks) -> "Side":
        return self._replace(texts=settle_marks(self.texts, choice, self.where))


def sides_in(content: Content, role: str, options: ParallelOptions) -> dict[str, list[Side]]:
    """What a file that was given for `role` holds, by role. Markup may hold others too."""
    path, data = content
    if isinstance(data, bytes) or is_table(content, role, options.columns):
        return {role: _table_sides(content, role, options)}
    if content.is_markup:
        return _markup_sides(read_markup(data, path), path, role)
    lines = lines_of(data)
    check_row_count(len(lines), path)
    return {role: [Side(path, [tidy(line) for line in lines])]}


def is_table(content: Content, role: str, columns: Mapping[str, str]) -> bool:
    """A .csv or .tsv file may also be plain lines, unless it has a header or even columns."""
    if isinstance(content.data, bytes) or content.is_json:
        return True
    mark = {".csv": ",", ".tsv": "\t"}.get(suffix_of(content.path))
    if not mark:
        return False
    top = content.data.split("\n", 20)[:20]
    header = [cell.strip('"') for cell in top[0].split(mark)]
    is_named = role in columns or not Wanted([role], {}).missing(header)
    # Sentences have commas too, but a space follows those.
    has_columns = bool(header[1:]) and (mark == "\t" or ", " not in top[0]) and role != "human"
    return is_named or (has_columns and all(mark in line for line in top if line))


def _markup_sides(texts: Mapping[str, Texts], path: Path, role: str) -> dict[str, list[Side]]:
    sides = {
        own: [Side(path, [*found.values()], [*found], name) for name, found in by_name.items()]
        for own, by_name in texts.items()
    }
    if role in sides:
        return sides
    own = next(own for own in ("", "candidate", "reference", "source") if own in sides)
    if role == "human" or (role == "reference" and own and sides[own][1:]):
        raise UserError(
            f"{path} has no {role} texts or scores. Give it beside a file that has, as in "
            "corpus.reference=PATH corpus.candidate=PATH."
        )
    if own:
        notice(f"{path} has no {role}s, so its {own}s were read as the {role}s.")
    sides[role] = sides.pop(own)
    return sides


def _table_sides(content: Content, role: str, options: ParallelOptions) -> list[Side]:
    """The role's column, or else the only one that is no id. An empty row keeps its place."""
    columns = options.columns
    wanted = Wanted([role], {role: str(columns[role])} if role in columns else {})
    header, rows, unit = raw_table(content, wanted, options.quoting)
    if not rows:
        raise UserError(f"{content.path} has no rows of data. Give a file with at least one.")
    names = wanted.names(header)
    if role not in names:
        others = [name for name in names if name not in (*ID_COLUMNS, *DOCUMENT_COLUMNS)]
        if len(others) != 1 or wanted.mapping:
            raise wanted.refusal(content.path, [header])
        names = [role if name in others else name for name in names]
    padded = [Row(number, cells + [""] * (len(names) - len(cells))) for number, cells in rows]
    table = TextTable(content.path, names, header, padded, unit)
    with_checked_texts(table, [role, "source", "candidate", "reference"], columns)
    given = ids_in_documents(table, id_column(table))
    ids = given if len(set(given) - {""}) == len(given) else None
    if role != "reference":
        return [Side(content.path, table[role], ids)]
    lists = [texts or [""] for texts in reference_lists(table, "candidate")]
    return [Side(content.path, texts, ids) for texts in zip_longest(*lists, fillvalue="")]
