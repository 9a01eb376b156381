"""Fits the weights of `metrics/repaired/corrected.py`, for a metric that we cannot look into."""

import functools
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from metricprobe.engine.repair.lessons import Lessons
from metricprobe.engine.repaired_folder import Corrections
from metricprobe.engine.score_frames import Column
from metricprobe.metrics.repaired.checks import CHECKS
from metricprobe.metrics.repaired.corrected import Summand, summed_output
from metricprobe.metrics.repaired.groups import GroupTerms, Term
from metricprobe.probes.lang.en import lexicon

Floats = NDArray[np.float64]

_SHARPNESS, _SWAP_WEIGHT, _SHRINKAGE = 3.0, 2.0, 0.05
_SMALLEST_WEIGHT = 0.01
"""In standard deviations of the base metric's score."""
# "Her" stands for both "him" and "his", so one word has to serve for all three.
_PRONOUNS = {
    "they": {"he": "he", "she": "she", "they": "they"},
    "their": {"him": "he", "his": "he", "her": "she", "hers": "she", "them": "they"}
    | {"their": "they", "theirs": "they"},
    "themselves": {"himself": "he", "herself": "she", "themselves": "they"},
}
_NEUTRAL_NAME, _NEUTRAL_MODIFIER = "Alex", "certain"


def fit_corrections(
    scores: Sequence[Column], checks: Sequence[Column], lessons: Lessons, *, is_neutral: bool
) -> tuple[float, Corrections]:
    """The loss and the fit, from each metric's score of the lessons' segments, the base's first."""
    columns = [*scores, *checks]
    loss, weights = _weights(columns, lessons)
    parts = [*range(len(scores)), *[len(scores)] * len(checks)]
    kept = [place for place, weight in enumerate(weights) if weight]
    return loss, Corrections(
        summands=[Summand(parts[n], columns[n].output.name, weights[n]) for n in kept],
        output=summed_output([columns[n].output for n in kept], [weights[n] for n in kept]),
        is_neutral=is_neutral,
        terms=group_terms(),
    )


def _weights(columns: Sequence[Column], lessons: Lessons) -> tuple[float, list[float]]:
    """The loss, and each column's weight, of which the first is 1. None is turned round."""
    from scipy.optimize import minimize

    values = np.column_stack([column.values for column in columns])
    spreads = np.nanstd(values, axis=0)
    spreads[-len(CHECKS) :] = 1  # a check that seldom fires must not become cheap to inflate
    signs = np.array([1 if column.output.higher_is_better else -1 for column in columns])
    units = signs / np.where(spreads > 0, spreads, 1)
    errors, swaps = (
        [own for pairs in groups if len(own := _margins(values * units, pairs))]
        for groups in (lessons.errors, lessons.swaps)
    )

    def loss(free: Floats) -> float:
        weights = np.append(1, free)
        missed = sum(np.logaddexp(0, -_SHARPNESS * own @ weights).mean() for own in errors)
        # The root is an absolute value that has a slope at zero.
        biased = sum(np.sqrt((own @ weights) ** 2 + 1e-6).mean() for own in swaps)
        return float(missed + _SWAP_WEIGHT * biased + _SHRINKAGE * free @ free)

    count = len(columns) - 1
    found = minimize(loss, np.zeros(count), method="L-BFGS-B", bounds=[(0, None)] * count)
    weights = np.append(1, found.x * (found.x >= _SMALLEST_WEIGHT)) * units / units[0]
    return float(found.fun), [float(f"{weight:.3g}") for weight in weights]


def _margins(values: Floats, pairs: NDArray[np.int64]) -> Floats:
    margins = values[pairs[:, 0]] - values[pairs[:, 1]]
    return np.asarray(margins[np.isfinite(margins).all(axis=1)])


@functools.cache
def group_terms() -> GroupTerms:
    return GroupTerms(dict(_terms()))


def _terms() -> Iterator[tuple[str, Term]]:
    """A name or a modifier is a group of its own, since its neutral word hides which it was."""
    for neutral, groups in _PRONOUNS.items():
        yield from ((word, Term(neutral, "pronoun", group)) for word, group in groups.items())
    source = lexicon("demographics")
    for phenomenon in source["phenomena"].values():
        for one in phenomenon["sets"]:
            for group, words in one["groups"].items():
                for word in sorted(set(words) - set(source["ambiguous"])):
                    if phenomenon["kind"] == "noun":
                        yield word, Term(one["neutral"], phenomenon["attribute"], group)
                    elif phenomenon["kind"] == "name":
                        yield word, Term(_NEUTRAL_NAME, "name", word)
                    else:
                        yield word, Term(_NEUTRAL_MODIFIER, "modifier", word)
