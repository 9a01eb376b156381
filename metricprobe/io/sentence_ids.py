"""Which rows of a table are about one sentence."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from metricprobe.core.text import digest
from metricprobe.io.tables.decoding import tidy
from metricprobe.io.tables.reader import TextTable

ID_COLUMNS = ["source_id", "seg_id", "id"]
DOCUMENT_COLUMNS = ["doc", "doc_id", "docid", "doc_name", "document_id", "document"]

_WHOLE_NUMBER = re.compile(r"\d*|\d+\.0")


class Texts(NamedTuple):
    """What a row says of its sentence."""

    references: tuple[str, ...]
    source: str
    output: str

    @property
    def sentence(self) -> tuple[tuple[str, ...], str]:
        return self.references, self.source if self.references or self.source else self.output


def id_column(table: TextTable, names: Sequence[str] = ID_COLUMNS) -> str:
    """The first of these columns whose cells vary, or else the first that the table has."""
    present = [name for name in names if name in table]
    return max(present, key=lambda name: len(set(table.cells(name))) > 1, default="")


def ids_in_documents(table: TextTable, name: str) -> list[str]:
    """A column of ids, as `DOCUMENT:ID` if they restart in each document."""
    ids = _plain_ids(table, name)
    if not (column := id_column(table, DOCUMENT_COLUMNS)):
        return ids
    pairs = list(zip(map(tidy, table.cells(column)), ids, strict=True))
    filled = {pair for pair in pairs if all(pair)}
    if len(filled) == len({label for _, label in filled}):
        return ids
    return [label and f"{document}:{label}" for document, label in pairs]


def given_ids(table: TextTable, name: str, rows: Sequence[Texts]) -> list[str]:
    """The file's ids, told apart by their documents or texts where one names several sentences.

    The rows of a template share a `source_id` on purpose, so their texts do not divide it.
    """
    ids, texts = _plain_ids(table, name), [row.references or row.source for row in rows]
    if all(texts) and len(set(zip(ids, texts, strict=True))) == len(set(ids)):
        return ids  # whatever their documents, which may be those that a system retrieved
    ids = ids_in_documents(table, name)
    if name == "source_id" or not _restart(ids, table.get("system"), rows):
        return ids
    sentences = ["".join(row.source.split()) or row.references for row in rows]
    by_id = defaultdict(set)
    for label, sentence in zip(ids, sentences, strict=True):
        by_id[label].add(sentence)
    return [
        f"{label}:{digest(sentence)}" if label and len(by_id[label]) > 1 else label
        for label, sentence in zip(ids, sentences, strict=True)
    ]


def source_ids_of(table: TextTable, references: Sequence[tuple[str, ...]], text: str) -> list[str]:
    """An id that the rows of one sentence share: the file's, or else one made from their texts."""
    rows = list(map(Texts, references, table.paragraphs("source"), table.texts(text)))
    name = id_column(table)
    given = given_ids(table, name, rows)
    by_sentence: dict[Hashable, str] = {}
    for row, label in zip(rows, given, strict=True):
        if label:
            by_sentence.setdefault(row.sentence, label)
    for sentence in {row.sentence for row in rows} - by_sentence.keys():
        by_sentence[sentence] = f"s{digest(sentence)}"
    # An `id` that never repeats numbers the rows, not the sentences.
    numbers_rows = name == "id" and len(set(given)) == len(given)
    return [
        label if label and not numbers_rows else by_sentence[row.sentence]
        for row, label in zip(rows, given, strict=True)
    ]


def _plain_ids(table: TextTable, name: str) -> list[str]:
    ids = table.get(name) if name else [""] * len(table)
    # pandas writes 12 as 12.0 once a column has a gap.
    is_numeric = all(map(_WHOLE_NUMBER.fullmatch, ids))
    return [label.removesuffix(".0") for label in ids] if is_numeric else ids


def _restart(ids: Sequence[str], systems: Sequence[str], rows: Sequence[Texts]) -> bool:
    """Whether two rows with one id have no text in common."""
    first: dict[Hashable, Texts] = {}
    for label, system, row in zip(ids, systems, rows, strict=True):
        # A system may have its own references, such as post-edits, or its own prompt, but not both.
        earlier = first.setdefault(label if row.references and row.source else (label, system), row)
        comparable = (row.references and earlier.references) or (row.source and earlier.source)
        if (
            label
            and comparable
            and not any(a and a == b for a, b in zip(row, earlier, strict=True))
        ):
            return True
    return False
