"""Picks among each source's outputs, and tests what that does to their quality."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from metricprobe.analysis.reward.picks import picks, selected_for
from metricprobe.analysis.reward.pools import by_score
from metricprobe.core.frames import Record
from metricprobe.core.metric import Metric
from metricprobe.core.options import Many
from metricprobe.core.types import Corpus
from metricprobe.engine.best_of_n import best_of_n_tables
from metricprobe.engine.job import Job
from metricprobe.engine.reward.mbr import mbr_metrics
from metricprobe.engine.reward.planting import planted_tables
from metricprobe.engine.reward.pools import (
    pooled_corpus,
    pools_of,
    sampled,
    with_mbr,
    with_scores,
)
from metricprobe.tasks.base import Task

_PLANTED_SOURCES = 100


@dataclass(frozen=True, kw_only=True)
class Rerank(Task):
    selection: Annotated[Many[Literal["score", "mbr"]], Field(min_length=1)] = ("score",)
    planted: NonNegativeInt | None = None
    """In how many sources errors are planted. By default that is only done without ratings."""

    @property
    def advice(self) -> str:
        return "picks.csv has each score's pick for each source."

    def __call__(self, job: Job) -> Record:
        corpus = pooled_corpus(job)
        outputs, selectors = sampled(job, corpus), []
        # MBR's limits show before any scoring.
        utilities = mbr_metrics(job, pools_of(outputs)) if "mbr" in self.selection else []
        if "score" in self.selection:
            outputs = with_scores(job, corpus, outputs)
            selectors += by_score(outputs.table, outputs.scorers, job.resampling)
        if utilities:
            outputs, by_mbr = with_mbr(job, utilities, outputs)
            selectors += by_mbr
        job.require_scores()
        details = best_of_n_tables(outputs, job.resampling, selectors)
        if self.planted or (self.planted is None and not details):
            metrics = {"score": self._scoring(job, corpus), "mbr": utilities}
            sources = self.planted or _PLANTED_SOURCES
            details |= planted_tables(job, outputs.entries, metrics, sources)
        details |= {
            "picks": picks(outputs.table, selectors),
            "selected_for": selected_for(outputs.entries, selectors, job.resampling),
            "segments": outputs.with_ratings,
        }
        return job.record(scores=outputs.scores, details=details)

    def _scoring(self, job: Job, corpus: Corpus) -> list[Metric]:
        """The metrics that select by score, fitted as they were for the outputs."""
        references = dict.fromkeys((entry.source_id, entry.references) for entry in corpus.entries)
        chosen = job.metrics() if "score" in self.selection else []
        return job.scorer.prepare(chosen, [texts for _, texts in references])
