"""Columns whose header promises texts while their cells hold something else."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from metricprobe.core.errors import UserError
from metricprobe.core.text import folded_words
from metricprobe.io.prose import is_prose, sentence_share
from metricprobe.io.tables.lists import opens_list, texts_in
from metricprobe.io.tables.reader import TextTable

_OUTPUTS = ["candidate", "good", "bad"]
# These hold sentences beside short answers, and are neither outputs nor references.
_INPUTS = {"question", "query", "prompt", "instruction", "input", "context", "passage"}


def with_checked_texts(table: TextTable, used: Container[str], mapped: Container[str]) -> TextTable:
    """The table without a `source` that only says where a row came from, as in "reddit".

    Labels or lists in the place of outputs or references are refused. A column that the user
    `mapped` is taken at their word.
    """
    names = [name for name in (*_OUTPUTS, "reference", "source") if name in table]
    texts = {name: table.cells(name) for name in names}
    prose = [cells for cells in texts.values() if is_prose(cells)]
    for name, cells in texts.items():
        if name in mapped:
            continue
        if name in _OUTPUTS:
            _refuse_lists(table, name, cells)
        if not prose or sentence_share(cells) > 0.1:
            continue
        if name != "source":
            _refuse_labels(table, name, texts, used)
        elif any(cells) and all(2 * len(set(cells)) < len(set(other)) for other in prose):
            table = replace(table, names=[f"{n} (labels)" if n == name else n for n in table.names])
    return table


def _refuse_lists(table: TextTable, name: str, cells: Sequence[str]) -> None:
    filled = [cell for cell in cells if cell]
    if filled and all(opens_list(c) and texts_in(str(c), expect_list=True) for c in filled):
        raise UserError(
            f"{table.where(cells.index(filled[0]))}, column {table.header(name)!r}: "
            f"{filled[0][:40]!r} is a list, not one text. Join its tokens into a text. If brackets "
            f"and quote marks are part of the output, say so with columns.{name}=HEADER."
        )


def _refuse_labels(
    table: TextTable, name: str, texts: Mapping[str, Sequence[str]], used: Container[str]
) -> None:
    """Short answers share words with the other texts of their rows, and labels do not."""
    rivals = [
        header
        for position, (other, header) in enumerate(zip(table.names, table.headers, strict=True))
        if other not in used and other not in _INPUTS
        if is_prose([row.cells[position] for row in table.rows])
    ]
    if not rivals or not any(texts[name]):
        return
    rows = zip(
        texts[name], *(cells for other, cells in texts.items() if other != name), strict=True
    )
    shared = sum(not _words(own).isdisjoint(_words(" ".join(others))) for own, *others in rows)
    if shared < 0.1 * len(table):
        header, label = table.header(name), next(filter(None, texts[name]))
        raise UserError(
            f"{table.path}: the column {header!r} would be read as the {name}, but holds labels "
            f"such as {label[:30]!r}, while {rivals[0]!r} holds sentences. Choose with "
            f'columns.{name}="{rivals[0]}" or columns.{name}="{header}".'
        )


def _words(text: str) -> set[str]:
    return {word for word in folded_words(text) if word[0].isalnum()}
