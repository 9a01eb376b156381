"""Minimum Bayes risk: each output's mean score against the other outputs for its source."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from metricprobe.analysis.stats.resampling import Floats, Mask
from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import Metric, Result
from metricprobe.core.pool_level import PoolLevel
from metricprobe.core.progress import progress_bar
from metricprobe.core.text import is_blank, without_blanks
from metricprobe.core.types import Segment
from metricprobe.engine.job import Job
from metricprobe.engine.judging import answer_rows
from metricprobe.engine.limits import require_within_limits
from metricprobe.engine.score_frames import Column, named_columns
from metricprobe.engine.scoring import Scored, Scorer

MOST_IN_A_POOL = 1024
_PAIRS_AT_ONCE = 2048


@dataclass(frozen=True)
class Pool:
    outputs: Sequence[str]
    source: str | None = None
    variants: Sequence[tuple[str, str]] = ()
    """Further candidates, each with the output that it stands in for. They are no references."""


class _Pairs:
    """The distinct texts of a pool, so that a repeated one is scored once and counts each time."""

    def __init__(self, pool: Pool) -> None:
        self.source, self.counts = pool.source, Counter(without_blanks(pool.outputs))
        self.rows = [*((text, text) for text in pool.outputs), *pool.variants]
        self.candidates = list(dict.fromkeys(without_blanks(text for text, _ in self.rows)))
        self.references = list(self.counts)
        places = {text: place for place, text in enumerate(self.candidates)}
        self.places = np.array([places.get(text, -1) for text, _ in self.rows])

    @cached_property
    def weights(self) -> Floats:
        """How often each row meets each reference. A lone output has only itself to meet."""
        weights = np.tile(np.array(list(self.counts.values()), float), (len(self.rows), 1))
        columns = {text: column for column, text in enumerate(self.references)}
        for row, (_, output) in enumerate(self.rows if self.counts.total() > 1 else ()):
            if not is_blank(output):
                weights[row, columns[output]] -= 1
        return np.where(self.places[:, None] < 0, 0, weights)

    @cached_property
    def is_needed(self) -> Mask:
        needed = np.zeros((len(self.candidates), len(self.references)), bool)
        rows, columns = np.nonzero(self.weights)
        needed[self.places[rows], columns] = True
        return needed

    def segments(self) -> list[Segment]:
        pairs = np.argwhere(self.is_needed).tolist()
        return [Segment(self.candidates[c], (self.references[r],), self.source) for c, r in pairs]

    def means(self, scores: Floats, metric: Metric) -> Floats:
        """A row for each output and variant. A missing pair counts as the pool's worst."""
        means = np.full((len(self.rows), len(metric.outputs)), np.nan)
        for column, output in enumerate(metric.outputs if self.references else ()):
            own = scores[self.places, :, column]
            is_known = (self.weights > 0) & ~np.isnan(own)
            if (rows := is_known.any(axis=1)).any():
                worst = own[is_known].min() if output.higher_is_better else own[is_known].max()
                totals = (np.where(is_known, own, worst) * self.weights).sum(axis=1)
                means[rows, column] = totals[rows] / self.weights.sum(axis=1)[rows]
        return means


def mbr_metrics(job: Job, pools: Sequence[Pool]) -> list[Metric]:
    """The job's metrics that compare two texts, fitted on the outputs. No reference is read."""
    if (largest := max(len(pool.outputs) for pool in pools)) > MOST_IN_A_POOL:
        raise UserError(
            f"A source has {largest:,} outputs, and MBR, which scores every pair, takes at most "
            f"{MOST_IN_A_POOL:,}. Keep fewer, or set task.selection=score."
        )
    segments = [Segment(text, (pool.outputs[-1],)) for pool in pools for text in pool.outputs]
    for segment in segments:
        require_within_limits(segment)
    prepared = job.prepare([(segment.candidate,) for segment in segments], [segments])
    usable = [metric for metric in prepared if metric.reads_references and not metric.is_pairwise]
    if others := ", ".join(sorted({m.name for m in prepared} - {m.name for m in usable})):
        cause = f"MBR needs a metric that scores one text against a reference, unlike {others}."
        if not usable:
            raise UserError(f"{cause} Set task.selection=score, or add a metric such as chrf.")
        notice(f"{cause} MBR goes without it.")
    return usable


def mbr_columns(job: Job, metrics: Sequence[Metric], pools: Sequence[Pool]) -> dict[str, Column]:
    """By name, the scores of each pool's outputs and then of its variants, pool after pool."""
    scored = []
    for metric in metrics:
        try:
            scored.append(Scored(metric, mbr_results(job.scorer, metric, pools)))
        except UserError as error:
            job.scorer.fail([metric], error)
        job.answers += answer_rows([metric])
    return named_columns(scored)


def mbr_results(scorer: Scorer, metric: Metric, pools: Sequence[Pool]) -> list[Result]:
    """Only the pairs of a few pools are in memory at a time."""
    rows = []
    with progress_bar(f"{metric.name} MBR", len(pools), "pool") as bar:
        for block in _blocks(pools):
            for pairs, scores in zip(block, _pair_scores(scorer, metric, block), strict=True):
                rows += pairs.means(scores, metric).tolist()
            bar.update(len(block))
    # A user's function shows how many scores it has only with its first answer.
    missing = Result.missing(metric, "unscored_pairs")
    results = [missing if all(map(math.isnan, row)) else Result(tuple(row)) for row in rows]
    if all(result is missing for result in results):
        raise UserError(
            f"{metric.origin} gave no score to an output against another, which MBR needs. "
            "Set task.selection=score, or leave it out."
        )
    return results


def _blocks(pools: Sequence[Pool]) -> Iterator[list[_Pairs]]:
    block: list[_Pairs] = []
    size = 0
    for pairs in map(_Pairs, pools):
        if size >= _PAIRS_AT_ONCE:
            yield block
            block, size = [], 0
        block.append(pairs)
        size += pairs.weights.size
    yield block


def _pair_scores(scorer: Scorer, metric: Metric, block: Sequence[_Pairs]) -> Iterator[Floats]:
    if isinstance(metric, PoolLevel):
        for pairs in block:
            texts = pairs.candidates, pairs.references
            yield metric.pool_scores(*texts) if pairs.counts else np.zeros(0)
        return
    by_pool = [pairs.segments() for pairs in block]
    segments = [segment for own in by_pool for segment in own]
    results = dict(zip(segments, scorer.score_quietly(metric, segments), strict=True))
    metric.check_results(results)
    for pairs, own in zip(block, by_pool, strict=True):
        scores = np.full((*pairs.is_needed.shape, len(metric.outputs)), np.nan)
        values = [results[segment].values for segment in own]
        scores[pairs.is_needed] = np.reshape(values, (-1, len(metric.outputs)))
        yield scores
