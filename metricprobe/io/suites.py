"""Ready suites: a user's own, one that we exported, DEMETR and ACES."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from metricprobe.core.errors import UserError, notice, unknown
from metricprobe.core.types import Contrast, Expectation, Segment
from metricprobe.io.columns import (
    check_mapping,
    labels_of,
    references_of,
    report_lookalikes,
    report_unused,
    usable_rows,
    used_columns,
)
from metricprobe.io.decoder_marks import DecoderMarks
from metricprobe.io.demetr import read_demetr
from metricprobe.io.misnamed import with_checked_texts
from metricprobe.io.sentence_ids import DOCUMENT_COLUMNS, ID_COLUMNS, source_ids_of
from metricprobe.io.tables.contents import Content, content_of
from metricprobe.io.tables.decoding import as_path, suffix_of
from metricprobe.io.tables.headers import MissingColumnError, simplify
from metricprobe.io.tables.memory import is_in_memory
from metricprobe.io.tables.quoting import Quoting
from metricprobe.io.tables.reader import TextTable, read_table

_GIVEN = ["good", "bad"]
_EXPORTED = ["a", "b", "references_a", "references_b"]
_DEMETR = ["pert_sent", "pert_check"]
_COLUMNS = ["good", "bad", "source", "phenomenon", "design", "expect", "severity"]
_COLUMNS += [*ID_COLUMNS, *DOCUMENT_COLUMNS]
_ACES_EXTRAS = ["langpair", "annotation", "method"]
_BIAS_LABELS = ["attribute", "group_a", "group_b", "occupation"]


def read_suite(
    path: str | Path | Any,
    columns: Mapping[str, str] | None = None,
    *,
    encoding: str | None = None,
    quoting: Quoting | None = None,
    decoder_marks: DecoderMarks = "keep",
) -> list[Contrast]:
    """Read a suite's file, a run's folder, a folder of DEMETR's files or a table in memory."""
    check_mapping(columns, _COLUMNS)
    if is_in_memory(path):
        given = path
    elif not isinstance(path, str | Path):
        raise UserError("probe=file reads one file or folder. Give it as corpus=PATH.")
    elif os.path.isdir(as_path(path)):  # noqa: PTH112 (Path.is_dir raises on a long name)
        return _read_folder(as_path(path), encoding, decoder_marks)
    else:
        given = content_of(path, encoding)
    refusals = []
    for required in [_GIVEN] if columns else [_GIVEN, _EXPORTED, _DEMETR]:
        try:
            table = read_table(given, required=required, columns=columns, quoting=quoting)
        except MissingColumnError as error:
            refusals.append(error)
            continue
        if not columns and all(name in table for name in _DEMETR):
            if not isinstance(given, Content):
                raise UserError("DEMETR's file names are its phenomena. Give the files' path.")
            return read_demetr([given.path], encoding, decoder_marks)
        if all(name in table for name in _GIVEN):
            table = replace(table, decoder_marks=decoder_marks)
            return _given(with_checked_texts(table, used_columns(table, _COLUMNS), columns or {}))
        # The run that exported a suite has seen to its marks, and a probe may add one on purpose.
        table = replace(table, decoder_marks="keep" if "probe" in table else decoder_marks)
        # Spans count characters, and an edit may be of spacing or Unicode form alone.
        return _exported(replace(table, verbatim=True))
    raise refusals[0]


def _read_folder(folder: Path, encoding: str | None, decoder_marks: DecoderMarks) -> list[Contrast]:
    if (folder / "suite.parquet").is_file():
        return read_suite(folder / "suite.parquet")
    for place in (folder, folder / "dataset"):
        if paths := sorted(p for p in place.glob("[!.]*") if suffix_of(p) in {".json", ".jsonl"}):
            return read_demetr(paths, encoding, decoder_marks)
    raise UserError(f"{folder} holds neither suite.parquet nor DEMETR's files. Give a file.")


