"""WMT23 English-German: our metrics beside the released scores of COMET, MetricX and others."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.naming import RELEASED
from metricprobe.analysis.systems.agreement import system_pair_accuracy
from metricprobe.core.frames import FINDING_COLUMNS, SCORER, Record, frame_of
from metricprobe.engine.job import Job
from metricprobe.engine.system_outputs import SystemOutputs, score_outputs
from metricprobe.experiments.findings import (
    RECOMPUTED,
    finding,
    interval_of,
    labelled_rows,
    published,
    scaled,
)
from metricprobe.tasks.base import Experiment

_RELEASED = "pairs right, by released system scores"
_RATED = "pairs right, on the rated segments"
_TAU = "segment tau-b"


class Wmt23(Experiment):
    """Kocmi et al.'s (2021) pairwise accuracy and Kendall's tau-b, against MQM."""

    def __call__(self, job: Job) -> Record:
        outputs = score_outputs(job, job.open_corpus("wmt23"), rated=True, released=True)
        summary, tests = outputs.agreement(job)
        figures = published("wmt23")
        deviation = "It uses a sample of the segments." * outputs.is_sample

        def row(statistic: str, name: str, ours: Any, n: int) -> dict[str, Any]:
            own = figures.get(name.removeprefix(RELEASED), {}) if name.startswith(RELEASED) else {}
            return finding(
                f"{statistic}: {name}",
                own.get(statistic),
                ours,
                tolerance=1e-4,
                n=n,
                deviation=deviation,
                note=RECOMPUTED if own else "",
            )

        pairs = list(_system_pairs(job, outputs))
        rows = [row(one["subset"], one["column"], one["count"], one["pairs"]) for one in pairs]
        rows += [row(_TAU, name, interval_of(one), one["n"]) for name, one in _taus(summary)]
        details = {
            "system_pairs": frame_of(pairs, ["subset", *SCORER, "hits", "pairs"]),
            "agreement_tests": tests,
        }
        findings = frame_of(rows, FINDING_COLUMNS)
        return job.record(
            scores=outputs.scores, summary=summary, findings=findings, details=details
        )


def _system_pairs(job: Job, outputs: SystemOutputs) -> Iterator[dict[str, Any]]:
    rated = outputs.rated("human")
    released = [one for one in outputs.scorers_in(rated) if one.column in outputs.system_scores]
    for subset, scorers in [(_RELEASED, released), (_RATED, outputs.scorers)]:
        for scorer in scorers:
            hits, pairs, accuracy = system_pair_accuracy(rated, scorer, job.resampling)
            count = scaled(accuracy, pairs)._replace(value=hits)
            found = {"subset": subset, "column": scorer.column, "count": count}
            yield scorer.labels | found | {"hits": hits, "pairs": pairs}


def _taus(summary: pd.DataFrame) -> Iterator[tuple[str, Mapping[Any, Any]]]:
    is_tau = (summary["design"] == "segment") & (summary["statistic"] == "kendall")
    return labelled_rows(summary[is_tau])
