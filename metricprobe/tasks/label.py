"""Audits a suite: draws a sheet to be labelled blind, and reads the labels back.

The sheet shows two texts in random order and neither probe nor expectation. The same command with
`task.labels` draws the same sample again and compares the labels with each item's expectation.
"""

import itertools
import random
from dataclasses import dataclass
from typing import Any

import pandas as pd

from metricprobe.analysis.stats.resampling import proportion_interval
from metricprobe.core.errors import UserError
from metricprobe.core.frames import POOLED, Record
from metricprobe.core.options import Count
from metricprobe.engine.job import Job
from metricprobe.engine.suite import build_suite
from metricprobe.io.tables.reader import read_table
from metricprobe.tasks.base import Task

_ANSWERS = {
    "better": ("1", "2", "equal"),
    "ungrammatical": ("none", "1", "2", "both"),
}
_INSTRUCTIONS = (
    "Fill in sheet.csv. better: which text says what its reference says, correctly: 1, 2 or equal "
    "(a pronoun of any gender may stand for a neutral noun; the source stands in for a missing "
    "reference). ungrammatical: none, 1, 2 or both; "
    "a fault that the two texts share does not count. "
    "Then repeat this command with task.labels=SHEET."
)


@dataclass(frozen=True, kw_only=True)
class LabelSuite(Task):
    size: Count = 50
    labels: str | None = None

    @property
    def advice(self) -> str:
        return _INSTRUCTIONS if self.labels is None else ""

    def __call__(self, job: Job) -> Record:
        sample = _draw(build_suite(job).items, self.size, job.resampling.seed)
        if self.labels is None:
            return job.record(details={"sheet": pd.DataFrame(map(_sheet_row, _rows(sample)))})
        judged = _judged(sample, self.labels)
        invalid = judged.loc[
            ~judged["valid"],
            ["item_id", "probe", "phenomenon", "design", "a", "b", *_ANSWERS, "a_is"],
        ]
        return job.record(details={"validity": _validity(judged, job), "invalid": invalid})


def _draw(suite: pd.DataFrame, size: int, seed: int) -> pd.DataFrame:
    """`size` items of each probe, taken from its designs and phenomena in turn, then shuffled."""
    chosen: list[int] = []
    for probe, items in suite.groupby("probe"):
        rng = random.Random(f"{seed}:{probe}")
        piles = [
            rng.sample(list(pile.index), len(pile))
            for _, pile in items.groupby(["design", "phenomenon"])
        ]
        rng.shuffle(piles)
        in_turn = (row for turn in itertools.zip_longest(*piles) for row in turn if row is not None)
        chosen += itertools.islice(in_turn, size)
    random.Random(seed).shuffle(chosen)
    sample = suite.loc[chosen]
    return sample.assign(
        a_is=[random.Random(f"{seed}:{i}").choice("12") for i in sample["item_id"]]
    )


def _sheet_row(item: dict[str, Any]) -> dict[str, str]:
    first, second = "ab" if item["a_is"] == "1" else "ba"
    references = [
        " | ".join(item[f"references_{s}"]) or item[f"source_{s}"] for s in (first, second)
    ]
    return {
        "item_id": item["item_id"],
        "reference": references[0],
        "text_1": item[first],
        "text_2": item[second],
        "reference_of_text_2": references[1] if references[1] != references[0] else "",
        **dict.fromkeys(_ANSWERS, ""),
    }


def _judged(sample: pd.DataFrame, path: str) -> pd.DataFrame:
    table = read_table(path, required=["item_id", *_ANSWERS])
    labels = pd.DataFrame(
        {name: [c.strip().lower() for c in table[name]] for name in ["item_id", *_ANSWERS]}
    )
    if sorted(labels["item_id"]) != sorted(sample["item_id"]):
        raise UserError(
            f"{path} does not hold the {len(sample)} items that this command draws. "
            "Repeat the probe, corpus, seed and task.size that made the sheet, and keep every row."
        )
    for name, allowed in _ANSWERS.items():
        for item, answer in labels.loc[~labels[name].isin(allowed), ["item_id", name]].to_numpy():
            raise UserError(
                f"{path}: item {item} has {name} = {answer!r}. Choose from: {', '.join(allowed)}."
            )
    judged = sample.merge(labels, on="item_id", suffixes=("_b", ""))
    return judged.assign(valid=[_is_valid(item) for item in _rows(judged)])


def _is_valid(item: dict[str, Any]) -> bool:
    """Labelled as the item claims, and grammatical unless the error is the point."""
    expected = item["a_is"] if item["expect"] == "prefer_a" else "equal"
    b_may_be_faulty = item["ungrammatical_b"] is not False or item["probe"] == "gaming"
    allowed = {"none", *(["2" if item["a_is"] == "1" else "1"] if b_may_be_faulty else [])}
    return bool(item["better"] == expected and item["ungrammatical"] in allowed)


def _validity(judged: pd.DataFrame, job: Job) -> pd.DataFrame:
    both = pd.concat([judged.assign(phenomenon=POOLED), judged[judged["phenomenon"] != POOLED]])
    rows = [
        (
            *group,
            *proportion_interval(items["valid"], items["source_id"], job.resampling),
            len(items),
        )
        for group, items in both.groupby(["probe", "phenomenon"])
    ]
    return pd.DataFrame(rows, columns=["probe", "phenomenon", "valid", "ci_low", "ci_high", "n"])


def _rows(frame: pd.DataFrame) -> list[dict[str, Any]]:
    return [{str(key): value for key, value in row.items()} for row in frame.to_dict("records")]
