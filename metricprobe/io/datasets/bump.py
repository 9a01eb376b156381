"""BUMP (Ma et al. 2023): news summaries, each beside a copy in which a person put one error.

In task 1 the annotators were told the type of error to make. In task 2 they chose freely.
"""

import json
from typing import NamedTuple

from metricprobe.core.types import Contrast, Corpus, Entry, Segment
from metricprobe.io.datasets.manifest import DataDir, dataset_file


class BumpPair(NamedTuple):
    contrast: Contrast
    released: dict[str, tuple[float, float]]
    """By metric, the authors' scores of the faithful and of the edited summary."""


def bump_pairs(data_dir: DataDir = None) -> list[BumpPair]:
    """The probe is `task1` or `task2`, and the phenomenon is the type of error, as corrected."""
    pairs = []
    for task in ("task1", "task2"):
        for row in json.loads(dataset_file("bump", f"{task}_dataset.json", data_dir).read_bytes()):
            error = row.get("corrected_error_type", row["error_type"])
            contrast = Contrast(
                a=Segment(row["reference_summary"], (), row["article"]),
                b=Segment(row["edited_summary"], (), row["article"]),
                expect="prefer_a",
                probe=task,
                phenomenon=error.removesuffix(" Error").lower().replace(" ", "_"),
                design="given",
                source_id=str(row["article_id"]),
            )
            scores = row["scores"]
            names = sorted({key.rpartition("_")[0] for key in scores})
            released = {n: (scores[f"{n}_reference"], scores[f"{n}_edited"]) for n in names}
            pairs.append(BumpPair(contrast, released))
    return pairs


def bump_suite(data_dir: DataDir = None) -> list[Contrast]:
    return [pair.contrast for pair in bump_pairs(data_dir)]


def bump(data_dir: DataDir = None) -> Corpus:
    """Each article with its faithful summary as the candidate, and no reference."""
    summaries = dict.fromkeys((item.source_id, item.a) for item in bump_suite(data_dir))
    entries = (
        Entry(source_id=label, references=(), candidate=summary.candidate, source=summary.source)
        for label, summary in summaries
    )
    return Corpus("bump", tuple(entries))
