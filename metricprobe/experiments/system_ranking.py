"""Kocmi et al.'s (2021) protocol on the TED data: does a metric pick the better of two systems?"""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from metricprobe.analysis.systems.agreement import system_pair_accuracy
from metricprobe.core.frames import FINDING_COLUMNS, SCORER, Record, frame_of
from metricprobe.engine.job import Job
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.experiments.findings import finding, published, scaled
from metricprobe.io.datasets import ted_mqm
from metricprobe.tasks.base import Experiment

_DEVIATION = "The paper's texts were never released, so this is its protocol on other data."


@dataclass(frozen=True, kw_only=True)
class SystemRanking(Experiment):
    alpha: Annotated[float, Field(gt=0, le=1)] = 0.05

    def __call__(self, job: Job) -> Record:
        job.uses_dataset("ted_mqm")
        outputs = score_outputs(job, ted_mqm(job.settings.data_dir), rated=True)
        rated, figures = outputs.rated("human"), published("system_ranking")["separated"]
        deviation = _DEVIATION + " It uses a sample of the segments." * outputs.is_sample
        rows, counts = [], []
        for subset, alpha in [("all pairs", None), (f"pairs at p < {self.alpha}", self.alpha)]:
            for scorer in outputs.scorers:
                hits, pairs, accuracy = system_pair_accuracy(
                    rated, scorer, job.resampling, alpha=alpha
                )
                figure = figures.get(scorer.metric) if alpha else None
                name, ours = f"{subset}: {scorer.column}", scaled(accuracy, 100)
                rows.append(
                    finding(name, figure, ours, tolerance=0.1, n=pairs, deviation=deviation)
                )
                counts.append(scorer.labels | {"subset": subset, "hits": hits, "pairs": pairs})
        summary, tests = outputs.agreement(job)
        details = {
            "system_pairs": frame_of(counts, ["subset", *SCORER, "hits", "pairs"]),
            "agreement_tests": tests,
        }
        findings = frame_of(rows, FINDING_COLUMNS)
        return job.record(
            scores=outputs.scores, summary=summary, findings=findings, details=details
        )
