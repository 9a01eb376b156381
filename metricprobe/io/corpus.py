"""A user's corpus, from one table or from parallel text files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError, notice
from metricprobe.core.types import Corpus, Entry
from metricprobe.io.columns import (
    ID_COLUMNS,
    check_mapping,
    labels_of,
    references_of,
    report_lookalikes,
    report_unused,
    source_ids_of,
)
from metricprobe.io.parallel import read_parallel
from metricprobe.io.tables.quoting import Quoting
from metricprobe.io.tables.reader import TextTable, read_table

_NOTES = ["antecedent", "occupation"]
_COLUMNS = ["candidate", "source", "system", "human", "human_", *ID_COLUMNS, *_NOTES]


def read_corpus(
    spec: str | Path | Mapping[str, Any],
    columns: Mapping[str, str] | None = None,
    *,
    encoding: str | None = None,
    quoting: Quoting | None = None,
) -> Corpus:
    """Read a table, a text file of references, or parallel files by their roles.

    The roles are `reference` (a path or several), `candidate` (a path, several, or paths by
    system), `source`, and `human` (as many as `candidate`). `columns` maps our names to a table's
    headers. `encoding` and `quoting` overrule the reader.
    """
    if isinstance(spec, Mapping):
        if columns:
            raise UserError("Parallel text files have no headers. Leave columns out.")
        return read_parallel(spec, encoding)
    if not isinstance(spec, str | Path):
        raise UserError(
            f"The corpus is {str(spec)[:60]}. Give one file, or parallel files as "
            "{reference: PATH, candidate: PATH}."
        )
    check_mapping(columns, _COLUMNS)
    table = read_table(
        spec, required=["reference"], columns=columns, encoding=encoding, quoting=quoting
    )
    entries = _entries(table)
    report_unused(table, _COLUMNS)
    return Corpus(table.path.stem, entries)


def _entries(table: TextTable) -> tuple[Entry, ...]:
    human = _human_scores(table)
    references = references_of(table)
    ids = source_ids_of(table, references)
    candidates = table.get("candidate")
    sources, systems = table.get("source"), labels_of(table, "system")
    report_lookalikes(table, references, candidates)
    if "candidate" in table:
        empty = [index for index, texts in enumerate(references) if texts and not candidates[index]]
        table.report("rows with an empty candidate", empty)
    notes = {name: table[name] for name in _NOTES if name in table}
    return tuple(
        Entry(
            source_id=ids[index],
            references=texts,
            candidate=candidates[index] if "candidate" in table else None,
            source=sources[index] or None,
            system=systems[index] or None,
            human={name: x for name, scores in human.items() if (x := scores[index]) is not None},
            notes={name: cells[index] for name, cells in notes.items() if cells[index]},
        )
        for index, texts in enumerate(references)
        if texts
    )


def _human_scores(table: TextTable) -> dict[str, list[float | None]]:
    by_dimension = {}
    for name in table.names:
        if name.startswith("human_") and not table.has_numbers(name):
            notice(f"{table.path}: {table.header(name)!r} holds no numbers and is not used.")
        elif name == "human" or name.startswith("human_"):
            scores = by_dimension[name.removeprefix("human_")] = table.numbers(name)
            unrated = [index for index, score in enumerate(scores) if score is None]
            table.report(f"rows without a score under {table.header(name)!r}", unrated)
    return by_dimension