def _given(table: TextTable) -> list[Contrast]:
    references = references_of(table, "good")
    ids, labels = source_ids_of(table, references, "good"), _labels(table)
    good, bad, sources = table.texts("good"), table.texts("bad"), table.paragraphs("source")
    kept = usable_rows(table, references, "good")
    same = {i for i in kept if good[i] == bad[i] and labels["expect"][i] == "prefer_a"}
    if len(same) == len(kept):
        raise UserError(f"{table.path}: good and bad are the same in every row. Check the columns.")
    table.report("rows skipped because their good and bad texts are the same", sorted(same))
    kept = [index for index in kept if index not in same]
    table.report(
        "rows with an empty good or bad text", [i for i in kept if not good[i] or not bad[i]]
    )
    report_lookalikes(table, references, good, bad)
    report_unused(table, [*_COLUMNS, *_ACES_EXTRAS])
    return [
        Contrast(
            a=Segment(good[index], references[index], sources[index] or None),
            b=Segment(bad[index], references[index], sources[index] or None),
            probe="file",
            source_id=ids[index],
            **{name: cells[index] for name, cells in labels.items()},
        )
        for index in kept
    ]


def _exported(table: TextTable) -> list[Contrast]:
    a, b = _segments(table, "a"), _segments(table, "b")
    if chosen := Counter(filter(None, table.get("chosen_for"))):
        notice(
            f"A search chose {chosen.total():,} of these {len(table):,} items against "
            f"{', '.join(sorted({n for names in chosen for n in names.split(', ')}))}. They show "
            "whether its failures persist or carry over, and do not rank metrics fairly."
        )
    originals = table["original"] if "original" in table else table.texts("a")
    fields: dict[str, Sequence[Any]] = {
        "a": a,
        "b": b,
        "probe": table.get("probe", "file"),
        "source_id": source_ids_of(table, [segment.references for segment in a], "a"),
        "original": [
            None if text == segment.candidate else text
            for text, segment in zip(originals, a, strict=True)
        ],
        "span": [
            None if start is None or end is None else (int(start), int(end))
            for start, end in zip(
                _numbers(table, "edit_start"), _numbers(table, "edit_end"), strict=True
            )
        ],
        "dose": _numbers(table, "dose"),
        "ungrammatical": [
            word == "true" if word else None
            for word in _choices(table, "ungrammatical", ["", "true", "false"])
        ],
        "stereotype": _choices(table, "stereotype", ["", "a", "b"]),
        **{name: table.get(name) for name in _BIAS_LABELS},
        **_labels(table),
    }
    return [
        Contrast(**{name: cells[index] for name, cells in fields.items()})
        for index in range(len(table))
    ]


def _segments(table: TextTable, side: str) -> list[Segment]:
    columns = table.texts(side), table.references(f"references_{side}"), table.get(f"source_{side}")
    return [
        Segment(text, tuple(filter(None, references)), source or None)
        for text, references, source in zip(*columns, strict=True)
    ]


def _labels(table: TextTable) -> dict[str, Sequence[Any]]:
    phenomena = labels_of(table, "phenomenon", "unlabelled")
    if "all" in phenomena:
        raise UserError(
            f"{table.where(phenomena.index('all'))}: the phenomenon 'all' is our name for all "
            "phenomena pooled. Rename it."
        )
    return {
        "phenomenon": phenomena,
        "design": labels_of(table, "design", "given"),
        "expect": _choices(table, "expect", get_args(Expectation)),
        "severity": labels_of(table, "severity"),
    }


def _choices(table: TextTable, name: str, choices: Sequence[str]) -> list[str]:
    """A column of fixed words, of which the first is the default."""
    words = [simplify(cell) for cell in table.get(name, choices[0])]
    for index, word in enumerate(words):
        if word not in choices:
            raise UserError(f"{table.where(index)}: {unknown(name, word, filter(None, choices))}")
    return words


def _numbers(table: TextTable, name: str) -> Sequence[float | None]:
    return table.numbers(name) if name in table else [None] * len(table)
