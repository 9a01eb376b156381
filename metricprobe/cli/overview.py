"""A run on the terminal: its main results in 60 lines, or every table on request."""

import dataclasses
import textwrap
from collections.abc import Iterable, Iterator, Mapping

from rich.text import Text

from metricprobe.analysis.contrasts.blind_spots import blind_spots
from metricprobe.analysis.contrasts.failures import worst_failures
from metricprobe.analysis.contrasts.statements import remarks, statements
from metricprobe.analysis.labels.naming import (
    all_signatures,
    printed_label,
    printed_scorers,
    run_scorers,
)
from metricprobe.analysis.labels.typography import named_or_counted
from metricprobe.analysis.results import catalogue
from metricprobe.analysis.results.digest import digest
from metricprobe.analysis.results.kinds.changes import failure_label, lead, telling_failures
from metricprobe.analysis.tables.spots import spot_tables
from metricprobe.analysis.tables.table import Table
from metricprobe.cli.console import Lines, lines_of, print_lines, screen_width
from metricprobe.cli.table import shortened_lines, table_lines
from metricprobe.core.frames import Record
from metricprobe.core.sentences import where_they_differ

MOST_LINES = 60
_MOST_SIGNATURE_LINES = 8
_FAILURES_SHOWN, _NEW_FAILURES_IN_BRIEF = 3, 2
_FEW_PROBES = 2


def show_all(record: Record) -> None:
    view, said = digest(record), record.manifest.get("statements", [])
    tables = list(map(table_lines, _without_repeated_notes(catalogue.tables(view))))
    blocks = [
        _opening(record, list(_probes(record))),
        _answer(record),
        *tables[:1],
        *_new_failures(record, _FAILURES_SHOWN),
        *tables[1:],
        _failures(record, _FAILURES_SHOWN),
        _signatures(record),
        *map(lines_of, said),
    ]
    _print(blocks)


def show_brief(record: Record, *, reserved: int) -> None:
    """The first table, and then whatever else fits. `reserved` lines are for the caller."""
    view = digest(record, is_brief=True)
    tables = list(_without_repeated_notes(catalogue.tables(view)))
    blocks = [_opening(record, _sizes(record)), _answer(record)]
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


def _by_importance(record: Record, tables: Iterable[Table]) -> Iterator[Lines]:
    said = record.manifest.get("statements", [])
    spots: list[Lines] = []
    if len(record.suite) and len(record.scores) and record.findings.empty:
        found = record.details.get("blind_spots")
        if found is None or "run" in found:
            found = blind_spots(record)
        tabled = statements(record, found) if said else []
        said = [statement for statement in said if statement not in tabled]
        key = printed_scorers(run_scorers(record))
        spots = [*map(table_lines, spot_tables(found, key)), _shared(remarks(record, found, key))]
    yield from _new_failures(record, _NEW_FAILURES_IN_BRIEF)
    yield from map(lines_of, said)
    yield from spots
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
        if len(item["references_a"]):
            lines += _text("reference", " | ".join(item["references_a"]))
        a, b = where_they_differ(item["a"], item["b"])
        lines += _text(f"{good} {item['score_a']:.4g}", a)
        lines += _text(f"{bad} {item['score_b']:.4g}", b)
    return lines


def _new_failures(record: Record, most: int) -> Iterator[Lines]:
    if not len(failures := record.details.get("new_failures", record.suite.head(0))):
        return
    changes = record.details["changes"]
    rows = telling_failures(failures, changes)
    for count, row in enumerate(rows.head(most).to_dict("records"), 1):
        title = f"Newly failing pair {count} of {len(rows):,}: {failure_label(row, changes)}"
        lines = lines_of(title, "bold")
        if len(row["references_a"]):
            lines += _text("reference", " | ".join(row["references_a"]))
        a, b = where_they_differ(row["a"], row["b"])
        leads = f"{lead(row, 'before')} before, {lead(row, 'after')} after"
        yield [*lines, *_text("correct", a), *_text("wrong", b), *_text("correct leads by", leads)]


def _text(label: str, text: str) -> Lines:
    indent = f"  {label:<17} "
    return lines_of(
        textwrap.fill(
            text or '""',
            screen_width(),
            initial_indent=indent,
            subsequent_indent=" " * len(indent),
            max_lines=3,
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
