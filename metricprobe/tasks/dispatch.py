"""Runs what a config asks for."""

import dataclasses
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from metricprobe.analysis.results.catalogue import require_declared
from metricprobe.core.errors import Notice, UserError
from metricprobe.core.frames import Record
from metricprobe.engine.config import build
from metricprobe.engine.job import Job
from metricprobe.engine.judging import with_answers
from metricprobe.tasks.base import Task
from metricprobe.tasks.probe import RunProbes


def chosen_task(job: Job) -> Task:
    """An experiment stands in for the default task. Any other task runs on its settings."""
    task: Task = build(job.config["task"])
    if job.config.get("experiment") and type(task) is RunProbes:
        task = build(job.config["experiment"])
    if job.settings.shard is not None and not task.can_be_split:
        raise UserError(
            "Only a plain probe run or a search can be split. Drop shard=, or fill the cache with "
            "a split run of the same probes and metrics first."
        )
    return task


def execute(job: Job) -> Record:
    """The task's record, with the notices that came up on the way in its manifest."""
    try:
        with _noting() as notices:
            record = with_answers(chosen_task(job)(job), job.answers)
    except KeyboardInterrupt as interruption:
        interruption.add_note(job.resumption)
        raise
    require_declared(record)
    notices = list(dict.fromkeys([*record.manifest.get("notices", []), *notices]))
    return dataclasses.replace(record, manifest=record.manifest | {"notices": notices})


@contextmanager
def _noting() -> Iterator[list[str]]:
    """Collects every notice, and passes each on once to the caller's own filters."""
    notices: list[str] = []
    show, filters = warnings.showwarning, list(warnings.filters)

    def note(message: Warning | str, category: type[Warning], *where: Any) -> None:
        if not issubclass(category, Notice):
            show(message, category, *where)
        elif str(message) not in notices:
            notices.append(str(message))
            with warnings.catch_warnings():
                warnings.showwarning, warnings.filters = show, filters
                warnings.warn_explicit(message, category, *where[:2])

    with warnings.catch_warnings(action="always", category=Notice):
        warnings.showwarning = note  # type: ignore[assignment]
        yield notices
