"""Checks the balanced design on a corpus: each probe's pairs, and what metrics get on them.

python benchmarks/balanced.py uses the built-in corpus. Given a JSONL file, such as held_out.py
writes, it uses the first reference, and then both if there are two. It prints discrimination in
percent, and no sentence. Jaro-Winkler and difflib's ratio take no part in the balancing.
"""

import argparse
import difflib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from rapidfuzz.distance import JaroWinkler

import metricprobe as mp
from metricprobe.analysis.labels.selection import BALANCED, FEWEST_ITEMS

PROBES = [
    *("function_words", "reordering", "negation", "antonyms", "word_choice", "numbers"),
    *("entities", "tense", "omission", "addition", "fluency"),
]


def jaro(candidates: Sequence[str], references: Sequence[str]) -> list[float]:
    return [JaroWinkler.similarity(c, r) for c, r in zip(candidates, references, strict=True)]


def ratio(candidates: Sequence[str], references: Sequence[str]) -> list[float]:
    pairs = zip(candidates, references, strict=True)
    return [difflib.SequenceMatcher(None, c, r, autojunk=False).ratio() for c, r in pairs]


def balanced_suite(corpus: pd.DataFrame | None) -> pd.DataFrame:
    suite = mp.run(PROBES, task="generate", corpus=corpus).suite
    return suite[suite["design"] == BALANCED]


def discrimination(suite: pd.DataFrame, metrics: object) -> pd.DataFrame:
    """A row for each probe and a column for each score."""
    references = [own[0] for own in suite["references_a"]]
    scores = mp.score([*suite["a"], *suite["b"]], references * 2, metrics).drop(columns="flags")
    correct, wrong = np.split(scores.to_numpy(float), 2)
    credit = 50 * (np.sign((correct - wrong).round(9)) + 1)
    return pd.DataFrame(credit, columns=scores.columns).groupby(suite["probe"].to_numpy()).mean()


def show(title: str, corpus: pd.DataFrame | None) -> None:
    suite = balanced_suite(corpus)
    table = discrimination(suite, ["chrf", "bleu", "rouge", "length", jaro, ratio]).reindex(PROBES)
    pairs = suite["probe"].value_counts().reindex(PROBES, fill_value=0)
    ranked = pairs >= FEWEST_ITEMS
    overall = f"mean of the {ranked.sum()} with {FEWEST_ITEMS} pairs"
    table.loc[overall], pairs[overall] = table[ranked].mean(), pairs[ranked].sum()
    table.insert(0, "pairs", pairs)
    print(title, table.to_string(float_format="{:.1f}".format, na_rep="-"), sep="\n", end="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    if (file := parser.parse_args().file) is None:
        show("The built-in corpus", None)
        return
    rows = pd.read_json(file, lines=True, dtype=str)
    show(f"{len(rows):,} sentences with one reference", rows[["reference"]])
    if "reference_2" in rows:
        show("With two", rows[["reference", "reference_2"]])


if __name__ == "__main__":
    main()
