"""Checks the balanced design on a corpus: each probe's pairs, and what metrics get on them.

python benchmarks/balanced.py uses the built-in corpus. Given JSONL files, such as those that
held_out.py writes, it uses a seeded sample of their references. It prints discrimination in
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

PROBES = [
    *("function_words", "reordering", "negation", "antonyms", "numbers"),
    *("entities", "tense", "omission", "addition"),
]
_ENOUGH_PAIRS = 100


def jaro(candidates: Sequence[str], references: Sequence[str]) -> list[float]:
    return [JaroWinkler.similarity(c, r) for c, r in zip(candidates, references, strict=True)]


def ratio(candidates: Sequence[str], references: Sequence[str]) -> list[float]:
    pairs = zip(candidates, references, strict=True)
    return [difflib.SequenceMatcher(None, c, r, autojunk=False).ratio() for c, r in pairs]


def balanced_suite(files: Sequence[Path], sentences: int) -> pd.DataFrame:
    settings: dict[str, object] = {f"probe.{name}.designs": ["balanced"] for name in PROBES}
    if files:
        rows = pd.concat(pd.read_json(file, lines=True, dtype=str) for file in files)
        distinct = rows[["reference"]].drop_duplicates()
        settings["corpus"] = distinct.sample(min(sentences, len(distinct)), random_state=0)
    return mp.run(PROBES, task="generate", **settings).suite


def discrimination(suite: pd.DataFrame, metrics: object) -> pd.DataFrame:
    """A row for each probe and a column for each score."""
    references = [own[0] for own in suite["references_a"]]
    scores = mp.score([*suite["a"], *suite["b"]], references * 2, metrics).drop(columns="flags")
    correct, wrong = np.split(scores.to_numpy(float), 2)
    credit = 50 * (np.sign((correct - wrong).round(9)) + 1)
    return pd.DataFrame(credit, columns=scores.columns).groupby(suite["probe"].to_numpy()).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--sentences", type=int, default=2000)
    parser.add_argument("--nli", metavar="MODEL", help="also score with this NLI model")
    parser.add_argument("--nli-pairs", type=int, default=100, help="at most so many of a probe")
    options = parser.parse_args()
    suite = balanced_suite(options.files, options.sentences)
    table = discrimination(suite, ["chrf", "bleu", "rouge", "length", jaro, ratio])
    if options.nli:
        sample = suite.sample(frac=1, random_state=0).groupby("probe").head(options.nli_pairs)
        table = table.join(discrimination(sample, {"nli": {"model": options.nli}}))
    pairs = suite["probe"].value_counts().reindex(PROBES, fill_value=0)
    table, large = table.reindex(PROBES), pairs >= _ENOUGH_PAIRS
    overall = f"mean of the {large.sum()} with {_ENOUGH_PAIRS} pairs"
    table.loc[overall], pairs[overall] = table[large].mean(), pairs[large].sum()
    table.insert(0, "pairs", pairs)
    print(table.to_string(float_format="{:.1f}".format, na_rep="-"))


if __name__ == "__main__":
    main()
