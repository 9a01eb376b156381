"""What the command line does with a config: run it, save it, show it."""

import traceback
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from metricprobe.cli.console import complain, say
from metricprobe.cli.overview import show
from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.engine.config import resolved
from metricprobe.engine.job import Job
from metricprobe.engine.judging import finish
from metricprobe.runs.folders import claimed, new_folder, replacing
from metricprobe.runs.run import write_run
from metricprobe.runs.sweeps import FAILURE, gather
from metricprobe.tasks.dispatch import chosen_task, execute

PARTIAL, THRESHOLD_FAILED = 3, 4


def run_alone(config: dict[str, Any]) -> int:
    job = Job(config)
    task = chosen_task(job)
    folder = job.settings.folder if task.is_saved else None
    with claimed(folder, overwrite=job.settings.overwrite) if folder else nullcontext():
        record = execute(job)
        show(record)
        if task.advice:
            say(f"\n{task.advice}", wrap=True)
        if task.is_saved:
            with replacing(folder := folder or new_folder()):
                write_run(record, folder)
            say(f"\nSaved in {folder}")
    finish(record)
    return _status(record)


def run_in_sweep(config: DictConfig, folder: Path) -> None:
    """Never raises, since Hydra would drop the jobs that follow."""
    try:
        write_run(execute(Job(resolved(config))), folder)
    except Exception as error:
        cause = error if isinstance(error, UserError) else f"{error!r}\n\n{traceback.format_exc()}"
        try:
            (folder / FAILURE).write_text(f"{cause}\n", "utf-8")
        except OSError:  # the disk is full
            complain(f"Job {folder.name} failed: {error}")


def finish_sweep(folder: Path) -> int:
    record = gather(folder)
    show(record)
    write_run(record, folder)
    finish(record)
    say(f"\nSaved in {folder}")
    return _status(record)


def _status(record: Record) -> int:
    failures, violations = record.manifest["failures"], record.manifest.get("violations", [])
    for name, why in failures.items():
        complain(f"Partial run: {name} could not run. {why}")
    for violation in violations:
        complain(f"Threshold failed: {violation}")
    return THRESHOLD_FAILED if violations else PARTIAL if failures else 0
