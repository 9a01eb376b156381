"""Brings a run of an earlier format up to today's. It adds, and changes no stored value."""

from dataclasses import replace
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.pairwise import pairwise_names, positions
from metricprobe.analysis.contrasts.ranking import ranking_tables
from metricprobe.analysis.contrasts.summary import summarize
from metricprobe.analysis.contrasts.surface import with_baseline
from metricprobe.analysis.items import score_grid
from metricprobe.analysis.labels.selection import agreement_rows, statistic_rows
from metricprobe.analysis.systems.compare import FIRST_COLUMNS
from metricprobe.core.frames import GROUP, SCORER, Record
from metricprobe.core.manifest import Manifest

_FORMAT_1_SCORE: Any = {
    **dict.fromkeys(["takes_blank", "is_pairwise", "is_baseline", "is_own"], False),
    "needs_references": True,
}
_FORMAT_3_COLUMNS: dict[str, dict[str, Any]] = {
    "systems": {"is_ranked": True, "note": ""},
    "left_out": {"withheld": 0},  # their rates left these out, and did not count them as ties
    "severity": {"design": "given"},
}


def migrated(record: Record, version: int) -> Record:
    for step in [_from_format_1, _from_format_2, _from_format_3][version - 1 :]:
        record = step(record)
    return record


def _from_format_1(record: Record) -> Record:
    manifest = _with_defaults(record, language="en")
    manifest["signatures"] = [_FORMAT_1_SCORE | entry for entry in manifest["signatures"]]
    for probe_yield in manifest.get("yields", {}).values():
        probe_yield.setdefault("unbalanced", [])
        probe_yield.setdefault("version", 1)  # no probe had changed yet
    suite = record.suite.assign(ungrammatical=pd.Series(dtype="boolean"))
    record = replace(record, manifest=manifest, suite=suite)
    if (accuracies := statistic_rows(record.summary, "accuracy")).empty or suite.empty:
        return record
    rates = statistic_rows(summarize(score_grid(record)), "discrimination")
    rates = rates.merge(accuracies[[*GROUP, *SCORER]].drop_duplicates())
    return replace(record, summary=pd.concat([record.summary, rates], ignore_index=True))


def _from_format_2(record: Record) -> Record:
    """Every candidate was taken to be correct, and all human scores ran one way."""
    manifest = _with_defaults(record, correct_candidates=True)
    if (manifest["config"].get("task") or {}).get("lower_is_better"):
        manifest["human_signs"] = dict.fromkeys(agreement_rows(record.summary)["phenomenon"], -1)
    details = {
        name: rows.assign(**_FORMAT_3_COLUMNS.get(name, {}))
        for name, rows in record.details.items()
    }
    return replace(record, manifest=manifest, details=details)


def _from_format_3(record: Record) -> Record:
    """A note is known to be a deviation if it kept a figure within tolerance from reproducing."""
    rows = record.findings
    is_close = (rows["ours"] - rows["published"]).abs() <= rows["tolerance"]
    deviations = rows.loc[is_close & (rows["status"] == "differs"), "note"]
    deviation = rows["note"].where(rows["note"].isin(deviations), "")
    details = dict(record.details)
    if "systems" in details:
        details["systems"] = details["systems"].assign(**dict.fromkeys(FIRST_COLUMNS, float("nan")))
    return _with_tests(replace(record, findings=rows.assign(deviation=deviation), details=details))


def _with_tests(record: Record) -> Record:
    """The tables that claims rest on, which format 3 lacks."""
    held = record.details
    added: dict[str, pd.DataFrame] = {}
    if record.suite.empty or record.scores.empty:
        return record
    if "ranking" in held:
        added |= ranking_tables(record, with_baseline(record, score_grid(record)))
    if pairwise_names(record):
        added["positions"] = positions(record, score_grid(record))
    return replace(record, details={**added, **held})


def _with_defaults(record: Record, **keys: object) -> Manifest:
    manifest = record.manifest | {"config": keys | record.manifest["config"]}
    if "combined_from" in manifest:
        manifest["combined_from"] = [keys | config for config in manifest["combined_from"]]
    return manifest
