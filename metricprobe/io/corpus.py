"""A user's corpus, from a table, parallel files or one of the field's formats."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError, notice
from metricprobe.core.types import Corpus, Entry
from metricprobe.io.columns import (
    check_mapping,
    references_of,
    report_lookalikes,
    report_unused,
    systems_of,
    usable_rows,
    used_columns,
)
from metricprobe.io.decoder_marks import DecoderMarks
from metricprobe.io.error_weights import Weights, require_weights, weighed
from metricprobe.io.marked_errors import ERROR_COLUMNS, errors_by_row, without_error_marks
from metricprobe.io.misnamed import with_checked_texts
from metricprobe.io.mqm import is_mqm, mqm_entries
from metricprobe.io.mt_metrics_eval import read_test_set
from metricprobe.io.parallel import read_parallel
from metricprobe.io.parallel_files import ParallelOptions
from metricprobe.io.ratings import one_for_each_output
from metricprobe.io.sentence_ids import DOCUMENT_COLUMNS, ID_COLUMNS, source_ids_of
from metricprobe.io.tables.contents import content_of
from metricprobe.io.tables.decoding import as_path, without_gz
from metricprobe.io.tables.headers import MissingColumnError
from metricprobe.io.tables.memory import is_in_memory
from metricprobe.io.tables.quoting import Quoting
from metricprobe.io.tables.reader import TextTable, read_table

_NOTES = ["antecedent", "occupation", "wrong_candidate", "genre", "rewording"]
_COLUMNS = ["candidate", "source", "system", "rater", "human", "human_", *_NOTES]
_COLUMNS += [*ID_COLUMNS, *DOCUMENT_COLUMNS]
_MQM_HEADER = re.compile(r"system\t[\w\t]*\ttarget\t[\w\t]*severity\b")


def read_corpus(
    spec: str | Path | Mapping[str, Any] | Any,
    columns: Mapping[str, str] | None = None,
    *,
    encoding: str | None = None,
    quoting: Quoting | None = None,
    language_pair: str | None = None,
    reference_system: str | None = None,
    decoder_marks: DecoderMarks = "keep",
    error_weights: Weights = None,
) -> Corpus:
    """Read a file, a table in memory, an mt-metrics-eval folder, or parallel files by role.

    The roles are `reference` (a path or several), `candidate` (a path, several, or paths by
    system), `source`, and `human` (as many as `candidate`). `columns` maps our names to a table's
    headers. `encoding` and `quoting` overrule the reader.
    """
    check_mapping(columns, [*_COLUMNS, *ERROR_COLUMNS])
    # Path.is_dir raises on a name that is too long.
    if isinstance(spec, str | Path) and os.path.isdir(as_path(spec)):  # noqa: PTH112
        folder = as_path(spec)
        corpus = read_test_set(folder, language_pair, reference_system, encoding, decoder_marks)
        return weighed(corpus, error_weights)
    if language_pair is not None:
        raise UserError("Only an mt-metrics-eval folder has a language_pair. Leave it out.")
    if is_in_memory(spec):
        return _from_table(spec, columns, None, reference_system, decoder_marks, error_weights)
    options = ParallelOptions(columns or {}, encoding, quoting, reference_system, decoder_marks)
    if isinstance(spec, Mapping):
        return read_parallel(spec, options)
    if not isinstance(spec, str | Path):
        raise UserError(
            f"The corpus is {str(spec)[:60]}. Give one file, or parallel files as "
            "{reference: PATH, candidate: PATH}."
        )
    content = content_of(spec, encoding)
    if content.is_markup:
        return read_parallel({"reference": spec}, options)
    if isinstance(content.data, str) and _MQM_HEADER.match(content.data):
        quoting = quoting or "none"  # Google's files join their cells with tabs.
    return _from_table(content, columns, quoting, reference_system, decoder_marks, error_weights)


def _from_table(
    given: Any,
    columns: Mapping[str, str] | None,
    quoting: Quoting | None,
    reference_system: str | None,
    decoder_marks: DecoderMarks,
    error_weights: Weights,
) -> Corpus:
    table = replace(_table(given, columns, quoting), decoder_marks=decoder_marks)
    table = with_checked_texts(table, used_columns(table, _COLUMNS), columns or {})
    name = without_gz(table.path).stem
    has_output = "candidate" in table or "target" in table
    errors = errors_by_row(table) if "severity" in table and has_output else {}
    if "severity" in table:
        table = without_error_marks(table)
    if is_mqm(table) or ("reference" not in table and "system" in table and "severity" in table):
        corpus = weighed(Corpus(name, mqm_entries(table, errors, reference_system)), error_weights)
        require_weights(corpus.entries)
        return corpus
    if reference_system is not None:
        raise UserError(f"{table.path} is no file of MQM errors. Leave reference_system out.")
    errors = errors if "category" in table and "candidate" in table else {}
    entries = one_for_each_output(table, _entries(table), errors)
    report_unused(table, [*_COLUMNS, *ERROR_COLUMNS] if errors else _COLUMNS)
    rated = (column for column in table.names if column.partition("_")[0] == "human")
    headers = {column.removeprefix("human_"): table.header(column) for column in rated}
    return weighed(Corpus(name, entries, human_headers=headers), error_weights)


def _table(given: Any, columns: Mapping[str, str] | None, quoting: Quoting | None) -> TextTable:
    """A table of references, or else one of MQM errors, or else one of candidates."""
    refusals = []
    mqm = [["system", text, "severity"] for text in ("target", "candidate")]
    for required in (["reference"], *mqm, ["candidate"]):
        try:
            return read_table(given, required=required, columns=columns, quoting=quoting)
        except MissingColumnError as error:
            refusals.append(error)
    raise MissingColumnError(
        f"{refusals[0]} If there are no references, name the texts with columns.candidate=HEADER "
        "columns.source=HEADER."
    )


def _entries(table: TextTable) -> dict[int, Entry]:
    """By the index of their row."""
    human = _human_scores(table)
    references = references_of(table, "candidate")
    kept = usable_rows(table, references, "candidate")
    ids = source_ids_of(table, references, "candidate")
    candidates, sources = table.texts("candidate"), table.paragraphs("source")
    systems = systems_of(table, ids, [index for index in kept if candidates[index]])
    report_lookalikes(table, references, candidates)
    if "candidate" in table:
        table.report("rows with an empty candidate", [i for i in kept if not candidates[i]])
    notes = {name: table.texts(name) for name in _NOTES if name in table}
    return {
        index: Entry(
            source_id=ids[index],
            references=references[index],
            candidate=candidates[index] if "candidate" in table else None,
            source=sources[index] or None,
            system=systems[index] or None,
            human={name: x for name, scores in human.items() if (x := scores[index]) is not None},
            notes={name: cells[index] for name, cells in notes.items() if cells[index]},
        )
        for index in kept
    }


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
