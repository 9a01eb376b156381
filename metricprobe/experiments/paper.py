"""Runs several studies and keeps each as a part of one run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import FINDING_COLUMNS, Record, frame_of
from metricprobe.core.options import Many
from metricprobe.engine.config import configure
from metricprobe.engine.job import Job
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.dispatch import execute

_SHARED = ("seed", "draws", "device", "dtype", "cache", "data_dir")


@dataclass(frozen=True, kw_only=True)
class Paper(Experiment):
    studies: Mapping[str, Mapping[str, Any]]
    only: Many[str] | None = None

    @property
    def advice(self) -> str:
        return "Each study has a subfolder, with its own report."

    def __call__(self, job: Job) -> Record:
        names = self.only or list(self.studies)
        for name in names:
            require_choice("study", name, self.studies)
        settings = {key: job.config[key] for key in _SHARED}
        limit = {"limit": job.settings.limit} if job.settings.limit else {}
        parts = {}
        for name in names:
            try:
                parts[name] = execute(Job(configure({**settings, **self.studies[name], **limit})))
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
        manifest = job.manifest | {"failures": job.scorer.failures}
        return Record(manifest=manifest, findings=findings, parts=parts)
