"""What the command line does with a config: run it, save it, show it."""

import traceback
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from metricprobe.cli.console import complain, lines_of, print_lines, say
from metricprobe.cli.overview import show_all, show_brief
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
_MOST_COMPLAINTS, _CLOSING_LINES = 12, 2


def run_alone(config: dict[str, Any]) -> int:
    job = Job(config)
    task = chosen_task(job)
    folder = job.settings.folder if task.is_saved else None
    with claimed(folder, overwrite=job.settings.overwrite) if folder else nullcontext():
        record = execute(job)
        advice = lines_of(f"\n{task.advice}") if task.advice else []
        # What is not saved, such as the list of choices, has nowhere else to be read.
        is_brief = job.settings.terminal == "brief" and task.is_saved
        _show(record, is_brief=is_brief, following=len(advice))
        if advice:
            print_lines(advice)
        if task.is_saved:
            with replacing(folder := folder or new_folder()):
                write_run(record, folder)
            _say_where(folder)
    finish(record)
    return _status(record, is_brief=is_brief)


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


def finish_sweep(folder: Path, *, is_brief: bool) -> int:
    record = gather(folder)
    _show(record, is_brief=is_brief)
    write_run(record, folder)
    finish(record)
    _say_where(folder)
    return _status(record, is_brief=is_brief)


def _show(record: Record, *, is_brief: bool, following: int = 0) -> None:
    if not is_brief:
        show_all(record)
        return
    notices = min(len(record.manifest.get("notices", [])), _MOST_COMPLAINTS)
    others = notices + len(_complaints(record, is_brief=True)) + following
    show_brief(record, reserved=others + _CLOSING_LINES)


def _say_where(folder: Path) -> None:
    if (folder / "report.html").exists():
        say(f"The full report is {folder / 'report.html'}")
    say(f"Saved in {folder}")


def _complaints(record: Record, *, is_brief: bool) -> list[str]:
    failures = record.manifest["failures"].items()
    lines = [f"Partial run: {name} could not run. {why}" for name, why in failures]
    lines += [f"Threshold failed: {one}" for one in record.manifest.get("violations", [])]
    if is_brief and (more := len(lines) - _MOST_COMPLAINTS) > 1:
        return [*lines[:_MOST_COMPLAINTS], f"{more} more are in manifest.json."]
    return lines


def _status(record: Record, *, is_brief: bool) -> int:
    for line in _complaints(record, is_brief=is_brief):
        complain(line)
    if record.manifest.get("violations"):
        return THRESHOLD_FAILED
    return PARTIAL if record.manifest["failures"] else 0
