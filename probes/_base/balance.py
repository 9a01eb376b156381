"""Chooses among close pairs so that no string measure favours the correct texts, or the wrong.

Close pairs alone are not enough: if every error is one character longer than its partner, length
tells them apart. So each measure must point each way about equally often, within every phenomenon
and within the probe.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from metricprobe.probes._base.pairing import Pair
from metricprobe.probes._base.surface import Distances

# The largest lead of one side, as a share of the pairs: 0.3 lets a measure win 35 to 65% of them.
_PHENOMENON_LEAD, _PROBE_LEAD = 0.3, 0.1
_LEAST_KEPT = 0.2
"""If a smaller share of a phenomenon's sentences is left, they no longer stand for it."""
_BLOCK = 400
"""Sentences are balanced so many at a time, which keeps the time linear."""


def balanced_pairs(options: Mapping[str, Sequence[Sequence[Pair]]]) -> dict[str, list[Pair]]:
    """By phenomenon, at most one of each sentence's pairs; none if it cannot be balanced."""
    chosen: dict[str, list[Pair]] = {}
    # The largest phenomenon comes last, and makes up for what the others leave uneven.
    for phenomenon, sentences in sorted(options.items(), key=lambda item: len(item[1])):
        kept: list[Pair] = []
        for start in range(0, len(sentences), _BLOCK):
            earlier = [pair for pairs in (*chosen.values(), kept) for pair in pairs]
            kept += _balanced(sentences[start : start + _BLOCK], earlier)
        chosen[phenomenon] = kept if len(kept) >= _LEAST_KEPT * len(sentences) else []
    return _trimmed(chosen)


def _balanced(sentences: Sequence[Sequence[Pair]], earlier: Sequence[Pair]) -> list[Pair]:
    """Swap each sentence's pair for a better one, and drop sentences until the rest is even."""
    signs = [np.array([pair.signs for pair in pairs]) for pairs in sentences]
    offset = sum(pair.signs for pair in earlier) / 2
    picks = dict.fromkeys(range(len(sentences)), 0)
    while picks:
        lead = sum(signs[i][pick] for i, pick in picks.items())
        for i in [*picks, *picks]:
            lead = lead - signs[i][picks[i]]
            picks[i] = int(((lead + offset + signs[i]) ** 2).sum(axis=1).argmin())
            lead = lead + signs[i][picks[i]]
        if not (excess := _excess(lead, len(picks), _PHENOMENON_LEAD)).any():
            break
        worst = sorted(picks, key=lambda i: -signs[i][picks[i]] @ excess)
        for i in worst[: math.ceil(len(picks) / 40)]:
            del picks[i]
    return [sentences[i][pick] for i, pick in picks.items()]


def _trimmed(chosen: dict[str, list[Pair]]) -> dict[str, list[Pair]]:
    """Less the pairs that keep the probe as a whole uneven."""
    pairs = [pair for own in chosen.values() for pair in own]
    signs = np.array([pair.signs for pair in pairs])
    kept = np.arange(len(pairs))
    while len(kept) and (excess := _excess(signs[kept].sum(axis=0), len(kept), _PROBE_LEAD)).any():
        kept = kept[np.argsort(signs[kept] @ excess, kind="stable")[: -math.ceil(len(kept) / 200)]]
    left = {pairs[place] for place in kept}
    return {name: [pair for pair in own if pair in left] for name, own in chosen.items()}


def _excess(lead: Distances, count: int, share: float) -> Distances:
    """By how many pairs each measure's lead is too large. An odd count always leaves one."""
    return np.sign(lead) * np.maximum(np.abs(lead) - max(1, int(share * count)), 0)
