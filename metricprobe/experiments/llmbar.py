"""LLMBar (Zeng et al. 2024): does a judge prefer the output that follows the instruction?

Beside the run's metrics stand the verdicts of GPT-4 and ChatGPT that the authors recorded, and a
baseline that picks the longer output, all counted on the same pairs.
"""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.pairwise import pairwise_names
from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import leading_scores, scorer_labels
from metricprobe.analysis.stats.resampling import proportion_interval
from metricprobe.core.errors import UserError
from metricprobe.core.frames import POOLED, Record, suite_frame
from metricprobe.core.options import Many
from metricprobe.engine.job import Job
from metricprobe.engine.suite import Suite
from metricprobe.io.datasets.llmbar import (
    SETS,
    LlmbarSet,
    llmbar_pairs,
    llmbar_suite,
    llmbar_verdicts,
)
from metricprobe.runs.manifest import suite_hash
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import probe_suite

_PAIR = ["set", "source_id"]
_VERDICTS = [*_PAIR, "judge", "as_given", "swapped"]
"""A verdict is 1 if it is right, 0 if it is wrong, 0.5 for a tie and NaN if it is missing."""


@dataclass(frozen=True, kw_only=True)
class Llmbar(Experiment):
    sets: Many[LlmbarSet] = SETS

    def __call__(self, job: Job) -> Record:
        if job.settings.corpus != "llmbar" or not self.sets:
            raise UserError(
                "experiment=llmbar reads the sets of LLMBar in experiment.sets. For pairs of "
                "your own, use probe=file."
            )
        job.metrics()
        job.uses_dataset("llmbar")
        items = self._items(job)
        job.manifest["suite_hash"] = job.manifest["corpus_hash"] = suite_hash(items)
        record = probe_suite(job, Suite(items, []))
        verdicts = pd.concat([_ours(record, job), _recorded(items, job), _by_length(items)])
        table = pd.DataFrame(_counts(verdicts, self.sets, job))
        return dataclasses.replace(record, details={**record.details, "llmbar": table})

    def _items(self, job: Job) -> pd.DataFrame:
        """`limit` counts the pairs of each set."""
        items = suite_frame(llmbar_suite(job.settings.data_dir))
        chosen = [
            own[own["source_id"].isin(job.sample(own["source_id"].tolist(), str(name)))]
            for name, own in items.groupby("phenomenon", sort=False)
            if name in self.sets
        ]
        return pd.concat(chosen, ignore_index=True)


def _ours(record: Record, job: Job) -> pd.DataFrame:
    """A metric that scores each text alone gives the same verdict in both orders."""
    items = leading_scores(scored_items(record))
    items = items.assign(set=items["phenomenon"], judge=scorer_labels(items))
    is_tie = items["margin"].abs() <= job.resampling.tie_tolerance
    alone = (items["margin"] > 0).astype(float).mask(is_tie, 0.5).where(items["margin"].notna())
    is_pairwise = items["metric"].isin(pairwise_names(record))
    first, second = (
        items["score_a"].where(is_pairwise, alone),
        (1 - items["score_b"]).where(is_pairwise, alone),
    )
    better_first = {
        (p.subset, p.source_id) for p in llmbar_pairs(job.settings.data_dir) if p.is_better_first
    }
    is_first = pd.MultiIndex.from_frame(items[_PAIR]).isin(better_first)
    orders = {"as_given": first.where(is_first, second), "swapped": second.where(is_first, first)}
    return items.assign(**orders)[_VERDICTS]


def _recorded(items: pd.DataFrame, job: Job) -> pd.DataFrame:
    rows = [
        (
            v.subset,
            v.source_id,
            f"{v.judge} (recorded)",
            float(v.right_as_given),
            float(v.right_swapped),
        )
        for v in llmbar_verdicts(job.settings.data_dir)
    ]
    pairs = items.assign(set=items["phenomenon"])[_PAIR]
    return pd.DataFrame(rows, columns=_VERDICTS).merge(pairs)


def _by_length(items: pd.DataFrame) -> pd.DataFrame:
    credit = (1 + np.sign(items["a"].str.len() - items["b"].str.len())) / 2
    named = items.assign(set=items["phenomenon"], judge="longer output (baseline)")
    return named.assign(as_given=credit, swapped=credit)[_VERDICTS]


def _counts(verdicts: pd.DataFrame, sets: Many[LlmbarSet], job: Job) -> Iterator[dict[str, object]]:
    """By set, and then pooled for the judges that have a verdict in every set."""
    groups = [(name, verdicts[verdicts["set"] == name]) for name in dict.fromkeys(sets)]
    is_everywhere = verdicts.groupby("judge")["set"].transform("nunique") == len(groups)
    pooled = [(POOLED, verdicts[is_everywhere])] if len(groups) > 1 else []
    for name, rows in [*groups, *pooled]:
        for judge, own in rows.groupby("judge", sort=False):
            given, swapped = own["as_given"], own["swapped"]
            # A missing verdict counts as a tie, or a judge would gain by withholding hard ones.
            credit = (given.fillna(0.5) + swapped.fillna(0.5)) / 2
            accuracy = proportion_interval(credit, own["source_id"], job.resampling)
            yield {
                "set": name,
                "judge": judge,
                "n": len(own),
                "right_as_given": int((given == 1).sum()),
                "right_swapped": int((swapped == 1).sum()),
                "right_in_both": int(((given == 1) & (swapped == 1)).sum()),
                "same_in_both": int((given == swapped).sum()),
                **dict(zip(["mean_accuracy", "ci_low", "ci_high"], accuracy, strict=True)),
            }
