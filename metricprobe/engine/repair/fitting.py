"""Finds what a metric misses in the fitting pairs, and fits a repair to that."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from metricprobe.engine.repair.fit_corrections import fit_corrections, group_terms
from metricprobe.engine.repair.lessons import distinct_segments, lessons_of, pairs_of
from metricprobe.engine.repair.split import (
    RATINGS,
    WRONG_GROUP,
    has_phenomenon,
    left_out_phenomena,
    phenomena_of,
    sentences_of,
)
from metricprobe.engine.repaired_folder import Corrections, Repair, content_hash, ingredient
from metricprobe.engine.score_frames import Column, columns_of
from metricprobe.io.hashing import package_hash
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.repaired.checks import Checks
from metricprobe.metrics.repaired.groups import NeutrallyWorded
from metricprobe.metrics.repaired.head import BertScoreWithHead
from metricprobe.runs.manifest import suite_hash

_RELIABLE = 0.9
"""A probe is mended if its discrimination, or that of one of its phenomena, is lower."""


class Fit(NamedTuple):
    repair: Repair
    head: bytes | None
    score: str
    """The base metric's score that was repaired."""
    mended: list[str]
    phenomena: set[tuple[str, str]]
    """Those that it was fitted to, each after its probe."""


@dataclass(frozen=True, kw_only=True)
class Fitter:
    job: Job
    metrics: Sequence[Metric]
    """The base first, and then any whose scores are mixed in."""
    items: pd.DataFrame
    references: Sequence[tuple[str, ...]]
    score: str | None
    mend: Sequence[str] | None

    def with_head(self, base: BertScore, steps: int) -> Fit:
        """The head reads neutral wording, since alone it does not halve the gap between groups."""
        self.job.prepare(self.references, [self._segments], [base])
        from metricprobe.engine.repair import fit_head  # imports torch

        neutral, seed = list(map(group_terms().reworded, self._segments)), self.job.resampling.seed
        texts = fit_head.EncodedTexts(base, [*self._segments, *neutral])
        items = self._to_fit(texts.base_scores(self._segments))
        code = package_hash(metricprobe.engine.repair, metricprobe.metrics.repaired)
        key = digest([code, base.signature, items[["item_id", "probe"]].to_json(), seed, steps], 32)
        # Neutral wording hides a wrong group from the head, and leaves it to the checks.
        visible = lessons_of(items[items["probe"] != WRONG_GROUP], self._segments)
        head = fit_head.fit_head(
            texts,
            replace(visible, segments=neutral),
            steps=steps,
            seed=seed,
            key=key if self.job.settings.cache else None,
        )
        metric = BertScoreWithHead.on(base, head)
        column = Column(metric, metric.outputs[0], texts.all_scores(metric.head, neutral))
        _, corrections = self._corrections([column], items, is_neutral=True)
        return self._fit(f"{base.name}_f", items, corrections, head)

    def from_outside(self) -> Fit:
        """With neutral wording or without, whichever fits better."""
        self.job.prepare(self.references, [self._segments], self.metrics)
        plain = list(map(self._leading, self.metrics))
        neutral = [self._leading(NeutrallyWorded.on(one, group_terms())) for one in self.metrics]
        base = plain[0]
        items = self._to_fit(base.values if base.output.higher_is_better else -base.values)
        _, corrections = min(
            self._corrections(plain, items, is_neutral=False),
            self._corrections(neutral, items, is_neutral=True),
            key=lambda fitted: fitted[0],
        )
        return self._fit(base.output.name, items, corrections, None)

    def _corrections(
        self, scores: Sequence[Column], items: pd.DataFrame, *, is_neutral: bool
    ) -> tuple[float, Corrections]:
        lessons = lessons_of(items, self._segments)
        return fit_corrections(scores, self._checks, lessons, is_neutral=is_neutral)

    @functools.cached_property
    def _checks(self) -> list[Column]:
        return self._columns(Checks(terms=group_terms()))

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

    def _fit(
        self, score: str, items: pd.DataFrame, corrections: Corrections, head: bytes | None
    ) -> Fit:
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
            sentences=sorted(sentences_of(self.items)),
            corrections=corrections,
            head_hash=content_hash(head) if head else None,
        )
        return Fit(repair, head, score, mended, phenomena_of(items))

    def _columns(self, metric: Metric) -> list[Column]:
        prepared = self.job.scorer.prepare([metric], self.references)
        return list(columns_of(self.job.scorer.score(prepared, self._segments)))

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
