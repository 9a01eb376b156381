"""Scores a corpus's candidates."""

from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.core.types import Segment
from metricprobe.job import Job
from metricprobe.score_frames import candidate_scores
from metricprobe.tasks.base import Task


class ScoreCorpus(Task):
    def __call__(self, job: Job) -> Record:
        if job.corpus is None:
            raise UserError(
                "task=score needs corpus=FILE, with the columns reference and candidate."
            )
        segments = [Segment(e.candidate or "", e.references, e.source) for e in job.corpus.entries]
        return job.record(scores=candidate_scores(job.score(segments)))
