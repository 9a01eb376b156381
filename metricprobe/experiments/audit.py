"""The report card of some metrics: what they miss, whom they favour, how they agree with people."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import blind_spots
from metricprobe.analysis.contrasts.thresholds import Limit, check_limit, violations
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.core.errors import require_choice
from metricprobe.core.frames import Record
from metricprobe.engine.job import Job
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.tasks.base import Task
from metricprobe.tasks.probe import RunProbes


@dataclass(frozen=True, kw_only=True)
class Audit(Task):
    agreement: str | None = None
    min_accuracy: Limit = None
    max_bias_gap: Limit = None
    design: str = "matched"
    scores: Sequence[str] | None = None

    def __post_init__(self) -> None:
        check_limit("experiment.min_accuracy", self.min_accuracy, 1)
        check_limit("experiment.max_bias_gap", self.max_bias_gap, 100)

    def __call__(self, job: Job) -> Record:
        rated = None if self.agreement is None else job.open_corpus(self.agreement)
        record = RunProbes()(job)
        job.manifest |= {
            "statements": blind_spots(record),
            "violations": self._violations(record.summary),
        }
        summary, details = record.summary, dict(record.details)
        if rated:
            rows, details["agreement_tests"] = score_outputs(job, rated, rated=True).agreement(job)
            summary = pd.concat([summary, rows], ignore_index=True)
        return dataclasses.replace(
            job.record(suite=record.suite, scores=record.scores), summary=summary, details=details
        )

    def _violations(self, summary: pd.DataFrame) -> list[str]:
        names = [self.scores] if isinstance(self.scores, str) else self.scores
        for name in names or ():
            require_choice("score", name, summary["metric"].unique())
        rows = summary[summary["metric"].isin(names)] if names else leading_scores(summary)
        return [
            *violations(
                rows[rows["design"] == self.design], "accuracy", self.min_accuracy, is_floor=True
            ),
            *violations(rows, "bias_gap", self.max_bias_gap, is_floor=False),
        ]
