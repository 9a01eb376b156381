"""Lists what can be chosen."""

import pandas as pd

from metricprobe.core.frames import Record
from metricprobe.engine.config import GROUPS, choices
from metricprobe.engine.job import Job
from metricprobe.tasks.base import Task


class ListChoices(Task):
    is_saved = False

    def __call__(self, job: Job) -> Record:
        tables = {
            group: pd.DataFrame(choices(group).items(), columns=[f"{group}=", "what it is"])
            for group in GROUPS
        }
        return job.record(details=tables)
