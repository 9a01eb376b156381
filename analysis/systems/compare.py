"""Corpus scores of several systems, with intervals and paired tests against a baseline."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.stats.resampling import (
    Floats,
    Resampling,
    cluster_codes,
    effective_clusters,
    intervals,
)
from metricprobe.analysis.stats.significance import flipped_totals, for_family, holm, permutation_p
from metricprobe.analysis.systems.aggregation import (
    Aggregate,
    ScoreColumn,
    blocks,
    corpus_scores,
    replicated_scores,
    system_totals,
)
from metricprobe.analysis.systems.limits import require_comparable
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import ESTIMATE, SCORER, frame_of

_Cells = dict[str, float]
_TEST = ["difference", "difference_low", "difference_high", "n_shared", "p"]
SYSTEM_COLUMNS = ["system", *SCORER, *ESTIMATE, "baseline", *_TEST, "p_holm"]


def compare_systems(
    scored: pd.DataFrame,
    scorers: Sequence[ScoreColumn],
    resampling: Resampling,
    *,
    baseline: str | None = None,
) -> pd.DataFrame:
    """A row for each scorer and system. `scored` has `source_id`, `system` and the scores.

    The baseline is by default the first system. `difference` is a system's raw score minus the
    baseline's on the `n_shared` sources that both have. One scorer's tests are a family. A row with
    a missing score is left out for that scorer.
    """
    if scored.empty:
        raise UserError("There are no outputs to score. Give a corpus with candidates.")
    require_comparable(scored)
    systems, distinct = pd.factorize(scored["system"].fillna(""))
    names = [str(name) for name in distinct]
    baseline = names[0] if baseline is None else str(baseline)
    require_choice("baseline system", baseline, names)
    sources, testing = cluster_codes(scored["source_id"]), for_family(resampling, len(names) - 1)
    tables = []
    for scorer in scorers:
        aggregate = scorer.aggregate_in(scored)
        statistics = np.where(scorer.is_scored(scored)[:, None], aggregate.statistics, np.nan)
        totals = system_totals(statistics, sources, systems.astype(np.int64))
        rows = [scorer.labels | {"baseline": baseline, "system": name} for name in names]
        base = names.index(baseline)
        for group in _with_equal_sources(totals):
            estimates = _estimates(aggregate, totals[:, group], resampling)
            tests = _paired_tests(aggregate, totals[:, [base, *group]], resampling, testing)
            for system, estimate, test in zip(group, estimates, tests, strict=True):
                rows[system] |= estimate if system == base else estimate | test
        table = frame_of(rows, SYSTEM_COLUMNS).astype({"n_shared": "Int64"})
        tables.append(table.assign(p_holm=holm(table["p"])))
    return stacked(tables, SYSTEM_COLUMNS)


def _with_equal_sources(totals: Floats) -> list[list[int]]:
    """Groups of systems that have the same sources, and so can share their draws."""
    groups = defaultdict(list)
    for system, counts in enumerate(totals[:, :, -1].T):
        groups[(counts > 0).tobytes()].append(system)
    return list(groups.values())


def _estimates(aggregate: Aggregate, totals: Floats, resampling: Resampling) -> list[_Cells]:
    totals = totals[totals[:, 0, -1] > 0]
    if not len(totals):
        return [{"n": 0, "n_sources": 0}] * totals.shape[1]
    scores = replicated_scores(aggregate, totals, resampling)
    return [
        dict(zip(ESTIMATE, [*_interval(own, counts), int(counts.sum()), len(totals)], strict=True))
        for own, counts in zip(scores.T, totals[:, :, -1].T, strict=True)
    ]


def _paired_tests(
    aggregate: Aggregate, totals: Floats, resampling: Resampling, testing: Resampling
) -> list[_Cells]:
    """Each system after the first against the first, on the sources that all of them have."""
    totals = totals[(totals[:, :, -1] > 0).all(axis=1)]
    if not len(totals):
        return [{"n_shared": 0}] * (totals.shape[1] - 1)
    scores, others = replicated_scores(aggregate, totals, resampling), totals[:, 1:]
    gaps, tests = scores[:, 1:] - scores[:, :1], []
    for block in blocks(others.shape[1], testing.draws * totals.shape[2]):
        swapped = _swapped_gaps(aggregate, others[:, block], totals[:, :1], testing)
        for gap, null, counts in zip(gaps.T[block], swapped.T, others.T[-1, block], strict=True):
            found = [*_interval(gap, counts), len(totals), permutation_p(gap[0], null)]
            tests.append(dict(zip(_TEST, found, strict=True)))
    return tests


def _swapped_gaps(aggregate: Aggregate, ours: Floats, base: Floats, testing: Resampling) -> Floats:
    """Approximate randomisation (Riezler and Maxwell 2005): the systems swap a source's outputs."""
    both = (ours + base).sum(axis=0)
    lead = flipped_totals((ours - base).reshape(len(ours), -1), testing).reshape(-1, *both.shape)
    first, second = (corpus_scores(aggregate, (both + side) / 2) for side in (lead, -lead))
    return first - second


def _interval(replicates: Floats, counts: Floats) -> list[float]:
    found = intervals(replicates[:, None], effective_clusters(counts))
    return [part.item() for part in found.values()]
