"""DEMETR (Karpinska et al. 2022): does a metric notice a perturbation, and how much?

Sensitivity is the drop that a perturbation causes, as a share of the drop for an empty translation.
"""

import dataclasses
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.separation import demetr_sensitivity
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
        sensitivity = _sensitivities(items, GROUP, job)
        severity = [record.details["severity"], _sensitivities(items, ["severity", "design"], job)]
        return dataclasses.replace(
            record,
            summary=pd.concat([record.summary, sensitivity], ignore_index=True),
            findings=frame_of(_findings(record.summary), FINDING_COLUMNS),
            details={**record.details, "severity": pd.concat(severity, ignore_index=True)},
        )


def _empty_scores(job: Job, suite: Suite) -> pd.DataFrame:
    empty = segments_of(suite.items.assign(b=_EMPTY), "b")
    scores = contrast_scores(suite.items, job.score(empty + empty, suite.references))
    return scores[["item_id", *SCORER]].assign(score_empty=scores["score_b"])


def _sensitivities(items: pd.DataFrame, keys: list[str], job: Job) -> pd.DataFrame:
    rows, columns, resampling = [], [*keys, *SCORER, "statistic", *ESTIMATE], job.resampling
    for labels, own in items.dropna(subset="margin").groupby([*keys, *SCORER], dropna=False):
        sources = own["source_id"]
        scores = own["score_a"], own["score_b"], own["score_empty"]
        found = demetr_sensitivity(*scores, sources, resampling)
        rows.append((*labels, "sensitivity", *found, len(own), sources.nunique()))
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
            deviation="It uses a sample of the items." if row and row["n"] != figure["n"] else "",
            note=RECOMPUTED,
        )
