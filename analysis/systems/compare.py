"""Corpus scores of several systems, with intervals and paired tests against a baseline."""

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
    replicated,
)
from metricprobe.analysis.stats.significance import flipped_totals, for_family, holm, permutation_p
from metricprobe.analysis.systems.aggregation import (
    Aggregate,
    ScoreColumn,
    corpus_scores,
    system_totals,
)
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import ESTIMATE, SCORER, frame_of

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
    baseline's on the `n_shared` sources that both have. One scorer's tests are a family.
    """
    if scored.empty:
        raise UserError("There are no outputs to score. Give a corpus with candidates.")
    systems, distinct = pd.factorize(scored["system"].fillna(""))
    names = [str(name) for name in distinct]
    baseline = names[0] if baseline is None else str(baseline)
    require_choice("baseline system", baseline, names)
    sources, testing = cluster_codes(scored["source_id"]), for_family(resampling, len(names) - 1)
    tables = []
    for scorer in scorers:
        aggregate = scorer.aggregate_in(scored)
        totals = system_totals(aggregate.statistics, sources, systems.astype(np.int64))
        labels = scorer.labels | {"baseline": baseline}
        rows = []
        for system, name in enumerate(names):
            row = (
                labels | {"system": name} | _corpus_score(aggregate, totals[:, system], resampling)
            )
            if name != baseline:
                pair = totals[:, [system, names.index(baseline)]]
                row |= _paired_test(aggregate, pair, resampling, testing)
            rows.append(row)
        table = frame_of(rows, SYSTEM_COLUMNS).astype({"n_shared": "Int64"})
        tables.append(table.assign(p_holm=holm(table["p"])))
    return stacked(tables, SYSTEM_COLUMNS)


def _corpus_score(aggregate: Aggregate, totals: Floats, resampling: Resampling) -> dict[str, float]:
    totals = totals[totals[:, -1] > 0]
    scores = corpus_scores(aggregate, replicated(totals, resampling))
    found = [*_interval(scores, totals[:, -1]), int(totals[:, -1].sum()), len(totals)]
    return dict(zip(ESTIMATE, found, strict=True))


def _paired_test(
    aggregate: Aggregate, pair: Floats, resampling: Resampling, testing: Resampling
) -> dict[str, float]:
    """Approximate randomisation (Riezler and Maxwell 2005): the systems swap a source's outputs."""
    pair = pair[(pair[:, :, -1] > 0).all(axis=1)]
    if not len(pair):
        return {"n_shared": 0}

    def gap(totals: Floats) -> Floats:
        scores = corpus_scores(aggregate, totals.reshape(-1, *pair.shape[1:]))
        return scores[:, 0] - scores[:, 1]

    gaps = gap(replicated(pair.reshape(len(pair), -1), resampling))
    both, lead = pair.sum(axis=(0, 1)), flipped_totals(pair[:, 0] - pair[:, 1], testing)
    p = permutation_p(gaps[0], gap(np.stack([both + lead, both - lead], axis=1) / 2))
    return dict(zip(_TEST, [*_interval(gaps, pair[:, 0, -1]), len(pair), p], strict=True))


def _interval(replicates: Floats, counts: Floats) -> list[float]:
    found = intervals(replicates[:, None], effective_clusters(counts))
    return [part.item() for part in found.values()]
