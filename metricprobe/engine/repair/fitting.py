"""Finds what a metric misses in the fitting pairs, and fits a repair to that."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

import metricprobe.engine.repair
import metricprobe.metrics.repaired
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.labels.selection import FEWEST_SENTENCES
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import POOLED, item_roles
from metricprobe.core.metric import Metric
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.engine.job import Job
from metricprobe.engine.repair.fit_corrections import fit_corrections
from metricprobe.engine.repair.lessons import distinct_segments, lessons_of, pairs_of
from metricprobe.engine.repair.split import RATINGS, WRONG_GROUP, has_phenomenon, left_out_phenomena
from metricprobe.engine.repaired_folder import Repair, content_hash, ingredient
from metricprobe.engine.score_frames import Column, columns_of
from metricprobe.io.hashing import package_hash
from metricprobe.metrics.bertscore import BertScore
from metricprobe.runs.manifest import suite_hash

_RELIABLE = 0.9
"""A probe is mended if its discrimination, or that of one of its phenomena, is lower."""


class Fit(NamedTuple):
    repair: Repair
    head: bytes | None
    score: str
    """The base metric's score that was repaired."""
    mended: list[str]
    left_out: list[tuple[str, str]]
    """As probe and phenomenon."""


@dataclass(frozen=True, kw_only=True)
class Fitter:
    job: Job
    metrics: Sequence[Metric]
    """The base first, and then any whose scores are mixed in."""
    items: pd.DataFrame
    references: Sequence[tuple[str, ...]]
    score: str | None
    mend: Sequence[str] | None
    _scored: dict[str, list[Column]] = field(default_factory=dict)

    def with_head(self, base: BertScore, steps: int) -> Fit:
        self.job.prepare(self.references, [self._segments], [base])
        from metricprobe.engine.repair.fit_head import EncodedTexts, fit_head  # imports torch

        texts, seed = EncodedTexts(base, self._segments), self.job.resampling.seed
        items = self._to_fit(texts.base_scores(self._segments))
        code = package_hash(metricprobe.engine.repair, metricprobe.metrics.repaired)
        key = digest([code, base.signature, items[["item_id", "probe"]].to_json(), seed, steps], 32)
        lessons, is_cached = lessons_of(items, self._segments), self.job.settings.cache
        head = fit_head(texts, lessons, steps=steps, seed=seed, key=key if is_cached else None)
        fit = self._fit(f"{base.name}_f", items)
        fit.repair.head_hash, fit.repair.fit["steps"] = content_hash(head), steps
        return fit._replace(head=head)

    def from_outside(self) -> Fit:
        self.job.prepare(self.references, [self._segments], self.metrics)
        base = self._leading(self.metrics[0])
        items = self._to_fit(base.values if base.output.higher_is_better else -base.values)
        fit = self._fit(base.output.name, items)
        fit.repair.corrections = fit_corrections(
            self.metrics, lessons_of(items, self._segments), self._columns, self._leading
        )
        return fit

    @functools.cached_property
    def _segments(self) -> list[Segment]:
        return distinct_segments(self.items)

    @functools.cached_property
    def _left_out(self) -> list[tuple[str, str]]:
        return left_out_phenomena(self.items, self.job.resampling.seed)

    def _to_fit(self, scores: NDArray[np.float64]) -> pd.DataFrame:
        """The swaps, the ratings and the probes to mend, as far as the base could score them."""
        first, second = scores[pairs_of(self.items, self._segments)].T
        items = self.items.assign(margin=first - second).dropna(subset="margin")
        is_swap = item_roles(items) == "swap"
        if is_swap.all() or not is_swap.any():
            raise UserError(
                f"{self.metrics[0].name} gave no score to the errors, or none to the swaps "
                "between groups, and a repair needs both. Make it score any text."
            )
        weak = _weak_probes(items[~is_swap], self.job.resampling.tolerance(scores))
        probes = [*(weak if self.mend is None else self.mend), RATINGS, WRONG_GROUP]
        return items[
            (is_swap | items["probe"].isin(probes)) & ~has_phenomenon(items, self._left_out)
        ]

    def _fit(self, score: str, items: pd.DataFrame) -> Fit:
        mended = sorted(set(items["probe"][item_roles(items) == "error"]) - {WRONG_GROUP})
        left_out = [pair for pair in self._left_out if pair[0] in mended]
        repair = Repair(
            name=f"{self.metrics[0].name}_repaired",
            ingredients=[ingredient(one, self.job.origins.get(one.name)) for one in self.metrics],
            fit={
                "score": score,
                "seed": self.job.resampling.seed,
                "suite_hash": suite_hash(items),
                "pairs": items.groupby("probe").size().to_dict(),
                "left_out": left_out,
            },
        )
        return Fit(repair, None, score, mended, left_out)

    def _columns(self, metric: Metric) -> list[Column]:
        prepared = self.job.scorer.prepare([metric], self.references)
        if (signature := prepared[0].signature) not in self._scored:
            scored = self.job.scorer.score(prepared, self._segments)
            self._scored[signature] = list(columns_of(scored))
        return self._scored[signature]

    def _leading(self, metric: Metric) -> Column:
        """The score that `task.score` names, or else the metric's only one, or its F."""
        columns = {column.output.name: column for column in self._columns(metric)}
        names = leading_scores(pd.DataFrame({"metric": list(columns)}))["metric"].tolist()
        if metric.name == self.metrics[0].name and self.score:
            require_choice("task.score", self.score, columns)
            return columns[self.score]
        if metric.name == self.metrics[0].name and len(names) > 1:
            raise UserError(
                f"{metric.name} gives several scores. Choose one with task.score=: "
                f"{', '.join(columns)}."
            )
        return columns[names[0]]


def _weak_probes(errors: pd.DataFrame, tolerance: float) -> list[str]:
    margins = errors["margin"]
    errors = errors.assign(credit=np.where(margins.abs() <= tolerance, 0.5, margins > 0))
    groups = pd.concat([errors, errors.assign(phenomenon=POOLED)]).groupby(["probe", "phenomenon"])
    rows = groups.agg(value=("credit", "mean"), sentences=("source_id", "nunique")).reset_index()
    is_telling = (rows["sentences"] >= FEWEST_SENTENCES) | (rows["phenomenon"] == POOLED)
    return sorted(set(rows["probe"][is_telling & (rows["value"] < _RELIABLE)]))
