"""Chooses among close pairs so that no string measure favours the correct texts, or the wrong.

Close pairs alone are not enough: if every error is one character longer than its partner, length
tells them apart. So each measure must point each way about equally often, within every phenomenon
and within the probe.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from metricprobe.probes._base.pairing import Pair, PairOptions
from metricprobe.probes._base.surface import LARGEST_LEADS

PHENOMENON_LEAD, PROBE_LEAD = 2 * LARGEST_LEADS, LARGEST_LEADS
FEWEST_OF_A_PHENOMENON, FEWEST_OF_A_PROBE = 4, 10
_LEAST_KEPT = 0.1
"""If a smaller share of a phenomenon's sentences is left, they no longer stand for it."""
_DROPPED_AT_ONCE = 0.02
"""A share, so that the time is linear in the number of sentences."""
_PRESSURE, _OVER_THE_BOUND = 2.0, 4.0
"""What a lead costs, in edits, and how many times more beyond its bound."""
_FIRST_SWEEPS, _READMISSIONS = 2, 3

Leads = NDArray[np.float64]


class _Phenomenon:
    """One pair of each sentence that is still in, and each measure's lead among those pairs."""

    def __init__(self, sentences: Sequence[PairOptions]) -> None:
        self.picks = {one: place for one in sentences if (place := one.best()) is not None}
        self.sentences = list(self.picks)
        self.fewest = max(FEWEST_OF_A_PHENOMENON, _LEAST_KEPT * len(self.picks))

    def signs(self) -> Leads:
        return np.array([one.signs[place] for one, place in self.picks.items()], np.float64)

    def sweep(self, probe_lead: Leads, probe_count: int) -> None:
        """Give each sentence in turn its best pair, and keep `probe_lead` up to date."""
        lead, count = self.signs().sum(axis=0), len(self.picks)
        own_bound, probe_bound = count * PHENOMENON_LEAD, probe_count * PROBE_LEAD
        weight = _PRESSURE * float(np.mean(1 / own_bound + 1 / probe_bound)) / 2
        rest = probe_lead - lead
        for one, place in self.picks.items():
            lead -= one.signs[place]
            pressure = _pressure(lead, own_bound) + _pressure(rest + lead, probe_bound)
            best = one.best(pressure, weight)
            self.picks[one] = place if best is None else best
            lead += one.signs[self.picks[one]]
        probe_lead[:] = rest + lead

    def readmit(self, probe_lead: Leads, probe_count: int) -> int:
        """Take back each dropped sentence that now fits, and return the probe's new count."""
        lead = self.signs().sum(axis=0)
        for one in [one for one in self.sentences if one not in self.picks]:
            own_bound = (len(self.picks) + 1) * PHENOMENON_LEAD
            probe_bound = (probe_count + 1) * PROBE_LEAD
            fits = (np.abs(lead + one.signs) <= own_bound) & (
                np.abs(probe_lead + one.signs) <= probe_bound
            )
            place = one.best_of(fits.all(axis=1))
            if place is not None:
                self.picks[one] = place
                lead += one.signs[place]
                probe_lead += one.signs[place]
                probe_count += 1
        return probe_count


def balanced_pairs(options: Mapping[str, Sequence[PairOptions]]) -> dict[PairOptions, Pair]:
    """One pair each for as many of the phenomena's sentences as can be balanced."""
    phenomena = [_Phenomenon(sentences) for sentences in options.values()]
    sweeps = _FIRST_SWEEPS
    while phenomena := [one for one in phenomena if len(one.picks) >= one.fewest]:
        count = sum(len(one.picks) for one in phenomena)
        if count < FEWEST_OF_A_PROBE:
            break
        lead = np.sum([one.signs().sum(axis=0) for one in phenomena], axis=0)
        for phenomenon in phenomena * sweeps:
            phenomenon.sweep(lead, count)
        sweeps = 1
        if not _drop_the_worst(phenomena, _excess(lead, count * PROBE_LEAD)):
            for phenomenon in phenomena * _READMISSIONS:
                count = phenomenon.readmit(lead, count)
            return {one: one[place] for own in phenomena for one, place in own.picks.items()}
    return {}


def _drop_the_worst(phenomena: Sequence[_Phenomenon], probe_excess: Leads) -> bool:
    """Drop the sentences that do most to break a bound; False if none is broken."""
    own = [_excess(p.signs().sum(axis=0), len(p.picks) * PHENOMENON_LEAD) for p in phenomena]
    # An uneven phenomenon comes first, as the probe may be even without it.
    groups = [([p], excess) for p, excess in zip(phenomena, own, strict=True) if excess.any()]
    if not groups and probe_excess.any():
        groups = [(list(phenomena), probe_excess)]
    for members, excess in groups:
        sentences = [(member, one) for member in members for one in member.picks]
        harm = np.concatenate([member.signs() for member in members]) @ excess
        count = max(len(sentences) * _DROPPED_AT_ONCE, np.abs(excess).max() / 3)
        for place in np.argsort(-harm, kind="stable")[: math.ceil(count)]:
            member, one = sentences[place]
            del member.picks[one]
    return bool(groups)


def _pressure(lead: Leads, bound: Leads) -> Leads:
    return _PRESSURE * (lead + _OVER_THE_BOUND * _excess(lead, bound)) / bound


def _excess(lead: Leads, bound: Leads) -> Leads:
    """By how many pairs each measure's lead is too large."""
    return np.asarray(lead - np.maximum(np.minimum(lead, bound), -bound))
