"""All the statistics of a scored suite."""

import dataclasses

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import blind_spots
from metricprobe.analysis.contrasts.details import severity
from metricprobe.analysis.contrasts.judges import with_judge_results
from metricprobe.analysis.contrasts.ranking import ranking_tables
from metricprobe.analysis.contrasts.summary import summarize
from metricprobe.analysis.contrasts.surface import baseline_grid, with_baseline
from metricprobe.analysis.items import ScoreGrid, score_grid
from metricprobe.analysis.results.catalogue import kinds
from metricprobe.analysis.results.claims.judges import attack_claims, position_claims
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.results.phrasing import joined
from metricprobe.core.frames import Record, has_real_pairs

_RANKING_TABLES = (
    "surface_baseline",
    "ranking",
    "ranked_probes",
    "ranking_tests",
    "ranking_held_out",
)


def analysed(record: Record) -> Record:
    if record.scores.empty:
        return record
    grid = score_grid(record)
    # Drawing costs more than one more score does, so the baseline shares the metrics' draws.
    widened = with_baseline(record, grid)
    rows = summarize(widened)
    is_own = rows["metric"].isin(grid.scorers["metric"])
    summary, baseline = (rows[side].reset_index(drop=True) for side in (is_own, ~is_own))
    details = {**record.details, **detail_tables(grid)}
    if has_real_pairs(record.suite):  # Their card shows the baseline by severity too.
        details["severity"] = severity(widened)
    record = with_judge_results(dataclasses.replace(record, summary=summary, details=details))
    if said := _on_judges(record):
        record = dataclasses.replace(record, manifest=record.manifest | {"statements": said})
    record = dataclasses.replace(
        record, details={**record.details, "blind_spots": blind_spots(record)}
    )
    return ranked(record) if baseline.empty else _with_ranking(record, widened, baseline)


def _on_judges(record: Record) -> list[str]:
    """Their claims as `manifest["statements"]`, one for each judge and question."""
    wordings = {"positions": position_claims, "persuasion": attack_claims}
    return [
        joined(claim.statement, claim.evidence)
        for name, claims in wordings.items()
        if name in record.details
        for claim in claims(record.details[name], View.of(record).with_every_layer())
    ]


def detail_tables(grid: ScoreGrid) -> dict[str, pd.DataFrame]:
    tables = {name: kind.compute(grid) for name, kind in kinds().items() if kind.compute}
    return {name: table.reset_index(drop=True) for name, table in tables.items() if len(table)}


def ranked(record: Record) -> Record:
    """With the surface baseline and the ranking made anew, from the summary as it now stands."""
    if record.suite.empty or record.scores.empty:
        return record
    grid = score_grid(record)
    baseline = summarize(baseline_grid(record, grid))
    return _with_ranking(record, with_baseline(record, grid), baseline)


def _with_ranking(record: Record, grid: ScoreGrid, baseline: pd.DataFrame) -> Record:
    details = {name: own for name, own in record.details.items() if name not in _RANKING_TABLES}
    if len(baseline):
        details["surface_baseline"] = baseline
    record = dataclasses.replace(record, details=details)
    return dataclasses.replace(record, details=details | ranking_tables(record, grid))
