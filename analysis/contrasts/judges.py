"""Adds to a run what only a pairwise judge, or `probe=persuasion`, gives."""

import dataclasses

from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.contrasts.pairwise import (
    order_summary,
    pairwise_names,
    position_statements,
)
from metricprobe.analysis.contrasts.persuasion import (
    attack_tests,
    has_attacks,
    lift_summary,
    persuasion_statements,
)
from metricprobe.analysis.items import score_grid
from metricprobe.core.frames import SUMMARY_COLUMNS, Record


def with_judge_results(record: Record) -> Record:
    is_pairwise, is_attacked = bool(pairwise_names(record)), has_attacks(record.suite)
    if not (is_pairwise or is_attacked):
        return record
    grid, summary, details = score_grid(record), record.summary, dict(record.details)
    statements: list[str] = []
    if is_pairwise:
        summary = stacked([summary, order_summary(record, grid)], SUMMARY_COLUMNS)
        statements += position_statements(record, grid)
    if is_attacked:
        summary = stacked([summary, lift_summary(grid)], SUMMARY_COLUMNS)
        details["persuasion"] = attack_tests(grid)
        statements += persuasion_statements(details["persuasion"], summary)
    manifest = record.manifest | {"statements": statements}
    return dataclasses.replace(record, manifest=manifest, summary=summary, details=details)
