"""The main job: corpus, suite, scores, statistics."""

import pandas as pd

from metricprobe.analysis.analyse import analysed
from metricprobe.analysis.labels.selection import described_designs
from metricprobe.core.errors import notice
from metricprobe.core.frames import Record, has_real_pairs
from metricprobe.core.types import Segment
from metricprobe.engine.contrasts import score_suite
from metricprobe.engine.job import Job
from metricprobe.engine.real_errors import error_profile
from metricprobe.engine.score_notices import require_needed_texts
from metricprobe.engine.suite import Suite, build_suite
from metricprobe.probes.file import ReadySuite
from metricprobe.tasks.base import Task


class GenerateSuite(Task):
    def __call__(self, job: Job) -> Record:
        return job.record(suite=build_suite(job).items)


class RunProbes(Task):
    can_be_split = True

    def __call__(self, job: Job) -> Record:
        return probe_suite(job, suite_to_score(job))


def suite_to_score(job: Job) -> Suite:
    job.metrics()  # a mistake in their options shows before the suite is made
    _require_needed_references(job)
    return build_suite(job)


def _require_needed_references(job: Job) -> None:
    """Before the corpus is parsed, and in one line however many metrics there are."""
    if any(isinstance(probe, ReadySuite) for probe in job.probes()) or job.corpus is None:
        return
    if not any(job.corpus.references) and all(m.needs_references for m in job.metrics()):
        require_needed_texts(job.metrics()[0], [Segment("", (), job.corpus.entries[0].source)])


def probe_suite(job: Job, suite: Suite) -> Record:
    """Score a suite, or this job's shard of it, with the job's metrics."""
    items = shard_of(suite.items, job.settings.shard)
    details = {"error_profile": error_profile(job)} if has_real_pairs(items) else {}
    scores = score_suite(job, items, suite.references)
    record = job.record(suite=items, scores=scores, details=details)
    _warn_of_hard(record)
    return analysed(record)


def _warn_of_hard(record: Record) -> None:
    entries = record.manifest["signatures"]
    names = [e["metric"] for e in entries if not (e["needs_references"] or e["is_baseline"])]
    if names and "hard" in described_designs(record.suite):
        notice(
            f"{', '.join(dict.fromkeys(names))} can score without a reference. If a metric reads "
            "only the source, the hard design misleads: it shows whether the candidate or the "
            "reference is nearer to the source, whatever the error. Read the balanced design."
        )


def shard_of(items: pd.DataFrame, shard: str | None) -> pd.DataFrame:
    """A sentence's items stay together, so that no reference is encoded by two jobs."""
    if shard is None:
        return items
    part, count = map(int, shard.split("/"))
    turns = items.groupby("source_id").ngroup() % count
    return items[turns == part - 1].reset_index(drop=True)
