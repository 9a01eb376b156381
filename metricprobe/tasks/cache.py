"""Shows and clears the cache."""

from dataclasses import dataclass

import pandas as pd

from metricprobe.core.errors import require_choice
from metricprobe.core.frames import Record
from metricprobe.engine import score_cache as cache
from metricprobe.engine.job import Job
from metricprobe.io.locations import cache_root
from metricprobe.tasks.base import Task


@dataclass(frozen=True, kw_only=True)
class InspectCache(Task):
    clear: bool = False

    is_saved = False

    def __call__(self, job: Job) -> Record:
        require_choice("value of task.clear", self.clear, [True, False])
        if self.clear:
            cache.clear()
        sizes = [
            (section, f"{size / 1e6:.1f} MB") for section, size in cache.section_sizes().items()
        ]
        job.manifest["shown"] = ["cache"]
        job.manifest["statements"] = [
            f"The cache is in {cache_root()}. task.clear=true removes all but the downloads."
        ]
        return job.record(details={"cache": pd.DataFrame(sizes, columns=["part", "size"])})
