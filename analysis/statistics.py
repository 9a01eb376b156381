"""All the statistics of a scored suite."""

import dataclasses

from metricprobe.analysis.details import detail_tables
from metricprobe.analysis.resampling import Resampling
from metricprobe.analysis.summary import summarize
from metricprobe.core.frames import Record


def analysed(record: Record, resampling: Resampling) -> Record:
    if record.scores.empty:
        return record
    details = {**record.details, **detail_tables(record, resampling)}
    return dataclasses.replace(record, summary=summarize(record, resampling), details=details)
