"""Runs several studies and keeps each as a part of one run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import FINDING_COLUMNS, Record, frame_of
from metricprobe.engine.config import configure
from metricprobe.engine.job import Job
from metricprobe.tasks.base import Task
from metricprobe.tasks.dispatch import execute

_SHARED = ("seed", "draws", "device", "dtype", "cache", "data_dir")


@dataclass(frozen=True, kw_only=True)
class Paper(Task):
    studies: Mapping[str, Mapping[str, Any]]
    only: Sequence[str] | None = None

    def __call__(self, job: Job) -> Record:
        names = [self.only] if isinstance(self.only, str) else self.only or list(self.studies)
        for name in names:
            require_choice("study", name, self.studies)
        settings = {key: job.config[key] for key in _SHARED}
        limit = {"limit": job.config["limit"]} if job.config["limit"] else {}
        parts = {}
        for name in names:
            try:
                parts[name] = execute(configure({**settings, **self.studies[name], **limit}))
            except UserError as error:
                job.scorer.failures[name] = str(error)
        for name, part in parts.items():
            job.scorer.failures |= {
                f"{metric} in {name}": why for metric, why in part.manifest["failures"].items()
            }
        if not parts:
            job.require_scores()
        tables = [
            part.findings.assign(finding=f"{name}, " + part.findings["finding"])
            for name, part in parts.items()
            if len(part.findings)
        ]
        findings = pd.concat(tables, ignore_index=True) if tables else frame_of([], FINDING_COLUMNS)
        # The parts hold the signatures, figures and reports.
        manifest = job.described() | {
            "statements": [f"Each study has a folder: {', '.join(parts)}."]
        }
        return Record(manifest=manifest, findings=findings, parts=parts)
