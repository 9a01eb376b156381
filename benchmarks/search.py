"""Checks of task=search: planted blind spots, false claims, and its yield beside random edits.

python benchmarks/search.py planted corpus=ntrex
python benchmarks/search.py false_claims
python benchmarks/search.py gain metrics=nli metrics.nli.model=MODEL
"""

import argparse
import random
import re
import warnings
from collections.abc import Callable
from typing import Any

import pandas as pd

import metricprobe as mp
from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.search.results import ERRORS
from metricprobe.core.frames import segments_of
from metricprobe.engine.config import build, configure
from metricprobe.engine.job import Job
from metricprobe.engine.search.calls import Calls
from metricprobe.engine.search.listing import ErrorLists
from metricprobe.engine.search.plan import running_cost

Blindness = Callable[[str, str], bool]
"""Whether the metric takes a text for its reference."""
_PRONOUNS = r"(?i)\b(i|me|my|we|us|our|you|your|he|him|his|she|her|it|its|they|them|their)\b"


def _ignoring(pattern: str) -> Blindness:
    return lambda text, reference: (
        re.sub(pattern, "", text).split() == re.sub(pattern, "", reference).split()
    )


def _reading(words: slice) -> Blindness:
    return lambda text, reference: text.split()[words] == reference.split()[words]


def _longer_than(words: int) -> Blindness:
    return lambda text, reference: len(reference.split()) > words


def _both(one: Blindness, other: Blindness) -> Blindness:
    return lambda text, reference: one(text, reference) and other(text, reference)


PLANTINGS: dict[str, Blindness] = {
    "reads only the first 20 words": _reading(slice(20)),
    "reads only the last 12 words": _reading(slice(-12, None)),
    "reads only the first 100 characters": lambda text, reference: text[:100] == reference[:100],
    "ignores digits": _ignoring(r"\d"),
    "ignores capitalised words": _ignoring(r"\b[A-Z]\w*"),
    "ignores pronouns": _ignoring(_PRONOUNS),
    "ignores 'not'": _ignoring(r"\bnot\b"),
    "ignores word order": lambda text, reference: sorted(text.split()) == sorted(reference.split()),
    "passes sentences of over 30 words": _longer_than(30),
    "passes sentences of at most 8 words": lambda text, reference: len(reference.split()) <= 8,
    "ignores digits in sentences of over 20 words": _both(_ignoring(r"\d"), _longer_than(20)),
    "ignores capitalised words after the 10th": _both(
        _ignoring(r"\b[A-Z]\w*"), _reading(slice(10))
    ),
    "ignores the first 5 words in sentences of over 25": _both(
        lambda text, reference: text.endswith(" ".join(reference.split()[5:])), _longer_than(25)
    ),
}


def planted(settings: dict[str, Any]) -> None:
    """Each metric is perfect but for one blind spot. The overlap is with the first condition."""
    for name, is_blind in PLANTINGS.items():

        def metric(candidates: list[str], references: list[str], f: Blindness = is_blind) -> Any:
            return [float(c == r or f(c, r)) for c, r in zip(candidates, references, strict=True)]

        run = mp.run(task="search", metrics=metric, **{"task.design": "identity"} | settings)
        spots = run.details["discovered"]
        print(f"{name}: {len(spots)} spot(s)")
        for spot in spots.itertuples():
            rates = f"{spot.failure_rate:.0%} of {spot.n}, rest {spot.rest_failure_rate:.1%}"
            print(f"    {spot.rank}. {spot.description} ({rates})", flush=True)


def false_claims(settings: dict[str, Any]) -> None:
    """Metrics that fail at random: text by text, and for whole sentences at once."""

    def coin(seed: int, rate: float, by_sentence: bool) -> Any:
        def metric(candidates: list[str], references: list[str]) -> list[float]:
            return [
                float(c == r or random.Random(f"{seed}:{r if by_sentence else c}").random() < rate)
                for c, r in zip(candidates, references, strict=True)
            ]

        return metric

    for rate, by_sentence in [(0.2, False), (0.2, True)]:
        claims = 0
        for seed in range(100):
            own = {"task.design": "identity"} | settings | {"seed": seed}
            run = mp.run(task="search", metrics=coin(seed, rate, by_sentence), **own)
            claims += len(run.details["discovered"]) > 0
        unit = "sentences" if by_sentence else "errors"
        print(f"{rate:.0%} of {unit} fail: a spot is claimed in {claims} of 100 runs", flush=True)


def gain(settings: dict[str, Any]) -> None:
    """The baseline spends the whole budget on the search's own random draw, of single errors."""
    run = mp.run(task="search", **settings)
    job = Job(configure({"task": "search"} | settings))
    task = build(job.config["task"])
    lists = ErrorLists(job, task.design)
    errors = task.planner(job)(lists.blocks()).errors
    drawn = errors[running_cost(errors) <= task.budget]
    (metric,) = job.scorer.prepare(job.metrics(), lists.references)
    items = leading_scores(scored_items(run))
    (output,) = [one for one in metric.outputs if one.name in set(items["metric"])]
    drawn = drawn.assign(margin=Calls(job.scorer, metric).margins(drawn, output))
    singles = items[items["item_id"].isin(run.details[ERRORS]["item_id"])]
    for name, own in [("random edits", drawn), ("search", items), ("of which single", singles)]:
        print(f"{name}: {_yield(own, job.resampling.tie_tolerance)}")


def _yield(items: pd.DataFrame, tolerance: float) -> str:
    calls = len({segment for side in "ab" for segment in segments_of(items, side)})
    failures = items[items["margin"] <= tolerance]
    return (
        f"{len(failures):,} failures in {failures['source_id'].nunique():,} sentences, "
        f"from {len(items):,} items and {calls:,} calls"
    )


def main() -> None:
    checks = {check.__name__: check for check in (planted, false_claims, gain)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("settings", nargs="*", metavar="KEY=VALUE", help="as for metricprobe")
    arguments = parser.parse_args()
    pairs = (setting.partition("=") for setting in arguments.settings)
    warnings.simplefilter("ignore", mp.Notice)
    checks[arguments.check]({key: int(v) if v.isdecimal() else v for key, _, v in pairs})


if __name__ == "__main__":
    main()
