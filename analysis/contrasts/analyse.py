"""All the statistics of a scored suite."""

import dataclasses

from metricprobe.analysis.contrasts.details import detail_tables
from metricprobe.analysis.contrasts.judges import with_judge_results
from metricprobe.analysis.contrasts.ranking import ranking_tables
from metricprobe.analysis.contrasts.summary import summarize, summarize_grid
from metricprobe.analysis.contrasts.surface import baseline_grid
from metricprobe.analysis.items import score_grid
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.frames import Record

_RANKING_TABLES = ("surface_baseline", "ranking", "ranked_probes")


def analysed(record: Record, resampling: Resampling) -> Record:
    if record.scores.empty:
        return record
    details = {**record.details, **detail_tables(record, resampling)}
    summary = summarize(record, resampling)
    record = dataclasses.replace(record, summary=summary, details=details)
    return ranked(with_judge_results(record, resampling), resampling)


def ranked(record: Record, resampling: Resampling) -> Record:
    """With the surface baseline and the ranking made anew, from the summary as it now stands."""
    if record.suite.empty or record.scores.empty:
        return record
    grid = score_grid(record)
    details = {name: own for name, own in record.details.items() if name not in _RANKING_TABLES}
    if len(baseline := summarize_grid(baseline_grid(record, grid), resampling)):
        details["surface_baseline"] = baseline
    record = dataclasses.replace(record, details=details)
    return dataclasses.replace(record, details=details | ranking_tables(record, grid, resampling))
