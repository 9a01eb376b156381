"""The report card of some metrics: what they miss, whom they favour, their human agreement."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import pandas as pd
from pydantic import Field

from metricprobe.analysis.analyse import ranked
from metricprobe.analysis.changes import MARGIN
from metricprobe.analysis.contrasts.blind_spots import spots_of
from metricprobe.analysis.contrasts.statements import statements
from metricprobe.analysis.contrasts.thresholds import Threshold
from metricprobe.analysis.items import score_grid
from metricprobe.analysis.labels.naming import leading_scores, scorer_labels
from metricprobe.analysis.labels.selection import BALANCED
from metricprobe.core.errors import unknown
from metricprobe.core.frames import Record
from metricprobe.core.options import Many
from metricprobe.core.types import Corpus
from metricprobe.engine.human_direction import human_signs
from metricprobe.engine.job import Job
from metricprobe.engine.saved_baseline import take_over
from metricprobe.engine.suite import Suite
from metricprobe.engine.system_outputs import SystemOutputs, score_outputs
from metricprobe.experiments.comparison import (
    Comparison,
    Spec,
    open_baseline,
    require_comparable,
    scored_baseline,
)
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import probe_suite, suite_to_score

Share = Annotated[float, Field(ge=0, le=1)]
Ratio = Annotated[float, Field(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Audit(Experiment):
    agreement: str | dict[str, Any] | None = None
    min_discrimination: Share | dict[str, Share] | None = None
    min_accuracy: Share | dict[str, Share] | None = None
    max_relative_gap: Ratio | dict[str, Ratio] | None = None
    design: str = BALANCED
    scores: Many[str] | None = None
    baseline: Spec | None = None
    margin: Annotated[float, Field(gt=0, lt=1)] = MARGIN

    def __call__(self, job: Job) -> Record:
        baseline = None if self.baseline is None else open_baseline(job, self.baseline)
        saved = baseline if isinstance(baseline, Record) else None
        suite = saved and take_over(job, saved)
        rated = self._ratings(job, saved)
        suite = suite or suite_to_score(job)
        for threshold in self._thresholds:
            threshold.require_pairs(suite.items)
        if baseline:
            require_comparable(suite, rated)
        # First, so that a fault in the ratings shows before anything is scored.
        outputs = score_outputs(job, rated, rated=True) if rated else None
        before = scored_baseline(baseline, suite, rated) if isinstance(baseline, Job) else saved
        after = self._audited(job, suite, outputs)
        comparison = Comparison(saved is not None, self.scores, self.margin)
        return comparison.of(before, after, outputs) if before else after

    def _ratings(self, job: Job, saved: Record | None) -> Corpus | None:
        """Those of a saved baseline by default, or a loss of agreement would pass unseen."""
        theirs = saved.manifest["config"].get("experiment") if saved else None
        if (spec := self.agreement or (theirs or {}).get("agreement")) is None:
            return None
        config = job.manifest["config"]
        config["experiment"] = config["experiment"] | {"agreement": spec}
        rated = job.open_corpus(spec)
        human_signs(rated, job.settings.lower_is_better)  # a doubt shows before the suite is made
        return rated

    def _audited(self, job: Job, suite: Suite, outputs: SystemOutputs | None) -> Record:
        record = probe_suite(job, suite)
        spots = spots_of(record)
        job.manifest |= {
            "statements": [*statements(record, spots), *record.manifest.get("statements", [])],
            "violations": list(self._violations(record)),
        }
        summary, details = record.summary, dict(record.details)
        if outputs:
            rows, details["agreement_tests"] = outputs.agreement(job)
            details["segments"] = outputs.with_ratings
            summary = pd.concat([summary, rows], ignore_index=True)
        record = dataclasses.replace(
            job.record(suite=record.suite, scores=record.scores), summary=summary, details=details
        )
        return ranked(record) if outputs else record

    @property
    def _thresholds(self) -> Sequence[Threshold]:
        limits = [
            ("discrimination", self.min_discrimination, BALANCED),
            ("accuracy", self.min_accuracy, self.design),
            ("relative_gap", self.max_relative_gap, None),
        ]
        return [
            Threshold(name, limit, design) for name, limit, design in limits if limit is not None
        ]

    def _violations(self, record: Record) -> Iterator[str]:
        grid = score_grid(record)
        known = grid.scorers["metric"]
        # A function names its scores only by returning them, so a wrong name shows this late.
        for name in set(self.scores or ()) - set(known):
            yield str(unknown("score", name, known.unique()))
        held = (
            grid.scorers[known.isin(self.scores)] if self.scores else leading_scores(grid.scorers)
        )
        names = dict(zip(held.index, scorer_labels(held), strict=True))
        yields = record.manifest.get("yields", {})
        unbalanced = [probe for probe, own in yields.items() if own["unbalanced"]]
        for threshold in self._thresholds:
            lacking = unbalanced if threshold.design == BALANCED else []
            yield from threshold.violations(grid, names, lacking)
