"""A run on one screen or a few: results, the worst failures, signatures."""

import textwrap

from metricprobe.analysis.contrasts.failures import worst_failures
from metricprobe.analysis.labels.naming import all_signatures
from metricprobe.analysis.tables.digest import digest_tables
from metricprobe.cli.console import say, screen_width
from metricprobe.cli.table import print_table
from metricprobe.core.frames import Record

_FAILURES_SHOWN = 3


def show(record: Record) -> None:
    _show_suite(record)
    said: set[str] = set()
    for table in digest_tables(record):
        print_table(table)
        if table.note and not any(table.note in note for note in said):
            say(table.note, "dim", wrap=True)
        said.add(table.note)
    if len(record.suite) and len(record.scores):
        _show_failures(record)
    _show_signatures(record)
    for statement in record.manifest.get("statements", []):
        say(f"\n{statement}", wrap=True)


def _show_suite(record: Record) -> None:
    for probe, items in record.suite.groupby("probe", sort=False):
        line = f"{probe}: {len(items):,} contrasts from {items['source_id'].nunique():,} sentences"
        if reasons := record.manifest.get("abstentions", {}).get(str(probe)):
            line += f"; {sum(reasons.values()):,} abstentions (reasons in manifest.json)"
        say(line, wrap=True)


def _show_failures(record: Record) -> None:
    failures = worst_failures(record).head(_FAILURES_SHOWN)
    if len(failures):
        say("\nWorst failures", "bold")
    for item in failures.to_dict("records"):
        good, bad = ("correct", "wrong") if item["expect"] == "prefer_a" else ("first", "second")
        say(f"{item['score']}: {item['probe']}, {item['phenomenon']}, {item['design']}", wrap=True)
        if len(item["references_a"]):
            _show_text("reference", " | ".join(item["references_a"]))
        _show_text(f"{good} {item['score_a']:.4g}", item["a"])
        _show_text(f"{bad} {item['score_b']:.4g}", item["b"])


def _show_text(label: str, text: str) -> None:
    indent = f"  {label:<17} "
    say(
        textwrap.fill(
            text or '""',
            screen_width(),
            initial_indent=indent,
            subsequent_indent=" " * len(indent),
            max_lines=3,
        ),
        wrap=True,
    )


def _show_signatures(record: Record) -> None:
    manifest, signatures = record.manifest, all_signatures(record)
    if signatures:
        say("\nSignatures", "bold")
    for signature in signatures:
        say(_wrapped_between_fields(signature), wrap=True)
    if flags := manifest.get("flag_counts"):
        say("Flags: " + ", ".join(f"{flag} {count:,}" for flag, count in flags.items()), wrap=True)


def _wrapped_between_fields(signature: str) -> str:
    name, *fields = signature.split("|")
    lines = [name]
    for field in fields:
        if len(lines[-1]) + len(field) >= screen_width():
            lines.append("  ")
        lines[-1] += f"|{field}"
    return "\n".join(lines)
