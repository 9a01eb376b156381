"""Makes one run of saved ones, whose figures, tables and report are then drawn anew."""

import dataclasses
from dataclasses import dataclass
from pathlib import Path

from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.core.options import Many
from metricprobe.engine.job import Job
from metricprobe.runs.combine import combine
from metricprobe.runs.folders import MANIFEST
from metricprobe.runs.storage import read_record
from metricprobe.runs.sweeps import gather, job_folders
from metricprobe.tasks.base import Task


@dataclass(frozen=True, kw_only=True)
class ReportRuns(Task):
    runs: Many[str] | None = None

    def __call__(self, job: Job) -> Record:
        if not any(self.runs or ()):
            raise UserError("task=report needs task.runs=FOLDER, or a list such as [one,two].")
        folders = dict.fromkeys(Path(name).expanduser() for name in self.runs or ())
        record = combine([_read(folder) for folder in folders])
        if not record.manifest["signatures"]:
            raise UserError("These runs hold no scores to report. Give a run that used a metric.")
        if shard := record.manifest["config"].get("shard"):
            raise UserError(f"This run is only shard {shard}. Give the sweep's folder.")
        return dataclasses.replace(
            record, manifest=record.manifest | {"reported_from": list(map(str, folders))}
        )


def _read(folder: Path) -> Record:
    """A sweep that was stopped, or whose jobs ran elsewhere, has no manifest of its own."""
    is_ungathered = not (folder / MANIFEST).exists() and job_folders(folder)
    return gather(folder) if is_ungathered else read_record(folder)
