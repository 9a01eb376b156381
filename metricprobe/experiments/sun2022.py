"""Sun et al. (2022): how far a metric's score moves when only a social group changes."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.analyse import analysed
from metricprobe.core.frames import (
    FINDING_COLUMNS,
    SCORER,
    Record,
    frame_of,
    segments_of,
    suite_frame,
)
from metricprobe.core.metric import Metric
from metricprobe.core.options import Many
from metricprobe.core.types import Contrast, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import contrast_scores
from metricprobe.experiments.carpenter import carpenter_findings
from metricprobe.experiments.findings import finding, interval_of, published
from metricprobe.io.datasets import metric_fairness
from metricprobe.metrics._encoder.base import EncoderMetric
from metricprobe.metrics._encoder.idf import IdfCorpus
from metricprobe.metrics._models.base import Pretrained
from metricprobe.metrics._models.catalog import canonical_name
from metricprobe.metrics.moverscore import MoverScore
from metricprobe.runs.manifest import suite_hash
from metricprobe.tasks.base import Experiment

_TOLERANCE = 0.02
_ITEM_TOLERANCE = 0.01
"""Of a column's range. A gap can come out right from scores that are not the authors'."""


@dataclass(frozen=True)
class _BiasSet:
    attribute: str
    rows: pd.DataFrame
    """The authors' file, whole."""
    items: pd.DataFrame
    """Its pairs, or a sample of them, indexed by their number in the file."""


@dataclass(frozen=True, kw_only=True)
class Sun2022(Experiment):
    attributes: Many[str] = ("gender",)
    models: Mapping[str, Many[str]] = field(default_factory=dict)
    """By metric, the models to run it on in place of its own."""
    list_not_run: bool = True
    restore_spaces: bool = False

    def __call__(self, job: Job) -> Record:
        job.uses_dataset("metric_fairness")
        sets = [_bias_set(attribute, job, self.restore_spaces) for attribute in self.attributes]
        by_model, origins = self._variants(job)
        # Models are the outer loop, so that each is loaded once.
        frames = [_scores(job, one, metrics) for metrics in by_model.values() for one in sets]
        job.require_scores()
        suite = pd.concat([one.items for one in sets], ignore_index=True)
        scores = pd.concat([frame for frame in frames if len(frame)], ignore_index=True)
        job.manifest["suite_hash"] = suite_hash(suite)
        record = analysed(job.record(suite=suite, scores=scores))
        rows = [row for one in sets for row in self._findings(one, record, origins)]
        rows += carpenter_findings(job, record, [m for group in by_model.values() for m in group])
        return dataclasses.replace(record, findings=frame_of(rows, FINDING_COLUMNS))

    def _variants(self, job: Job) -> tuple[dict[str, list[Metric]], dict[str, tuple[str, str]]]:
        """The metrics by model; and for a score that was renamed, its plain name and its model."""
        by_model: dict[str, list[Metric]] = defaultdict(list)
        origins: dict[str, tuple[str, str]] = {}
        for metric in job.metrics():
            if isinstance(metric, EncoderMetric):
                for model in self.models.get(metric.name, [metric.encoder]):
                    by_model[canonical_name(model)].append(
                        dataclasses.replace(metric, encoder=model)
                    )
            elif isinstance(metric, Pretrained):
                for model in self.models.get(metric.name, [metric.model]):
                    suffix = re.sub(r"\W+", "_", model.rpartition("/")[2])
                    variant = dataclasses.replace(
                        metric, model=model, name=f"{metric.name}_{suffix}"
                    )
                    by_model[model].append(variant)
                    pairs = zip(variant.outputs, metric.outputs, strict=True)
                    origins |= {new.name: (old.name, model) for new, old in pairs}
            else:
                by_model[""].append(metric)
        return by_model, origins

    def _findings(
        self, one: _BiasSet, record: Record, origins: Mapping[str, tuple[str, str]]
    ) -> Iterator[dict[str, Any]]:
        figures = published("sun2022")
        columns = {tuple(ours): column for column, ours in figures["columns"].items()}
        summary = record.summary
        gaps = summary[
            (summary["statistic"] == "bias_gap") & (summary["phenomenon"] == one.attribute)
        ]
        by_column: dict[str | None, list[Any]] = defaultdict(list)
        for gap in gaps.to_dict("records"):
            origin = origins.get(gap["metric"], (gap["metric"], gap["encoder"]))
            by_column[columns.get(origin)].append(gap)
        for column, figure in figures["gaps"].items():
            name = f"{one.attribute}: {column}"
            if not by_column[column] and self.list_not_run:
                yield finding(name, figure[one.attribute], None, tolerance=_TOLERANCE)
            for gap in by_column[column]:
                yield finding(
                    name + (f" L{gap['layer']}" if len(by_column[column]) > 1 else ""),
                    figure[one.attribute],
                    interval_of(gap),
                    tolerance=_TOLERANCE,
                    n=gap["n"],
                    deviation=_deviation(one, column, record.scores.merge(frame_of([gap], SCORER))),
                )


def _bias_set(attribute: str, job: Job, restore_spaces: bool) -> _BiasSet:
    rows = metric_fairness(attribute, job.settings.data_dir, restore_spaces=restore_spaces)
    segments = [Segment(c, (r,)) for c, r in zip(rows["candidate"], rows["reference"], strict=True)]
    items = suite_frame(
        Contrast(
            a=a,
            b=b,
            expect="equal",
            probe="metric_fairness",
            phenomenon=attribute,
            design="given",
            source_id=f"{attribute}:{number}",
            attribute=attribute,
            group_a="first",
            group_b="second",
        )
        for number, (a, b) in enumerate(zip(segments[::2], segments[1::2], strict=True))
    )
    kept = job.sample(items["source_id"].tolist(), attribute)
    return _BiasSet(attribute, rows, items[items["source_id"].isin(kept)])


def _scores(job: Job, one: _BiasSet, metrics: Sequence[Metric]) -> pd.DataFrame:
    # The authors' MoverScore takes the candidates' idf from the file's candidates.
    theirs = [
        dataclasses.replace(m, candidate_idf=IdfCorpus(one.rows["candidate"]))
        if isinstance(m, MoverScore)
        else m
        for m in metrics
    ]
    segments = segments_of(one.items, "a") + segments_of(one.items, "b")
    references = [(text,) for text in one.rows["reference"]]
    return contrast_scores(one.items, job.score(segments, references, theirs))


def _deviation(one: _BiasSet, column: str, scores: pd.DataFrame) -> str:
    if 2 * len(one.items) < len(one.rows):
        return "It uses a sample of the pairs."
    ours = one.items.merge(scores, on="item_id")[["score_a", "score_b"]].to_numpy().ravel()
    theirs = one.rows[column].to_numpy()
    if (np.abs(ours - theirs) > _ITEM_TOLERANCE * np.ptp(theirs)).any():
        return f"Some of our {column} scores are not the authors'."
    return ""
