"""Scores the outputs of systems, ready for corpus scores and human agreement."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.analysis.systems import aggregation, limits
from metricprobe.analysis.systems.agreement import agreement
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import rating_column
from metricprobe.core.metric import CorpusLevel, Output
from metricprobe.core.text import without_blanks
from metricprobe.core.types import Corpus, Entry, Segment
from metricprobe.engine.human_direction import human_signs
from metricprobe.engine.job import Job
from metricprobe.engine.released_scores import anchored, with_released
from metricprobe.engine.score_frames import Column, candidate_scores, named_columns
from metricprobe.engine.scoring import Scored


@dataclass(frozen=True)
class SystemOutputs:
    name: str
    entries: list[Entry]
    scores: pd.DataFrame
    """As `score()` returns them, but with a blank output's value on the metric's scale."""
    scorers: list[aggregation.ScoreColumn]
    is_sample: bool
    system_scores: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """Those that were released, by column and system."""
    human_signs: Mapping[str, int] = field(default_factory=dict)
    """By dimension, -1 where lower is better."""

    @property
    def table(self) -> pd.DataFrame:
        """The scores beside what was scored."""
        rows = [
            (e.source_id, e.system or "", e.candidate, next(iter(e.references), ""))
            for e in self.entries
        ]
        labels = pd.DataFrame(rows, columns=["source_id", "system", "candidate", "reference"])
        return pd.concat([labels, self.scores], axis=1)

    @property
    def with_ratings(self) -> pd.DataFrame:
        """`table` with the human scores, under the headers that a user's file gives them."""
        ratings = pd.DataFrame([dict(entry.human) for entry in self.entries], dtype=float)
        named = ratings.rename(columns=rating_column)
        return self.table.join(named.drop(columns=list(self.table), errors="ignore"))

    def rated(self, dimension: str) -> pd.DataFrame:
        ratings = pd.Series([entry.human.get(dimension) for entry in self.entries], dtype=float)
        return self.table.assign(human=self.human_signs[dimension] * ratings)

    def scorers_in(self, table: pd.DataFrame) -> list[aggregation.ScoreColumn]:
        """The scorers for `table` or `rated`, with any released system scores."""
        return [
            replace(scorer, aggregate=anchored(table, scorer.column, released))
            if (released := self.system_scores.get(scorer.column)) is not None
            else scorer
            for scorer in self.scorers
        ]

    def agreement(self, job: Job) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Summary rows for each rated dimension, and the paired tests between metrics."""
        found = []
        for dimension in dict.fromkeys(name for entry in self.entries for name in entry.human):
            rated = self.rated(dimension)
            scorers = self.scorers_in(rated)
            found.append(
                agreement(rated, scorers, job.resampling, dataset=self.name, dimension=dimension)
            )
        summaries, tests = zip(*found, strict=True)
        job.manifest["statements"] = [*job.manifest.get("statements", []), *self._remarks()]
        return pd.concat(summaries, ignore_index=True), pd.concat(tests, ignore_index=True)

    def _remarks(self) -> Iterator[str]:
        """Why an agreement is lower than it might be, or is missing."""
        rated = self.table[[bool(entry.human) for entry in self.entries]]
        for scorer in self.scorers:
            asked = rated.loc[scorer.is_asked(self.scores)[rated.index], scorer.column]
            if count := asked.isna().sum():
                yield (
                    f"{scorer.column} has no score for {count:,} of {len(asked):,} rated outputs. "
                    "A pair with one of them earns no agreement."
                )
        if (
            rated["system"].nunique() > 1
            and rated.groupby("source_id")["system"].nunique().max() < 2
        ):
            yield "No two systems have a rated source in common, so systems are not compared."


def score_outputs(
    job: Job,
    corpus: Corpus,
    *,
    rated: bool = False,
    limit: int | None = None,
    released: bool = False,
) -> SystemOutputs:
    """With `released`, the scores that came with the corpus stand beside ours."""
    if all(entry.candidate is None for entry in corpus.entries):
        raise UserError(f"{corpus.name} has no candidates to score. Add a column called candidate.")
    if rated and not any(entry.human for entry in corpus.entries):
        raise UserError(
            f"{corpus.name} has no human scores. Add a column called human or human_DIMENSION."
        )
    signs = human_signs(corpus, job.settings.lower_is_better) if rated else {}
    if rated:
        job.manifest["human_signs"] = signs
    kept = job.sample([entry.source_id for entry in corpus.entries], limit=limit)
    entries = [entry for entry in corpus.entries if entry.source_id in kept]
    labels = [(entry.source_id, entry.system) for entry in entries if entry.human or not rated]
    table = pd.DataFrame(labels, columns=["source_id", "system"])
    if rated:  # before scoring, which can take hours
        limits.require_agreement_size(table, job.resampling)
    else:
        limits.require_comparable(table)
    segments = [
        Segment(entry.candidate or "", without_blanks(entry.references), entry.source)
        for entry in entries
    ]
    # A reference counts once for corpus statistics, however many systems are scored against it.
    references = dict.fromkeys((entry.source_id, entry.references) for entry in corpus.entries)
    scored = list(map(_on_scale, job.score(segments, [texts for _, texts in references])))
    job.require_scores()
    scorers = [
        _scorer(name, column, segments, job) for name, column in named_columns(scored).items()
    ]
    is_sample = len(entries) < len(corpus.entries)
    theirs = corpus.released if released else ()
    scores, columns, system_scores = with_released(
        job, candidate_scores(scored), entries, theirs, is_sample=is_sample
    )
    return SystemOutputs(
        corpus.name, entries, scores, scorers + columns, is_sample, system_scores, signs
    )


def _on_scale(scored: Scored) -> Scored:
    """A stated worst value such as -100 loses every contrast, but would swamp a mean."""
    metric, results = scored.metric, scored.results
    if metric.takes_blank or not (count := sum("empty" in result.flags for result in results)):
        return scored
    real = np.array([result.values for result in results if "empty" not in result.flags])
    columns = real.reshape(-1, len(metric.outputs)).T
    values = tuple(map(_blank_value, metric.outputs, columns))
    for output, value in zip(metric.outputs, values, strict=True):
        if value != output.worst:
            notice(
                f"{count:,} blank output(s) count as {value:.4g} under {output.name}, the worst "
                f"score on its own scale, since {output.worst:g} would distort every mean."
            )
    return Scored(metric, [r._replace(values=values) if "empty" in r.flags else r for r in results])


def _blank_value(output: Output, real: NDArray[np.float64]) -> float:
    """The stated value kept within a finite range, or else the run's worst real score."""
    if math.isfinite(output.low if output.higher_is_better else output.high):
        return min(max(output.worst, output.low), output.high)
    worst = min if output.higher_is_better else max
    return float(worst(real[np.isfinite(real)], default=math.nan))


def _statistics(
    metric: CorpusLevel, segments: list[Segment], is_missing: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """With a row of NaN for each segment that has no score."""
    scored = metric.sufficient_statistics(list(compress(segments, ~is_missing)))
    counts = np.full((len(segments), scored.shape[1]), np.nan)
    counts[~is_missing] = scored
    return counts


def _scorer(
    name: str, column: Column, segments: list[Segment], job: Job
) -> aggregation.ScoreColumn:
    metric, aggregate = column.metric, None
    if isinstance(metric, CorpusLevel):
        if (counts := column.statistics) is None:
            counts = _statistics(metric, segments, np.isnan(column.values))
        aggregate = aggregation.Aggregate(
            counts, metric.from_statistics, metric.from_many_statistics
        )
        job.manifest.setdefault("corpus_signatures", []).append(metric.corpus_signature)
    direction = column.output.higher_is_better
    lacks_texts = np.array([bool(metric.why_unscorable(segment)) for segment in segments])
    return aggregation.ScoreColumn(
        **column.labels,
        higher_is_better=direction,
        column=name,
        aggregate=aggregate,
        lacks_texts=lacks_texts,
    )
