"""Hanna and Bojar (2021): does BERTScore prefer a second correct translation to incorrect ones?

A hit is a correct translation that scores strictly above every incorrect one. So the suite, which
has a contrast for each incorrect translation, has more items than the findings have rows.
"""

import dataclasses
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.stats.resampling import mean_interval, proportion_interval
from metricprobe.core.frames import FINDING_COLUMNS, POOLED, Record, frame_of, suite_frame
from metricprobe.core.types import Contrast, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.suite import Suite
from metricprobe.experiments.findings import finding, published, scaled
from metricprobe.io.datasets import tq_autotest
from metricprobe.metrics.bertscore import BertScore
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import probe_suite

_TOLERANCE = 0.01


class HannaBojar(Experiment):
    def __call__(self, job: Job) -> Record:
        bertscore = job.metric_of(BertScore, "bertscore")
        deviation = _deviation(bertscore)
        job.uses_dataset("tq_autotest")
        rows = tq_autotest(job.settings.data_dir)
        suite = suite_frame(_contrasts(rows))
        if len(kept := job.sample(suite["source_id"].tolist())) < len(rows):
            deviation += f" It uses a sample of {len(kept)} of the {len(rows)} items."
        suite = suite[suite["source_id"].isin(kept)].reset_index(drop=True)
        record = probe_suite(job, Suite(suite, [(text,) for text in rows["reference"]]))
        items = _items(record, f"{bertscore.name}_f")
        findings = frame_of(_findings(items, job, deviation.strip()), FINDING_COLUMNS)
        hits = items.groupby("category")["hit"].agg(hits="sum", n="size").reset_index()
        hits.loc[len(hits)] = pd.Series(
            {"category": POOLED, "hits": items["hit"].sum(), "n": len(items)}
        )
        details = {**record.details, "hits": hits}
        return dataclasses.replace(record, findings=findings, details=details)


def _contrasts(rows: pd.DataFrame) -> Iterator[Contrast]:
    for number, row in enumerate(rows.to_dict("records"), start=1):
        for bad in row["bad"]:
            a, b = (
                Segment(text, (row["reference"],), row["source"]) for text in (row["good"], bad)
            )
            yield Contrast(
                a=a,
                b=b,
                expect="prefer_a",
                probe="tq_autotest",
                phenomenon=row["category"],
                design="given",
                source_id=f"tq:{number}",
            )


def _items(record: Record, score: str) -> pd.DataFrame:
    """A row a sentence: its category, its correct translation's F1, and whether it is a hit."""
    scored = record.suite.merge(record.scores[record.scores["metric"] == score], on="item_id")
    by_source = scored.assign(hit=scored["score_a"] > scored["score_b"]).groupby("source_id")
    return by_source.agg(
        category=("phenomenon", "first"), f1=("score_a", "first"), hit=("hit", "all")
    )


def _findings(items: pd.DataFrame, job: Job, deviation: str) -> Iterator[dict[str, Any]]:
    tables = {"accuracy": ("hit", proportion_interval), "mean_f1": ("f1", mean_interval)}
    for statistic, (column, estimate) in tables.items():
        for category, figures in published("hanna_bojar")["categories"].items():
            own = items if category == POOLED else items[items["category"] == category]
            ours = (
                scaled(estimate(own[column], own.index, job.resampling), 100) if len(own) else None
            )
            name = f"{statistic.replace('_f1', ' F1')}: {category}"
            yield finding(
                name,
                figures[statistic],
                ours,
                tolerance=_TOLERANCE,
                n=len(own),
                deviation=deviation,
            )


def _deviation(bertscore: BertScore) -> str:
    protocol = published("hanna_bojar")["protocol"]
    encoder, layer = bertscore.position
    is_theirs = (encoder, layer) == (protocol["model"], protocol["layer"])
    if is_theirs and bertscore.rescale and not (bertscore.idf or bertscore.baseline):
        return ""
    model = encoder if layer is None else f"{encoder} at layer {layer}"
    return (
        "The paper used roberta-large at layer 17, rescaled and without idf, and this run "
        f"{'has other options' if is_theirs else f'uses {model}'}."
    )
