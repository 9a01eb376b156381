"""The report card of some metrics: what they miss, whom they favour, their human agreement."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Any

import pandas as pd
from pydantic import Field

from metricprobe.analysis.contrasts.analyse import ranked
from metricprobe.analysis.contrasts.blind_spots import blind_spots, statements
from metricprobe.analysis.contrasts.thresholds import violations
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.labels.selection import BALANCED
from metricprobe.core.errors import require_choice
from metricprobe.core.frames import Record
from metricprobe.core.options import Many
from metricprobe.engine.job import Job
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import RunProbes

Share = Annotated[float, Field(ge=0, le=1)]
Percent = Annotated[float, Field(ge=0, le=100)]


@dataclass(frozen=True, kw_only=True)
class Audit(Experiment):
    agreement: str | dict[str, Any] | None = None
    min_discrimination: Share | dict[str, Share] | None = None
    min_accuracy: Share | dict[str, Share] | None = None
    max_bias_gap: Percent | dict[str, Percent] | None = None
    design: str = "matched"
    scores: Many[str] | None = None

    def __call__(self, job: Job) -> Record:
        rated = None if self.agreement is None else job.open_corpus(self.agreement)
        record = RunProbes()(job)
        spots = blind_spots(record, job.resampling)
        job.manifest |= {
            "statements": [*statements(record, spots), *record.manifest.get("statements", [])],
            "violations": self._violations(record.summary),
        }
        summary, details = record.summary, {**record.details, "blind_spots": spots}
        if rated:
            outputs = score_outputs(job, rated, rated=True)
            rows, details["agreement_tests"] = outputs.agreement(job)
            details["segments"] = outputs.with_ratings
            summary = pd.concat([summary, rows], ignore_index=True)
        record = dataclasses.replace(
            job.record(suite=record.suite, scores=record.scores), summary=summary, details=details
        )
        return ranked(record, job.resampling) if rated else record

    def _violations(self, summary: pd.DataFrame) -> list[str]:
        names = self.scores
        for name in names or ():
            require_choice("score", name, summary["metric"].unique())
        rows = summary[summary["metric"].isin(names)] if names else leading_scores(summary)
        balanced = rows[rows["design"] == BALANCED]
        return [
            *violations(balanced, "discrimination", self.min_discrimination, is_floor=True),
            *violations(
                rows[rows["design"] == self.design], "accuracy", self.min_accuracy, is_floor=True
            ),
            *violations(rows, "bias_gap", self.max_bias_gap, is_floor=False),
        ]
