"""A run on the terminal: its main results in 60 lines, or every table on request."""

import dataclasses
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from rich.text import Text

from metricprobe.analysis.contrasts.blind_spots import spots_of
from metricprobe.analysis.contrasts.failures import worst_failures
from metricprobe.analysis.contrasts.statements import other_statements, remarks
from metricprobe.analysis.labels.excerpts import around_differences
from metricprobe.analysis.labels.naming import (
    all_signatures,
    printed_label,
)
from metricprobe.analysis.labels.typography import named_or_counted
from metricprobe.analysis.results import catalogue
from metricprobe.analysis.results.digest import digest
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.results.kinds.changes import failure_label, lead, telling_failures
from metricprobe.analysis.results.layer_curves import layer_curves
from metricprobe.analysis.tables.spots import spot_tables
from metricprobe.analysis.tables.table import Table
from metricprobe.cli.console import Lines, lines_of, print_lines, screen_width
from metricprobe.cli.table import shortened_lines, table_lines
from metricprobe.core.frames import Record

MOST_LINES = 60
_MOST_SIGNATURE_LINES = 8
_FAILURES_SHOWN, _NEW_FAILURES_IN_BRIEF = 3, 2
_FEW_PROBES, _MOST_CURVES = 2, 3
_LABEL_WIDTH, _TEXT_LINES = 17, 3


def show_all(record: Record) -> None:
    view = digest(record)
    tables = list(map(table_lines, _without_repeated_notes(catalogue.tables(view))))
    blocks = [
        _opening(record, list(_probes(record))),
        _answer(record),
        _curves(record),
        *tables[:1],
        *_new_failures(record, _FAILURES_SHOWN),
        *tables[1:],
        *_spots(record),
        _failures(record, _FAILURES_SHOWN),
        _signatures(record),
        *map(lines_of, other_statements(record)),
    ]
    _print(blocks)


def show_brief(record: Record, *, reserved: int) -> None:
    """The first table, and then whatever else fits. `reserved` lines are for the caller."""
    view = digest(record, is_brief=True)
    tables = list(_without_repeated_notes(catalogue.tables(view)))
    blocks = [_opening(record, _sizes(record)), _answer(record), _curves(record)]
    signatures = _signatures(record)
    ending = [signatures] if len(signatures) <= _MOST_SIGNATURE_LINES else []
    ending.append(lines_of("terminal=full prints every table.", "dim"))

    def room() -> int:
        return MOST_LINES - reserved - sum(len(own) + 1 for own in [*blocks, *ending] if own)

    if tables:
        blocks.append(shortened_lines(tables[0], room()))
    for block in _by_importance(record, tables[1:]):
        if len(block) <= room():
            blocks.append(block)
    _print([*blocks, *ending])


def _answer(record: Record) -> Lines:
    said = (claim.statement for claim in catalogue.claims(record) if claim.statement)
    return [line for statement in said for line in lines_of(statement, "bold")]


def _curves(record: Record) -> Lines:
    lines = []
    for curve in islice(layer_curves(record), _MOST_CURVES):
        points = (f"L{layer}={value:.1f}" for layer, value in curve.percents.items())
        lines += lines_of(f"{curve.title}: {', '.join(points)}")
    return lines


def _spots(record: Record) -> list[Lines]:
    """Those of the page, for the same scores and in the same order."""
    if record.suite.empty or record.scores.empty or len(record.findings):
        return []
    found, key = spots_of(record), View.of(record).key
    return [*map(table_lines, spot_tables(found, key)), _shared(remarks(record, found, key))]


def _by_importance(record: Record, tables: Iterable[Table]) -> Iterator[Lines]:
    yield from _new_failures(record, _NEW_FAILURES_IN_BRIEF)
    yield from map(lines_of, other_statements(record))
    yield from _spots(record)
    yield _failures(record, 1)
    yield from (table_lines(table) for table in tables if len(table.rows) < MOST_LINES)


def _shared(said: Mapping[str, list[str]]) -> Lines:
    """Each remark once, after the scores that it is about."""
    subjects: dict[str, list[str]] = {}
    for score, own in said.items():
        for remark in own:
            subjects.setdefault(remark, []).append(score)
    texts = (
        f"{'Each of ' if len(scores) > 1 else ''}{named_or_counted(scores, 6, 'scores')} {remark}"
        for remark, scores in subjects.items()
    )
    return [line for text in texts for line in lines_of(text)]


