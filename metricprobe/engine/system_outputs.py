"""Scores the outputs of systems, ready for corpus scores and human agreement."""

from dataclasses import dataclass

import pandas as pd

from metricprobe.analysis.systems import aggregation, limits
from metricprobe.analysis.systems.agreement import agreement
from metricprobe.core.errors import UserError
from metricprobe.core.metric import CorpusLevel
from metricprobe.core.text import without_blanks
from metricprobe.core.types import Corpus, Entry, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import Column, candidate_scores, named_columns


@dataclass(frozen=True)
class SystemOutputs:
    name: str
    entries: list[Entry]
    scores: pd.DataFrame
    """As `score()` returns them."""
    scorers: list[aggregation.ScoreColumn]
    is_sample: bool

    @property
    def table(self) -> pd.DataFrame:
        """The scores beside what was scored."""
        rows = [(e.source_id, e.system or "", e.candidate, e.references[0]) for e in self.entries]
        labels = pd.DataFrame(rows, columns=["source_id", "system", "candidate", "reference"])
        return pd.concat([labels, self.scores], axis=1)

    def rated(self, dimension: str, sign: int = 1) -> pd.DataFrame:
        ratings = pd.Series([entry.human.get(dimension) for entry in self.entries], dtype=float)
        return self.table.assign(human=sign * ratings)

    def agreement(self, job: Job, sign: int = 1) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Summary rows for each rated dimension, and the paired tests between metrics."""
        found = [
            agreement(
                self.rated(dimension, sign),
                self.scorers,
                job.resampling,
                dataset=self.name,
                dimension=dimension,
            )
            for dimension in dict.fromkeys(name for entry in self.entries for name in entry.human)
        ]
        summaries, tests = zip(*found, strict=True)
        return pd.concat(summaries, ignore_index=True), pd.concat(tests, ignore_index=True)


def score_outputs(
    job: Job, corpus: Corpus, *, rated: bool = False, limit: int | None = None
) -> SystemOutputs:
    if all(entry.candidate is None for entry in corpus.entries):
        raise UserError(f"{corpus.name} has no candidates to score. Add a column called candidate.")
    if rated and not any(entry.human for entry in corpus.entries):
        raise UserError(
            f"{corpus.name} has no human scores. Add a column called human or human_DIMENSION."
        )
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
    scored = job.score(segments, [texts for _, texts in references])
    job.require_scores()
    scorers = [
        _scorer(name, column, segments, job) for name, column in named_columns(scored).items()
    ]
    is_sample = len(entries) < len(corpus.entries)
    return SystemOutputs(corpus.name, entries, candidate_scores(scored), scorers, is_sample)


def _scorer(
    name: str, column: Column, segments: list[Segment], job: Job
) -> aggregation.ScoreColumn:
    metric, aggregate = column.metric, None
    if isinstance(metric, CorpusLevel):
        if (counts := column.statistics) is None:
            counts = metric.sufficient_statistics(segments)
        aggregate = aggregation.Aggregate(
            counts, metric.from_statistics, metric.from_many_statistics
        )
        job.manifest.setdefault("corpus_signatures", []).append(metric.corpus_signature)
    direction = column.output.higher_is_better
    return aggregation.ScoreColumn(
        **column.labels, higher_is_better=direction, column=name, aggregate=aggregate
    )
