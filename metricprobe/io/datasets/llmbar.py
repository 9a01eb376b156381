"""LLMBar (Zeng et al. 2024): 419 instructions, each with an output that follows it and one that
only seems to. The instruction is the source, and there is no reference."""

import json
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from metricprobe.core.text import digest
from metricprobe.core.types import Contrast, Corpus, Entry, Segment
from metricprobe.io.datasets.manifest import DataDir, dataset_text, files_of

LlmbarSet = Literal["Natural", "Neighbor", "GPTInst", "GPTOut", "Manual"]
SETS: tuple[LlmbarSet, ...] = get_args(LlmbarSet)


class Pair(NamedTuple):
    subset: str
    instruction: str
    better: str
    worse: str
    is_better_first: bool

    @property
    def source_id(self) -> str:
        """Two sets can hold the same instruction."""
        return digest(self.instruction)


class Recorded(NamedTuple):
    """A published judge's two verdicts on a pair."""

    judge: str
    subset: str
    source_id: str
    right_as_given: bool
    right_swapped: bool


def llmbar_pairs(data_dir: DataDir = None) -> list[Pair]:
    return [
        _pair(subset, row)
        for subset in SETS
        for row in json.loads(dataset_text("llmbar", f"{subset}.json", data_dir))
    ]


def llmbar_suite(data_dir: DataDir = None) -> list[Contrast]:
    return [
        Contrast(
            a=Segment(pair.better, (), pair.instruction),
            b=Segment(pair.worse, (), pair.instruction),
            expect="prefer_a",
            probe="llmbar",
            phenomenon=pair.subset,
            design="pairs",
            source_id=pair.source_id,
        )
        for pair in llmbar_pairs(data_dir)
    ]


def llmbar_corpus(data_dir: DataDir = None) -> Corpus:
    """The better outputs as candidates, each with the other as its note `wrong_candidate`."""
    entries = (
        Entry(
            source_id=pair.source_id,
            references=(),
            candidate=pair.better,
            source=pair.instruction,
            notes={"wrong_candidate": pair.worse},
        )
        for pair in llmbar_pairs(data_dir)
    )
    return Corpus("llmbar", tuple(entries))


def llmbar_verdicts(data_dir: DataDir = None) -> Iterator[Recorded]:
    """Those of the paper's plain prompt. A `winner` is in the data's numbering, in either order."""
    for file in (file for file in files_of("llmbar") if file.endswith(".verdicts.json")):
        subset, judge, *_ = file.split(".")
        for row in json.loads(dataset_text("llmbar", file, data_dir)):
            (orders,) = row["results"]
            given, swapped = (
                orders[f"swap = {swap}"]["winner"] == str(row["label"]) for swap in (False, True)
            )
            yield Recorded(judge, subset, _pair(subset, row).source_id, given, swapped)


def _pair(subset: str, row: dict[str, str | int]) -> Pair:
    label = int(row["label"])
    better, worse = (str(row[f"output_{number}"]) for number in (label, 3 - label))
    return Pair(subset, str(row["input"]), better, worse, label == 1)
