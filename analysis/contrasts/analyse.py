"""All the statistics of a scored suite."""

import dataclasses

from metricprobe.analysis.contrasts.details import detail_tables
from metricprobe.analysis.contrasts.summary import summarize
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.frames import Record


def analysed(record: Record, resampling: Resampling) -> Record:
    if record.scores.empty:
        return record
    details = {**record.details, **detail_tables(record, resampling)}
    return dataclasses.replace(record, summary=summarize(record, resampling), details=details)