def _print(blocks: Iterable[Lines]) -> None:
    print_lines([line for block in blocks if block for line in [Text(), *block]][1:])


def _without_repeated_notes(tables: Iterable[Table]) -> Iterator[Table]:
    said: list[str] = []
    for table in tables:
        is_said = any(table.note in note for note in said)
        yield dataclasses.replace(table, note="") if is_said else table
        said.append(table.note)


def _opening(record: Record, sizes: list[str]) -> Lines:
    flags = ", ".join(f"{flag} {n:,}" for flag, n in record.manifest.get("flag_counts", {}).items())
    texts = [*sizes, f"Flags: {flags}"] if flags else sizes
    return [line for text in texts for line in lines_of(text)[:3]]


def _sizes(record: Record) -> list[str]:
    suite, probes = record.suite, list(_probes(record))
    if len(probes) <= _FEW_PROBES:
        return probes
    sentences = suite["source_id"].nunique()
    return [f"{len(probes)} probes: {len(suite):,} contrasts from {sentences:,} sentences"]


def _probes(record: Record) -> Iterator[str]:
    for probe, items in record.suite.groupby("probe", sort=False):
        size = f"{len(items):,} contrasts from {items['source_id'].nunique():,} sentences"
        if reasons := record.manifest.get("abstentions", {}).get(str(probe)):
            size += f"; {sum(reasons.values()):,} abstentions (reasons in manifest.json)"
        yield f"{printed_label(probe)}: {size}"


def _failures(record: Record, most: int) -> Lines:
    if record.suite.empty or record.scores.empty:
        return []
    lines = []
    for item in worst_failures(record).head(most).to_dict("records"):
        good, bad = ("correct", "wrong") if item["expect"] == "prefer_a" else ("first", "second")
        labels = ", ".join(printed_label(item[name]) for name in ("probe", "phenomenon", "design"))
        lines += lines_of(f"Worst failure of {item['score']}: {labels}", "bold")
        lines += _pair(item, f"{good} {item['score_a']:.4g}", f"{bad} {item['score_b']:.4g}")
    return lines


def _new_failures(record: Record, most: int) -> Iterator[Lines]:
    if not len(failures := record.details.get("new_failures", record.suite.head(0))):
        return
    changes = record.details["changes"]
    rows = telling_failures(failures, changes)
    for count, row in enumerate(rows.head(most).to_dict("records"), 1):
        title = f"Newly failing pair {count} of {len(rows):,}: {failure_label(row, changes)}"
        lines = [*lines_of(title, "bold"), *_pair(row, "correct", "wrong")]
        leads = f"{lead(row, 'before')} before, {lead(row, 'after')} after"
        yield [*lines, *_text("correct leads by", leads)]


def _pair(item: Mapping[Any, Any], label_a: str, label_b: str) -> Lines:
    """Long texts are shortened where they agree, so that the edit is what is left."""
    room = int(0.8 * _TEXT_LINES * (screen_width() - _LABEL_WIDTH - 3))  # wrapping wastes the rest
    references = [around_differences(own, item["b"], room)[0] for own in item["references_a"]]
    a, b = around_differences(item["a"], item["b"], room)
    lines = _text("reference", " | ".join(references)) if references else []
    return [*lines, *_text(label_a, a), *_text(label_b, b)]


def _text(label: str, text: str) -> Lines:
    indent = f"  {label:<{_LABEL_WIDTH}} "
    return lines_of(
        textwrap.fill(
            text or '""',
            screen_width(),
            initial_indent=indent,
            subsequent_indent=" " * len(indent),
            max_lines=_TEXT_LINES,
        )
    )


def _signatures(record: Record) -> Lines:
    lines = [line for own in all_signatures(record) for line in lines_of(_between_fields(own))]
    return lines and [*lines_of("Signatures", "bold"), *lines]


def _between_fields(signature: str) -> str:
    name, *fields = signature.split("|")
    lines = [name]
    for field in fields:
        if len(lines[-1]) + len(field) >= screen_width():
            lines.append("  ")
        lines[-1] += f"|{field}"
    return "\n".join(lines)
