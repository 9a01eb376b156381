"""Shows and clears the cache."""

from dataclasses import dataclass

import pandas as pd

from metricprobe.core.frames import Record
from metricprobe.engine import score_cache as cache
from metricprobe.engine.job import Job
from metricprobe.io.locations import cache_root
from metricprobe.tasks.base import Task


@dataclass(frozen=True, kw_only=True)
class InspectCache(Task):
    clear: bool = False

    is_saved = False

    @property
    def advice(self) -> str:
        return f"The cache is in {cache_root()}. task.clear=true removes all but the downloads."

    def __call__(self, job: Job) -> Record:
        if self.clear:
            cache.clear()
        sizes = [
            (section, f"{size / 1e6:.1f} MB") for section, size in cache.section_sizes().items()
        ]
        return job.record(details={"cache": pd.DataFrame(sizes, columns=["part", "size"])})
