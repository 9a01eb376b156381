"""DEMETR (Karpinska et al. 2022): does a metric notice a perturbation, and how much?

Sensitivity is the drop that a perturbation causes, as a share of the drop for an empty translation.
"""

import dataclasses
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.separation import demetr_sensitivity
from metricprobe.analysis.stats.resampling import proportion_interval
from metricprobe.core.frames import (
    ESTIMATE,
    FINDING_COLUMNS,
    GROUP,
    SCORER,
    Record,
    frame_of,
    segments_of,
)
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import contrast_scores
from metricprobe.engine.suite import Suite, build_suite
from metricprobe.experiments.findings import RECOMPUTED, finding, interval_of, published, scaled
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import probe_suite

_EMPTY = "."


class Demetr(Experiment):
    def __call__(self, job: Job) -> Record:
        suite = build_suite(job)
        record = probe_suite(job, suite)
        items = scored_items(record).merge(_empty_scores(job, suite), on=["item_id", *SCORER])
        by_perturbation = _estimates(items, GROUP, job)
        sensitivity = by_perturbation[by_perturbation["statistic"] == "sensitivity"]
        return dataclasses.replace(
            record,
            summary=pd.concat([record.summary, sensitivity], ignore_index=True),
            findings=frame_of(_findings(record.summary), FINDING_COLUMNS),
            details={**record.details, "severity": _estimates(items, ["severity"], job)},
        )


def _empty_scores(job: Job, suite: Suite) -> pd.DataFrame:
    empty = segments_of(suite.items.assign(b=_EMPTY), "b")
    scores = contrast_scores(suite.items, job.score(empty + empty, suite.references))
    return scores[["item_id", *SCORER]].assign(score_empty=scores["score_b"])


def _estimates(items: pd.DataFrame, keys: list[str], job: Job) -> pd.DataFrame:
    rows, columns, resampling = [], [*keys, *SCORER, "statistic", *ESTIMATE], job.resampling
    for labels, own in items.dropna(subset="margin").groupby([*keys, *SCORER], dropna=False):
        sources = own["source_id"]
        found = {
            "accuracy": proportion_interval(
                own["margin"] > resampling.tie_tolerance, sources, resampling
            ),
            "sensitivity": demetr_sensitivity(
                own["score_a"], own["score_b"], own["score_empty"], sources, resampling
            ),
        }
        rows += [(*labels, name, *one, len(own), sources.nunique()) for name, one in found.items()]
    return frame_of((dict(zip(columns, row, strict=True)) for row in rows), columns)


def _findings(summary: pd.DataFrame) -> Iterator[dict[str, Any]]:
    accuracies = summary[summary["statistic"] == "accuracy"].to_dict("records")
    by_name = {(row["metric"], row["phenomenon"]): row for row in accuracies}
    for figure in published("demetr")["accuracy"]:
        row = by_name.get((figure["metric"], figure["phenomenon"]))
        yield finding(
            f"{figure['phenomenon']}: {figure['metric']}",
            figure["figure"],
            scaled(interval_of(row), 100) if row else None,
            tolerance=0.05,
            n=row["n"] if row else None,
            deviation="A sample of the items." if row and row["n"] != figure["n"] else "",
            note=RECOMPUTED,
        )
