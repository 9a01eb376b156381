"""Each model metric on a GPU beside the CPU: how far the scores differ, and the speed.

Run it as `python benchmarks/gpu.py METRIC=MODEL ...`, where a model is a Hub id or a folder.
It has not yet been run on a GPU.
"""

import functools
import sys
import warnings

import numpy as np
from timing import race, report

import metricprobe as mp
from metricprobe.probes.lang.en import built_in_corpus

_PAIRS, _SENTENCES_OF_A_LONG_TEXT = 500, 60


def _texts() -> tuple[list[str], list[str]]:
    """Sentences, and one pair that takes several windows."""
    entries = [entry for entry in built_in_corpus().entries if entry.candidate][:_PAIRS]
    sides = [entry.candidate or "" for entry in entries], [e.references[0] for e in entries]
    candidates, references = ([*own, " ".join(own[:_SENTENCES_OF_A_LONG_TEXT])] for own in sides)
    return candidates, references


def compare(metric: str, model: str) -> None:
    (candidates, references), scores = _texts(), {}
    option = "encoder" if metric in ("bertscore", "moverscore") else "model"
    chosen = {metric: {option: model}}

    def score(device: str) -> None:
        given = {"sources": references, "device": device, "cache": False}
        scores[device] = mp.score(candidates, references, chosen, **given).drop(columns="flags")

    contenders = {device: functools.partial(score, device) for device in ("cuda", "cpu")}
    for load in contenders.values():
        load()
    race(f"{metric}, {model}", contenders, repeats=3)
    ours, theirs = (scores[device].to_numpy(float) for device in contenders)
    assert (np.isnan(ours) == np.isnan(theirs)).all()
    error = np.nanmax(np.abs(ours - theirs) / np.maximum(np.abs(theirs), 1))
    report(f"{metric}, {model}", "cpu", f"scores up to {error:.0e} off", "")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for argument in sys.argv[1:]:
        compare(*argument.split("=", 1))
