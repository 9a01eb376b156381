"""A run on one screen or a few: results, the worst failures, signatures."""

import textwrap
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.failures import ranked_failures
from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import folded_signatures, leading_scores, scorer_labels
from metricprobe.analysis.labels.selection import filled_columns
from metricprobe.cli.console import print_table, say, screen_width
from metricprobe.cli.summary import show_summary
from metricprobe.core.frames import Record

_FAILURES_SHOWN, _ROWS_SHOWN, _FEW_PROBES = 3, 200, 3
_TOO_DETAILED = [
    "encoder",
    "n_sources",
    "n_shared",
    "baseline",
    "difference_low",
    "difference_high",
    "p",
    "selection_value",
]


def show(record: Record) -> None:
    """`shown` in the manifest names detail tables to print, and `statements` holds sentences."""
    manifest = record.manifest
    if len(record.suite):
        _show_suite(record)
    if len(record.summary) and record.findings.empty:
        few = record.summary["probe"].nunique() <= _FEW_PROBES
        show_summary(
            leading_scores(record.summary) if len(record.suite) else record.summary,
            by_phenomenon=few,
        )
    if len(record.suite) and len(record.scores):
        _show_failures(record)
    if len(record.findings):
        title = "published beside ours" if record.findings["published"].count() else "findings"
        _show_frame(title, _findings_table(record.findings))
        for note in filter(None, record.findings["note"].dropna().unique()):
            say(f"Note: {note}", wrap=True)
    for name in dict.fromkeys([*manifest.get("shown", []), "layer_choice"]):
        if name in record.details:
            _show_frame(name.replace("_", " "), record.details[name])
    _show_signatures(manifest)
    for statement in manifest.get("statements", []):
        say(f"\n{statement}", wrap=True)


def _findings_table(findings: pd.DataFrame) -> pd.DataFrame:
    status = findings["status"].mask(findings["published"].isna(), "")
    columns = ["finding", "published", "ours", "ci_low", "ci_high", "n", "status"]
    return findings.assign(status=status)[columns]


def _show_suite(record: Record) -> None:
    for probe, items in record.suite.groupby("probe", sort=False):
        line = f"{probe}: {len(items):,} contrasts from {items['source_id'].nunique():,} sources"
        if reasons := record.manifest.get("abstentions", {}).get(probe):
            line += f"; {sum(reasons.values()):,} abstentions (reasons in manifest.json)"
        say(line, wrap=True)


def _show_failures(record: Record) -> None:
    items = leading_scores(scored_items(record))
    failures = ranked_failures(
        items.assign(score=scorer_labels(items)), record.manifest["config"].get("tie_tolerance", 0)
    )
    varied = failures.drop_duplicates("metric").head(_FAILURES_SHOWN)
    if len(varied):
        say("\nWorst failures", "bold")
    for item in varied.to_dict("records"):
        good, bad = ("correct", "wrong") if item["expect"] == "prefer_a" else ("one", "its equal")
        say(f"{item['score']}: {item['probe']}, {item['phenomenon']}, {item['design']}", wrap=True)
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


def _show_frame(title: str, frame: pd.DataFrame) -> None:
    if "metric" in frame:
        frame = leading_scores(frame)
        labels = scorer_labels(frame.assign(layer=0))  # the layer has a column of its own
        frame = frame.assign(metric=labels).drop(columns=_TOO_DETAILED, errors="ignore")
    if "statistic" in frame and frame["statistic"].nunique() == 1:
        frame = frame.rename(columns={"value": frame["statistic"].iloc[0]}).drop(
            columns="statistic"
        )
    say(f"\n{title[:1].upper()}{title[1:]}", "bold")
    frame = filled_columns(frame)
    frame = frame.astype({name: "Int64" for name in ("n", "count") if name in frame})
    if {"ci_low", "ci_high"} <= set(frame):
        bounds = zip(frame["ci_low"], frame["ci_high"], strict=True)
        intervals = [
            "" if pd.isna(low) else f"[{_number(low)}, {_number(high)}]" for low, high in bounds
        ]
        frame = (
            frame.assign(ci_low=intervals)
            .drop(columns="ci_high")
            .rename(columns={"ci_low": "95% interval"})
        )
    print_table(
        list(frame.columns),
        [list(map(_number, row)) for row in frame.head(_ROWS_SHOWN).itertuples(index=False)],
    )
    if len(frame) > _ROWS_SHOWN:
        say(f"... and {len(frame) - _ROWS_SHOWN:,} more rows in the run's folder")


def _number(value: Any) -> str:
    if pd.isna(value):
        return ""
    if not isinstance(value, float):
        return str(value)
    size = abs(value)
    return format(value, ".2f" if size >= 1 or not size else ".4f" if size >= 0.001 else ".1e")


def _show_signatures(manifest: dict[str, Any]) -> None:
    signatures = [
        *folded_signatures(manifest["signatures"]),
        *manifest.get("corpus_signatures", []),
    ]
    if signatures:
        say("\nSignatures", "bold")
    for signature in dict.fromkeys(signatures):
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
