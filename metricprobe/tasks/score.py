"""Scores a corpus's candidates, and compares systems or measures human agreement."""

from dataclasses import dataclass

from metricprobe.analysis.systems.compare import compare_systems
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import Record
from metricprobe.core.types import Corpus
from metricprobe.engine.human_direction import Directions
from metricprobe.engine.job import Job
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.tasks.base import Task


@dataclass(frozen=True, kw_only=True)
class ScoreCorpus(Task):
    baseline: str | None = None
    """The system that the others are tested against; by default the first."""

    def __call__(self, job: Job) -> Record:
        corpus = _given_corpus(job, "reference and candidate")
        if self.baseline is not None:
            names = dict.fromkeys(entry.system for entry in corpus.entries)
            require_choice("baseline system", self.baseline, names)
        outputs = score_outputs(job, corpus, released=True)
        table = outputs.table
        scorers = outputs.scorers_in(table)
        systems = compare_systems(table, scorers, job.resampling, baseline=self.baseline)
        return job.record(scores=outputs.scores, details={"systems": systems, "segments": table})


@dataclass(frozen=True, kw_only=True)
class AgreeWithPeople(Task):
    lower_is_better: Directions = None
    """The default of the top-level key, through which every reader of human scores gets it."""

    def __call__(self, job: Job) -> Record:
        if self.lower_is_better not in (None, job.settings.lower_is_better):
            raise UserError("lower_is_better and task.lower_is_better differ. Set only the first.")
        corpus = _given_corpus(job, "system, reference, candidate and human")
        outputs = score_outputs(job, corpus, rated=True, released=True)
        summary, tests = outputs.agreement(job)
        details = {"agreement_tests": tests, "segments": outputs.with_ratings}
        return job.record(scores=outputs.scores, summary=summary, details=details)


def _given_corpus(job: Job, columns: str) -> Corpus:
    if job.corpus is None:
        raise UserError(f"This task needs corpus=FILE, with the columns {columns}.")
    return job.corpus
