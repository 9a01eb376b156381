"""Stops a run that would read a user's error rate as a score, or a score as an error rate.

The evidence is, in this order: a trial on texts of our own; for a table or a lookup, which knows
only the run's texts, how its scores go with closeness to the references; and the score's name.
"""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.text import edit_similarity, is_blank
from metricprobe.core.types import Segment
from metricprobe.engine.result_checks import is_open_to_checks
from metricprobe.engine.scoring import Scorer

Floats = NDArray[np.float64]

_PASSAGES = (
    "The old ferry left its pier shortly before dawn with twelve passengers on board",
    "Nobody has watered my 40 tulips since May, although she never forgets to complain loudly",
)
_SOURCE = "A choir sang in the market square."
_ROUNDS = 10
"""Each has two comparisons. Junk must win all but one, which chance does once in 50,000 runs."""
_MOST_SAMPLED = 1_000
# The rank correlation that overrules a direction which is assumed, and one which the user stated.
_SUSPECT, _CLEAR = -0.2, -0.7
_SURE_Z, _DOUBTFUL_Z = -4, -3.5
_ERROR_WORDS = {"error", "errors", "wer", "cer", "ter", "distance", "loss", "perplexity", "ppl"}
_REVERSING_WORDS = {"neg", "negative", "negated", "minus", "inv", "inverse", "no", "free"}


def require_direction(metric: Metric, groups: Sequence[Sequence[Segment]] = ()) -> None:
    """`groups` are the run's segments, with a suite's correct and edited texts kept apart."""
    if not is_open_to_checks(metric) or metric.is_pairwise:
        return
    margins = _trial(metric) if metric.reads_references else None
    is_lookup = metric.reads_references and (margins is None or not np.nan_to_num(margins).any())
    trends = [_trends(metric, group) for group in groups] if is_lookup else []
    for place, output in enumerate(metric.outputs):
        own = np.zeros(1) if margins is None else margins[:, place]
        found = [one[place] for one in trends if one]
        is_stated = metric.states_direction(output)
        if (own < 0).sum() >= 2 * _ROUNDS - 1:
            raise _refusal(metric, output, "an unrelated text beats a copy of the reference")
        if (own > 0).all() or max(found, default=0) > -_SUSPECT:
            continue
        if min(found, default=0) < (_CLEAR if is_stated else _SUSPECT):
            raise _refusal(metric, output, "texts that are further from their references do better")
        words = set(re.findall("[a-z]+", output.name.lower()))
        if not is_stated and words & _ERROR_WORDS and not words & _REVERSING_WORDS:
            raise _refusal(metric, output, "it is named like an error rate")


def require_direction_if_in_doubt(metric: Metric, results: Mapping[Segment, Result]) -> None:
    """Under a budget, more texts are scored only if these scores fall as closeness rises."""
    if not is_open_to_checks(metric):
        return
    signs = _signs(metric)
    rows = [
        (edit_similarity(segment.candidate, segment.references), *np.multiply(one.values, signs))
        for segment, one in results.items()
        if segment.references and not one.why_missing
    ]
    trend = pd.DataFrame(rows).corr("spearman")[0].min() if len(rows) > 3 else 0
    is_doubtful = trend < math.tanh(_DOUBTFUL_Z / math.sqrt(max(len(rows) - 3, 1)))
    if is_doubtful or not metric.reads_references:
        require_direction(metric)


def _refusal(metric: Metric, output: Output, evidence: str) -> UserError:
    better = "higher" if output.higher_is_better else "lower"
    return UserError(
        f"{output.name} is read as a score where {better} is better, but {evidence}. "
        f"{metric.direction_remedy(output)}"
    )


def _trial(metric: Metric) -> Floats | None:
    """By how much a copy beats junk, for each comparison and score; None if there is no answer.

    Two texts take turns as the reference and as the junk, so a metric that looks only at the
    candidate, its length or the source wins as often as it loses.
    """
    with suppress(UserError):
        margins = _margins(metric, range(1))
        if (margins < 0).any():
            margins = np.vstack([margins, _margins(metric, range(1, _ROUNDS))])
        return margins
    return None


def _margins(metric: Metric, rounds: range) -> Floats:
    segments = []
    for turn in rounds:
        one, other = (" ".join(text.split()[turn:]) + "." for text in _PASSAGES)
        pairs = [(one, one), (other, one), (other, other), (one, other)]
        segments += [Segment(text, (reference,), _SOURCE) for text, reference in pairs]
    scores = _oriented(metric, segments)
    return scores[::2] - scores[1::2]


def _trends(metric: Metric, segments: Sequence[Segment]) -> list[float]:
    """Each score's rank correlation with closeness at equal length; 0 where it may be chance."""
    usable = [s for s in dict.fromkeys(segments) if s.references and not is_blank(s.candidate)]
    sample = usable[:: len(usable) // _MOST_SAMPLED + 1]
    try:
        scores = _oriented(metric, sample)
    except UserError:  # scoring the run will report it
        return []
    facts = [
        (len(s.candidate), len(s.references[0]), edit_similarity(s.candidate, s.references))
        for s in sample
    ]
    table = pd.DataFrame(np.column_stack([np.reshape(facts, (-1, 3)), scores])).dropna()
    # Candidates for one reference are not independent.
    size = min(len(table), 2 * len({sample[row].references for row in table.index})) - 5
    if size < 1:
        return []
    ranks = table.rank().to_numpy() - (len(table) + 1) / 2
    lengths, rest = ranks[:, :2], ranks[:, 2:]
    closeness, *columns = (rest - lengths @ np.linalg.lstsq(lengths, rest)[0]).T
    # The 1 keeps a score that length explains in full at 0, whatever the rounding leaves.
    trends = [closeness @ c / (math.sqrt((closeness @ closeness) * (c @ c)) + 1) for c in columns]
    return [r if -abs(math.atanh(r)) * math.sqrt(size) < _SURE_Z else 0.0 for r in trends]


def _oriented(metric: Metric, segments: Sequence[Segment]) -> Floats:
    results = Scorer(cache=False).score_quietly(metric, segments)
    signs = _signs(metric)
    values: Floats = np.array([result.values for result in results], float)
    return values.reshape(-1, len(signs)) * np.array(signs, np.float64)


def _signs(metric: Metric) -> list[int]:
    return [1 if output.higher_is_better else -1 for output in metric.outputs]
