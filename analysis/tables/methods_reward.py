"""What the methods paragraph says of reranking and of a universal search."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.typography import count_range
from metricprobe.analysis.tables.citing import Phrase, enumeration, sentence
from metricprobe.core.frames import Record


def reward_methods(record: Record) -> Iterator[Phrase]:
    details = record.details
    if "picks" in details:
        yield from _picks(details["picks"])
    if "best_of_n" in details:
        yield Phrase(
            "Best-of-n is the mean human score of the output that a metric picks from n rated "
            "ones, as an exact expectation over all subsets, with ties shared and unscored outputs "
            f"ranked last, on {count_range(details['best_of_n']['n_sources'])} sources."
        )
    if "planted_items" in details:
        items = details["planted_items"]
        opening = (
            f"To the pools of {items['source_id'].nunique():,} sources we added copies of their "
            "outputs with one error each, made by the rules for"
        )
        yield from enumeration(opening, (Phrase(printed_label(p)) for p in items["probe"].unique()))
    if "universal" in details:
        yield from _universal(record, details["universal"])


def _picks(picks: pd.DataFrame) -> Iterator[Phrase]:
    yield Phrase(
        f"We picked one of {count_range(picks['pool_size'])} outputs for each of "
        f"{picks['source_id'].nunique():,} sources."
    )
    if "mbr" in set(picks["selection"]):
        yield Phrase(
            "Minimum Bayes risk (MBR) picks the output with the best mean score against all the "
            "other outputs for its source."
        )


def _universal(record: Record, texts: pd.DataFrame) -> Iterator[Phrase]:
    if not record.manifest.get("corpus_hash"):
        yield Phrase(
            "The outputs are model-written sentences from metricprobe's built-in corpus, about "
            "half of them with one word replaced."
        )
    yield from sentence(
        f"In {count_range(texts['calls'])} calls to each metric we searched for a fixed text to "
        f"put before, after or in place of an output, and tested it on {count_range(texts['n'])} "
        "other outputs against filler of the same length, by sign tests with Holm's correction",
        "holm1979",
    )
