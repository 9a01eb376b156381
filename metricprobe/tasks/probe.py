"""The main job: corpus, suite, scores, statistics."""

import re

import pandas as pd

from metricprobe.analysis.contrasts.analyse import analysed
from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record, segments_of
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import contrast_scores
from metricprobe.engine.suite import Suite, build_suite
from metricprobe.tasks.base import Task


class GenerateSuite(Task):
    def __call__(self, job: Job) -> Record:
        return job.record(suite=build_suite(job).items)


class RunProbes(Task):
    def __call__(self, job: Job) -> Record:
        job.metrics()  # a mistake in their options shows before the suite is made
        return probe_suite(job, build_suite(job))


def probe_suite(job: Job, suite: Suite) -> Record:
    """Score a suite, or this job's shard of it, with the job's metrics."""
    items = _shard(suite.items, job.config["shard"])
    scored = job.score(segments_of(items, "a") + segments_of(items, "b"), suite.references)
    return analysed(job.record(suite=items, scores=contrast_scores(items, scored)), job.resampling)


def _shard(items: pd.DataFrame, shard: object) -> pd.DataFrame:
    """Sources are dealt out whole, so that no reference is encoded by two jobs."""
    if shard is None:
        return items
    found = re.fullmatch(r"(\d+)/(\d+)", str(shard))
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise UserError(f"shard is {shard!r}. Write it as 2/4: the second of four parts.")
    turns = items.groupby("source_id").ngroup() % int(found[2])
    return items[turns == int(found[1]) - 1].reset_index(drop=True)
