"""Computes BERTScore's rescaling baseline: its mean on random pairs of unrelated references."""

import dataclasses
import random
from dataclasses import dataclass

import numpy as np
import pandas as pd

from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import Record
from metricprobe.core.options import Count
from metricprobe.core.types import Segment
from metricprobe.engine.job import Job
from metricprobe.metrics.bertscore import BertScore
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.tasks.base import Task

_FEW_PAIRS = 100


@dataclass(frozen=True, kw_only=True)
class ComputeBaseline(Task):
    pairs: Count = 10_000

    @property
    def advice(self) -> str:
        return "To use it, set metrics.bertscore.baseline to this run's baseline.csv."

    def __call__(self, job: Job) -> Record:
        corpus = job.corpus_or_ntrex or built_in_corpus()
        by_source = {entry.source_id: entry.correct_text for entry in corpus.entries}
        texts = sorted(set(by_source.values()))
        random.Random(job.resampling.seed).shuffle(texts)
        # Disjoint pairs: each text is encoded once and none is compared with itself.
        segments = [Segment(a, (b,)) for a, b in zip(texts[::2], texts[1::2], strict=False)]
        segments = segments[: min(self.pairs, job.settings.limit or self.pairs)]
        if not segments:
            raise UserError(
                "A baseline needs at least two different references. Give a larger corpus."
            )
        if len(segments) < _FEW_PAIRS:
            notice(f"A baseline from {len(segments)} pairs is noisy. Give a larger corpus.")
        bertscore = job.metric_of(BertScore, "bertscore")
        raw = dataclasses.replace(bertscore, layer="all", rescale=False, baseline=None)
        rows = [
            (one.metric.position[1], *np.nanmean([result.values for result in one.results], axis=0))
            for one in job.score(segments, corpus.references, [raw])
        ]
        return job.record(
            details={"baseline": pd.DataFrame(rows, columns=["LAYER", "P", "R", "F"])}
        )
