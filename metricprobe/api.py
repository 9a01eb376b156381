"""The Python API: `score`, `run` and `load`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import pandas as pd

from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import Metric
from metricprobe.engine.config import configure, is_metric_file
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import candidate_scores
from metricprobe.io.python_lists import segments_from
from metricprobe.metrics._user.adapter import as_metric
from metricprobe.runs.folders import claimed, replacing
from metricprobe.runs.run import Run, write_run
from metricprobe.runs.storage import read_record
from metricprobe.tasks.dispatch import execute


def score(
    candidates: Iterable[str],
    references: Iterable[str | Iterable[str]],
    metrics: Any = None,
    *,
    sources: Iterable[str] | None = None,
    **settings: Any,
) -> pd.DataFrame:
    """A row for each candidate, in input order: a column for each score, and `flags`.

    `references[i]` is a string or a list of strings for `candidates[i]`. `metrics` is one of, or a
    list of: a name, a `{name: {option: value}}`, a Python file, a function, a `Metric`. Settings
    are the command line's keys, such as `encoder` and `layer`. The signatures are in `frame.attrs`.
    """
    segments = segments_from(candidates, references, sources)
    scored = Job(*_configured(metrics, settings), keep_going=False).score(segments)
    frame = candidate_scores(scored)
    frame.attrs["signatures"] = [one.metric.signature for one in scored]
    return frame


def run(probe: str | Sequence[str] | None = None, metrics: Any = None, **settings: Any) -> Run:
    """What the command line does with the same keys. Nothing is saved unless `out` is given."""
    job = Job(*_configured(metrics, settings | ({} if probe is None else {"probe": probe})))
    folder = job.settings.folder
    with claimed(folder, overwrite=job.settings.overwrite) if folder else nullcontext():
        finished = Run.of(execute(job))
        for name, why in finished.manifest["failures"].items():
            notice(f"This run is partial. {name} could not run: {why}")
        if folder:
            with replacing(folder):
                write_run(finished, folder)
    return finished


def load(folder: str | os.PathLike[str]) -> Run:
    """A saved run or sweep."""
    return Run.of(read_record(Path(folder).expanduser()))


def _configured(metrics: Any, settings: dict[str, Any]) -> tuple[dict[str, Any], list[Metric]]:
    if metrics is None:
        return configure(settings), []
    names: list[str] = []
    files: list[str] = []
    options: dict[str, Any] = {}
    own = []
    for metric in metrics if isinstance(metrics, list | tuple) else [metrics]:
        if isinstance(metric, Mapping):
            if not all(isinstance(given, Mapping) for given in metric.values()):
                raise UserError("Give a metric's options as {'bertscore': {'idf': True}}.")
            names += metric
            options |= {
                f"metrics.{n}.{key}": v for n, given in metric.items() for key, v in given.items()
            }
        elif not isinstance(metric, str | os.PathLike):
            own.append(as_metric(metric))
        else:
            (files if is_metric_file(os.fspath(metric)) else names).append(os.fspath(metric))
    return configure({"metrics": names, "custom": files, **options, **settings}), own
