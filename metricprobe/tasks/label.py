"""Audits a suite: draws a sheet to be labelled blind, and reads the labels back.

The sheet shows two texts in random order and neither probe nor expectation. The same command with
`task.labels` draws the same sample again and compares the labels with each item's expectation.
If the corpus has a `genre` column, each genre has an equal share of every probe's sample.
"""

import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from metricprobe.analysis.stats.resampling import proportion_interval
from metricprobe.core.errors import UserError
from metricprobe.core.frames import POOLED, Record
from metricprobe.core.options import Count, Many
from metricprobe.engine.job import Job
from metricprobe.engine.suite import build_suite
from metricprobe.io.tables.reader import read_table
from metricprobe.tasks.base import Task

_ANSWERS = {
    "better": ("1", "2", "equal", "unsure"),
    "ungrammatical": ("none", "1", "2", "both"),
}
_INSTRUCTIONS = (
    "Fill in sheet.csv. better: which text says what its reference says, correctly: 1, 2 or equal "
    "(also if each only gives a gender, name or group to a person who has none in the reference); "
    "unsure if you are in doubt, or if a well-formed text is absurd. "
    "ungrammatical: none, 1, 2 or both; a fault that the two texts share does not count. "
    "The source stands in for a missing reference. "
    "Then repeat this command with task.labels=SHEET."
)


@dataclass(frozen=True, kw_only=True)
class LabelSuite(Task):
    size: Count = 50
    labels: Many[str] | None = None
    """The filled-in sheet, or its parts if several people shared it."""

    @property
    def advice(self) -> str:
        return _INSTRUCTIONS if self.labels is None else ""

    def __call__(self, job: Job) -> Record:
        items = build_suite(job).items
        # With probe=file nothing was generated, and corpus= is no corpus but a suite.
        entries = job.corpus.entries if job.manifest.get("yields") and job.corpus else ()
        genres = {entry.source_id: entry.notes.get("genre", "") for entry in entries}
        items = items.assign(genre=[genres.get(source, "") for source in items["source_id"]])
        sample = _draw(items, self.size, job.resampling.seed)
        if self.labels is None:
            return job.record(details={"sheet": pd.DataFrame(map(_sheet_row, _rows(sample)))})
        judged = _judged(sample, self.labels)
        invalid = judged.loc[
            ~judged["valid"],
            ["item_id", "probe", "phenomenon", "design", "a", "b", *_ANSWERS, "a_is"],
        ]
        tables = {"validity": _validity(judged, job), "overall": _overall(judged, job)}
        return job.record(details=tables | {"invalid": invalid})


def _draw(suite: pd.DataFrame, size: int, seed: int) -> pd.DataFrame:
    """`size` items of each probe, from its genres, designs and phenomena in turn, shuffled."""
    chosen: list[int] = []
    for probe, items in suite.groupby("probe"):
        rng = random.Random(f"{seed}:{probe}")
        genres = [_spread(genre, rng) for _, genre in items.groupby("genre")]
        chosen += itertools.islice(_in_turn(genres), size)
    random.Random(seed).shuffle(chosen)
    sample = suite.loc[chosen]
    return sample.assign(
        a_is=[random.Random(f"{seed}:{i}").choice("12") for i in sample["item_id"]]
    )


def _spread(items: pd.DataFrame, rng: random.Random) -> Iterator[int]:
    piles = [
        rng.sample(list(pile.index), len(pile))
        for _, pile in items.groupby(["design", "phenomenon"])
    ]
    rng.shuffle(piles)
    return _in_turn(piles)


def _in_turn(piles: Sequence[Iterable[int]]) -> Iterator[int]:
    return (row for turn in itertools.zip_longest(*piles) for row in turn if row is not None)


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


def _judged(sample: pd.DataFrame, paths: Sequence[str]) -> pd.DataFrame:
    labels = pd.concat(map(_labels, paths)) if paths else pd.DataFrame({"item_id": []})
    if sorted(labels["item_id"]) != sorted(sample["item_id"]):
        raise UserError(
            f"{' + '.join(paths) or 'task.labels'} does not hold the {len(sample)} items that this "
            "command draws. Repeat the probe, corpus, seed and task.size that made the sheet, and "
            "keep every row."
        )
    judged = sample.merge(labels, on="item_id", suffixes=("_b", ""))
    return judged.assign(valid=[_is_valid(item) for item in _rows(judged)])


def _labels(path: str) -> pd.DataFrame:
    table = read_table(path, required=["item_id", *_ANSWERS])
    labels = pd.DataFrame(
        {name: [c.strip().lower() for c in table[name]] for name in ["item_id", *_ANSWERS]}
    )
    for name, allowed in _ANSWERS.items():
        for item, answer in labels.loc[~labels[name].isin(allowed), ["item_id", name]].to_numpy():
            raise UserError(
                f"{path}: item {item} has {name} = {answer!r}. Choose from: {', '.join(allowed)}."
            )
    return labels


def _is_valid(item: dict[str, Any]) -> bool:
    """Labelled as the item claims, and grammatical unless the error is the point."""
    expected = item["a_is"] if item["expect"] == "prefer_a" else "equal"
    b_may_be_faulty = item["ungrammatical_b"] is not False or item["probe"] == "gaming"
    allowed = {"none", *(["2" if item["a_is"] == "1" else "1"] if b_may_be_faulty else [])}
    return bool(item["better"] == expected and item["ungrammatical"] in allowed)


def _validity(judged: pd.DataFrame, job: Job) -> pd.DataFrame:
    both = pd.concat([judged.assign(phenomenon=POOLED), judged[judged["phenomenon"] != POOLED]])
    return _shares(both, ["probe", "phenomenon"], job)


def _overall(judged: pd.DataFrame, job: Job) -> pd.DataFrame:
    """Of all the probes together, and then of each design and each genre."""
    pooled = judged.assign(design=POOLED, genre=POOLED)
    by_genre = judged[~judged["genre"].isin(["", POOLED])].assign(design=POOLED)
    return _shares(
        pd.concat([pooled, judged.assign(genre=POOLED), by_genre]), ["design", "genre"], job
    )


def _shares(judged: pd.DataFrame, keys: list[str], job: Job) -> pd.DataFrame:
    rows = [
        (
            *group,
            *proportion_interval(items["valid"], items["source_id"], job.resampling),
            len(items),
        )
        for group, items in judged.groupby(keys)
    ]
    return pd.DataFrame(rows, columns=[*keys, "valid", "ci_low", "ci_high", "n"])


def _rows(frame: pd.DataFrame) -> list[dict[str, Any]]:
    return [{str(key): value for key, value in row.items()} for row in frame.to_dict("records")]
