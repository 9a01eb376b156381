"""The Python API: `score`, `run` and `load`."""

import os
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import pandas as pd

from metricprobe.core.errors import UserError, notice
from metricprobe.engine.config import configure, group_nodes
from metricprobe.engine.job import Job
from metricprobe.engine.judging import finish, release
from metricprobe.engine.score_frames import candidate_scores, without_stand_ins
from metricprobe.io.python_files import is_users_path
from metricprobe.io.python_lists import scorable, segments_from
from metricprobe.io.tables.memory import describe, is_in_memory
from metricprobe.metrics._user.adapter import as_metric
from metricprobe.probes.custom import as_probe
from metricprobe.runs.folders import claimed, replacing
from metricprobe.runs.run import Run, write_run
from metricprobe.runs.storage import read_record
from metricprobe.tasks.dispatch import execute


def score(
    candidates: Iterable[str],
    references: Iterable[str | Iterable[str]] | None = None,
    metrics: Any = None,
    *,
    sources: Iterable[str] | None = None,
    **settings: Any,
) -> pd.DataFrame:
    """A row for each candidate, in input order: a column for each score, and `flags`.

    `references[i]` is a string or a list of strings for `candidates[i]`; `references` is None if no
    metric needs any. `metrics` is one of, or a list of: a name, a `{name: {option: value}}`, a
    Python file, a repaired metric's folder, a function, an `evaluate` module, a `Metric`. Settings
    are the command line's keys, such as `encoder` and `layer`. The signatures and a judge's answers
    are in `frame.attrs`.
    """
    segments = segments_from(candidates, references, sources)
    job = _job(metrics, None, settings, keep_going=False)
    scored = job.score(scorable(segments, job.settings.decoder_marks), are_compared=False)
    frame = candidate_scores([without_stand_ins(one) for one in scored])
    frame.attrs["signatures"] = [one.metric.signature for one in scored]
    if job.answers:
        frame.attrs["answers"] = job.answers
        release(job.answers)
    return frame


def run(probe: Any = None, metrics: Any = None, **settings: Any) -> Run:
    """What the command line does with the same keys. Nothing is saved unless `out` is given.

    `probe` is one of, or a list of: a name, a Python file, a function of a text, a `Probe`.
    `corpus` may be a table in memory, such as a DataFrame.
    """
    baselines = [as_metric(one) for one in _by_kind(settings.get("experiment.baseline"))[2]]
    named = {"experiment.baseline": baselines[0].name} if len(baselines) == 1 else {}
    job = _job(metrics, probe, settings | named)
    job.own_baseline = baselines[0] if named else None
    folder = job.settings.folder
    with claimed(folder, overwrite=job.settings.overwrite) if folder else nullcontext():
        finished = Run.of(execute(job))
        for name, why in finished.manifest["failures"].items():
            notice(f"This run is partial. {name} could not run: {why}")
        if folder:
            with replacing(folder):
                write_run(finished, folder)
    finish(finished)
    return finished


def load(folder: str | os.PathLike[str]) -> Run:
    """A saved run or sweep."""
    return Run.of(read_record(Path(folder).expanduser()))


def _job(metrics: Any, probe: Any, settings: dict[str, Any], *, keep_going: bool = True) -> Job:
    chosen, repeats, own_metrics = _metric_settings(metrics)
    names, files, own_probes = _by_kind(probe)
    if probe is not None:
        chosen |= {"probe": names, "custom_probes": files}
    table = settings["corpus"] if is_in_memory(settings.get("corpus")) else None
    config = configure(chosen | settings | ({} if table is None else {"corpus": describe(table)}))
    for number, (name, options) in enumerate(repeats, 2):
        for key, node in group_nodes(config, "metrics", name, options).items():
            config["metrics"][f"{key}_{number}"] = node
    metric_objects = [as_metric(metric) for metric in own_metrics]
    probe_objects = [as_probe(one) for one in own_probes]
    return Job(config, metric_objects, probe_objects, table=table, keep_going=keep_going)


def _by_kind(given: Any) -> tuple[list[Any], list[str], list[Any]]:
    """Built-in names, alone or with options; files and folders; and Python objects."""
    names: list[Any] = []
    files: list[str] = []
    objects: list[Any] = []
    for one in [] if given is None else given if isinstance(given, list | tuple) else [given]:
        if isinstance(one, str | os.PathLike):
            (files if is_users_path(os.fspath(one)) else names).append(os.fspath(one))
        else:
            (names if isinstance(one, Mapping) else objects).append(one)
    return names, files, objects


def _metric_settings(metrics: Any) -> tuple[dict[str, Any], list[tuple[str, Any]], list[Any]]:
    """The config's keys; each further use of a metric, with its options; and Python objects."""
    if metrics is None:
        return {}, [], []
    named, files, objects = _by_kind(metrics)
    first: dict[str, Mapping[str, Any]] = {}
    repeats = []
    for entry in named:
        for name, options in ({entry: {}} if isinstance(entry, str) else entry).items():
            if not isinstance(options, Mapping):
                raise UserError("Give a metric's options as {'bertscore': {'idf': True}}.")
            if name in first or ("all" in named and "name" in options):
                repeats.append((name, options))
            else:
                first[name] = options
    keys = {f"metrics.{n}.{key}": v for n, options in first.items() for key, v in options.items()}
    return {"metrics": list(first), "custom": files, **keys}, repeats, objects
