"""BUMP (Ma et al. 2023): does a metric prefer a faithful summary to a copy with one error?

The paper's consistency is our accuracy with no tolerance for ties. As there, a metric that needs a
reference gets the article for one.
"""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import pandas as pd

from metricprobe.analysis.analyse import analysed
from metricprobe.analysis.labels.naming import RELEASED, printed_label
from metricprobe.analysis.labels.selection import pooled, statistic_rows, summary_with_baseline
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import (
    FINDING_COLUMNS,
    Record,
    frame_of,
    segments_of,
    suite_frame,
)
from metricprobe.core.options import Many
from metricprobe.core.text import digest
from metricprobe.engine.job import Job
from metricprobe.engine.released_scores import released_entry
from metricprobe.engine.score_frames import contrast_scores
from metricprobe.experiments.findings import RECOMPUTED, finding, interval_of, published, scaled
from metricprobe.io.datasets import BumpPair, bump_pairs
from metricprobe.runs.manifest import suite_hash
from metricprobe.tasks.base import Experiment


@dataclasses.dataclass(frozen=True, kw_only=True)
class Bump(Experiment):
    tasks: Many[Literal[1, 2]] = (1, 2)

    def __call__(self, job: Job) -> Record:
        if job.settings.corpus not in (None, "bump"):
            raise UserError("experiment=bump reads no other corpus. For your pairs use probe=file.")
        job.uses_dataset("bump")
        tasks = [f"task{number}" for number in self.tasks]
        whole = [pair for pair in bump_pairs(job.settings.data_dir) if pair.contrast.probe in tasks]
        kept = job.sample([pair.contrast.source_id for pair in whole])
        pairs = [pair for pair in whole if pair.contrast.source_id in kept]
        items = suite_frame(pair.contrast for pair in pairs)
        job.manifest["suite_hash"] = suite_hash(items)
        ours = _our_scores(job, items, whole)
        job.require_scores()
        scores = pd.concat([ours, *_released_scores(job, items, pairs)], ignore_index=True)
        record = analysed(job.record(suite=items, scores=scores))
        deviations = {
            "It uses a sample of the articles.": len(pairs) < len(whole),
            "The paper has no tolerance for ties.": job.resampling.tie_tolerance > 0,
        }
        deviation = " ".join(text for text, applies in deviations.items() if applies)
        findings = frame_of(_findings(record.summary, deviation), FINDING_COLUMNS)
        details = {**record.details, "consistency": _consistency(record)}
        return dataclasses.replace(record, findings=findings, details=details)


def _our_scores(job: Job, items: pd.DataFrame, whole: Sequence[BumpPair]) -> pd.DataFrame:
    segments = segments_of(items, "a") + segments_of(items, "b")
    articles = [(text or "",) for text in dict.fromkeys(p.contrast.a.source for p in whole)]
    scored = job.score(segments, articles, [m for m in job.metrics() if not m.needs_references])
    if others := [metric for metric in job.metrics() if metric.needs_references]:
        notice(f"The article stands in for the reference of {', '.join(m.name for m in others)}.")
        referenced = [dataclasses.replace(s, references=(s.source or "",)) for s in segments]
        scored += job.score(referenced, articles, others)
    return contrast_scores(items, scored)


def _released_scores(
    job: Job, items: pd.DataFrame, pairs: Sequence[BumpPair]
) -> Iterator[pd.DataFrame]:
    notice(f"The scores named {RELEASED}... came with the data and were not computed here.")
    for metric in pairs[0].released:
        name, (a, b) = RELEASED + metric, zip(*(p.released[metric] for p in pairs), strict=True)
        if any(entry["metric"] == name for entry in job.manifest["signatures"]):
            raise UserError(f"{name} is the name of a released score. Give your metric another.")
        job.manifest["signatures"].append(released_entry(name, digest([a, b]), min(*a, *b)))
        labels = {"metric": name, "encoder": "", "layer": None}
        own = items[["item_id"]].assign(**labels, score_a=a, score_b=b, flags="")
        yield own.astype({"layer": "Int64"})


def _consistency(record: Record) -> pd.DataFrame:
    """Our scores and the surface baseline, apart from the twelve that came with the data."""
    rows = statistic_rows(summary_with_baseline(record), "accuracy")
    return rows[~rows["metric"].str.startswith(RELEASED)].reset_index(drop=True)


def _findings(summary: pd.DataFrame, deviation: str) -> Iterator[dict[str, Any]]:
    rows = pooled(statistic_rows(summary, "accuracy")).to_dict("records")
    by_name = {(row["probe"], row["metric"]): row for row in rows}
    for task, figures in published("bump").items():
        for metric, figure in figures.items():
            if row := by_name.get((task, RELEASED + metric)):
                yield finding(
                    f"consistency on {printed_label(task)}: {metric}",
                    figure,
                    scaled(interval_of(row), 100),
                    tolerance=0.05,
                    n=row["n"],
                    deviation=deviation,
                    note=RECOMPUTED,
                )
