"""Adds to a run what only a pairwise judge, or `probe=persuasion`, gives."""

import dataclasses

from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.contrasts.pairwise import (
    order_summary,
    pairwise_names,
    positions,
)
from metricprobe.analysis.contrasts.persuasion import (
    attack_tests,
    has_attacks,
    lift_summary,
)
from metricprobe.analysis.items import score_grid
from metricprobe.core.frames import SUMMARY_COLUMNS, Record


def with_judge_results(record: Record) -> Record:
    is_pairwise, is_attacked = bool(pairwise_names(record)), has_attacks(record.suite)
    if not (is_pairwise or is_attacked):
        return record
    grid, summary, details = score_grid(record), record.summary, dict(record.details)
    if is_pairwise:
        summary = stacked([summary, order_summary(record, grid)], SUMMARY_COLUMNS)
        details["positions"] = positions(record, grid)
    if is_attacked:
        summary = stacked([summary, lift_summary(grid)], SUMMARY_COLUMNS)
        details["persuasion"] = attack_tests(grid)
    return dataclasses.replace(record, summary=summary, details=details)
