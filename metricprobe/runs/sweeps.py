"""Gathers the jobs of a sweep from its folder."""

import dataclasses
from pathlib import Path

import pandas as pd
import yaml

from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.runs.combine import combine
from metricprobe.runs.folders import MANIFEST
from metricprobe.runs.storage import read_record

FAILURE = "failure.txt"


def job_folders(folder: Path) -> list[Path]:
    numbered = (path for path in folder.glob("*") if path.is_dir() and path.name.isdecimal())
    return sorted(numbered, key=lambda path: int(path.name))


def gather(folder: Path) -> Record:
    """The finished jobs as one run, with every job's status in the table `jobs`."""
    jobs = job_folders(folder)
    records = {job: read_record(job) for job in jobs if (job / MANIFEST).exists()}
    problems = {job: problem for job in jobs if (problem := _problem(job, records.get(job)))}
    if not records:
        causes = " ".join(f"Job {job.name}: {problem}" for job, problem in problems.items())
        raise UserError(f"No job of the sweep in {folder} finished. {causes}")
    statuses = [
        (
            job.name,
            settings,
            "failed" if job not in records else "partial" if job in problems else "done",
            problems.get(job, ""),
        )
        for job, settings in zip(jobs, _swept_settings(jobs), strict=True)
    ]
    combined = combine(list(records.values()))
    failures = {f"job {job.name}": why for job, why in problems.items() if job not in records}
    manifest = combined.manifest | {"failures": combined.manifest["failures"] | failures}
    table = pd.DataFrame(statuses, columns=["job", "settings", "status", "problem"])
    return dataclasses.replace(
        combined, manifest=manifest, details={**combined.details, "jobs": table}
    )


def _problem(job: Path, record: Record | None) -> str:
    if (job / FAILURE).exists():
        return (job / FAILURE).read_text("utf-8").partition("\n")[0]
    if record is None:
        return "It was stopped before it finished. Run the sweep again: it resumes from the cache."
    return " ".join(f"{name}: {why}" for name, why in record.manifest["failures"].items())


def _swept_settings(jobs: list[Path]) -> list[str]:
    files = [job / ".hydra" / "overrides.yaml" for job in jobs]
    typed: list[list[str]] = [
        yaml.safe_load(file.read_text("utf-8")) if file.exists() else [] for file in files
    ]
    shared = set.intersection(*(set(own) for own in typed if own)) if any(typed) else set()
    return [" ".join(setting for setting in own if setting not in shared) for own in typed]
