"""Shows and clears the cache."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from metricprobe.core.frames import Record
from metricprobe.engine.job import Job
from metricprobe.io.locations import cache_root
from metricprobe.io.store import USES, Store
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
            for use in USES:
                Store(use).clear()
        sizes = [(part, _size(cache_root() / part)) for part in (*USES, "downloads")]
        return job.record(details={"cache": pd.DataFrame(sizes, columns=["part", "size"])})


def _size(folder: Path) -> str:
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    return f"{size / 1e6:.1f} MB"
