"""Corpus scores of several systems, with intervals and paired tests against a baseline."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.stats.resampling import (
    LEVEL,
    Floats,
    Integers,
    Resampling,
    as_column,
    cluster_codes,
    effective_clusters,
    intervals,
    ratio,
    rounding_error,
)
from metricprobe.analysis.stats.significance import (
    flipped_totals,
    for_family,
    holm,
    permutation_interval,
    permutation_p,
)
from metricprobe.analysis.systems.aggregation import (
    Aggregate,
    ScoreColumn,
    blocks,
    corpus_scores,
    replicated_scores,
    system_totals,
)
from metricprobe.analysis.systems.coverage import Coverage
from metricprobe.analysis.systems.limits import require_comparable
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import ESTIMATE, SCORER, frame_of

_Cells = dict[str, Any]
_TEST = ["difference", "difference_low", "difference_high", "n_shared", "p"]
SYSTEM_COLUMNS = ["system", *SCORER, *ESTIMATE, "baseline", *_TEST, "p_holm", "is_ranked", "note"]


def compare_systems(
    scored: pd.DataFrame,
    scorers: Sequence[ScoreColumn],
    resampling: Resampling,
    *,
    baseline: str | None = None,
) -> pd.DataFrame:
    """A row for each scorer and system. `scored` has `source_id`, `system` and the scores.

    `value` is on the sources that all systems have. `difference` is a system's raw score minus the
    baseline's (by default the first system's) on the `n_shared` sources that both have, and one
    scorer's tests are a family. Unless `is_ranked`, no system is the best, and `note` says why.
    """
    if scored.empty:
        raise UserError("There are no outputs to score. Give a corpus with candidates.")
    require_comparable(scored)
    systems, distinct = pd.factorize(scored["system"].fillna(""))
    names = [str(name) for name in distinct]
    baseline = names[0] if baseline is None else str(baseline)
    require_choice("baseline system", baseline, names)
    cells, tables = (cluster_codes(scored["source_id"]), systems.astype(np.int64)), []
    for scorer in scorers:
        rows = _compared(scored, scorer, cells, names, names.index(baseline), resampling)
        labelled = (scorer.labels | {"baseline": baseline} | row for row in rows)
        table = frame_of(labelled, SYSTEM_COLUMNS).astype({"n_shared": "Int64"})
        tables.append(table.assign(p_holm=holm(table["p"])))
    return stacked(tables, SYSTEM_COLUMNS)


def _compared(
    scored: pd.DataFrame,
    scorer: ScoreColumn,
    cells: tuple[Integers, Integers],
    names: list[str],
    base: int,
    resampling: Resampling,
) -> list[_Cells]:
    aggregate = scorer.aggregate_in(scored)
    scores = np.where(scorer.is_scored(scored), scorer.sign * scorer.row_scores(scored), np.nan)
    asked = system_totals(as_column(scorer.is_asked(scored)), *cells)[..., 0]
    sums, counts = np.moveaxis(system_totals(as_column(scores), *cells), -1, 0)
    coverage = Coverage(names, asked, counts, ratio(sums, counts))
    totals = system_totals(aggregate.statistics, *cells) * coverage.usable[..., None]
    shown = totals if coverage.common is None else totals * coverage.common[:, None, None]
    testing, rows = for_family(resampling, len(names) - 1), [{"system": name} for name in names]
    for group in _with_equal_sources(shown):
        estimates = _estimates(aggregate, shown[:, group], resampling)
        for system, estimate in zip(group, estimates, strict=True):
            rows[system] |= estimate
    for group in _with_equal_sources(totals):
        tests = _paired_tests(aggregate, totals[:, [base, *group]], scores, testing)
        for system, test in zip(group, tests, strict=True):
            rows[system] |= test if system != base else {}
    remarks = _remarks(rows, base, coverage, scorer.sign)
    return [row | remarks for row in rows]


def _remarks(rows: list[_Cells], base: int, coverage: Coverage, sign: int) -> _Cells:
    """Says what the scores can be held to, and takes out the tests that missing ones could undo."""
    values = sign * np.array([row.get("value", np.nan) for row in rows])
    best = int(np.nan_to_num(values, nan=-np.inf).argmax())
    leads = enumerate(values[best] - values)
    unsure = [best] if any(coverage.could_lose(best, *lead) for lead in leads) else []
    for system, row in enumerate(rows):
        lead = sign * row.get("difference", 0)
        leader, rival = (system, base) if lead > 0 else (base, system)
        if row.get("p", 1) < LEVEL and coverage.could_lose(leader, rival, abs(lead)):
            row |= dict.fromkeys(["difference_low", "difference_high", "p"], np.nan)
            unsure.append(leader)
    causes = list(coverage.obstacles())
    causes += [
        f"the missing scores of {coverage.names[system]} could undo its lead"
        for system in dict.fromkeys(unsure)
    ]
    common, note = coverage.common, ""
    if causes:
        opening = "No system is the best" if len(rows) > 1 else "There is no corpus score"
        note = f"{opening}: {'; '.join(causes)}."
    elif common is not None and common.sum() < (total := coverage.asked.any(axis=1).sum()):
        note = f"Scores are on the {common.sum():,} of {total:,} sources with every output scored."
    return {"is_ranked": not causes, "note": note}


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
    counts = totals[:, :, -1]
    bounds = intervals(scores, effective_clusters(counts)).values()
    return [
        dict(zip(ESTIMATE, [*own, int(n), len(totals)], strict=True))
        for *own, n in zip(*bounds, counts.sum(axis=0), strict=True)
    ]


def _paired_tests(
    aggregate: Aggregate, totals: Floats, scores: Floats, testing: Resampling
) -> list[_Cells]:
    """Each system after the first against the first, on the sources that all of them have."""
    totals = totals[(totals[:, :, -1] > 0).all(axis=1)]
    if not len(totals):
        return [{"n_shared": 0}] * (totals.shape[1] - 1)
    values, others = corpus_scores(aggregate._replace(from_many=None), totals.sum(0)), totals[:, 1:]
    gaps, rounding, tests = values[1:] - values[0], rounding_error(scores), []
    gaps[np.abs(gaps) <= testing.tolerance(scores)] = 0
    for block in blocks(others.shape[1], testing.draws * totals.shape[2]):
        swapped, balances = _swapped_gaps(aggregate, others[:, block], totals[:, :1], testing)
        for gap, null, balance in zip(gaps[block], swapped.T, balances.T, strict=True):
            interval = permutation_interval(gap, null, balance, rounding)
            found = [*interval, len(totals), permutation_p(gap, null, rounding)]
            tests.append(dict(zip(_TEST, found, strict=True)))
    return tests


def _swapped_gaps(
    aggregate: Aggregate, ours: Floats, base: Floats, testing: Resampling
) -> tuple[Floats, Floats]:
    """Approximate randomisation (Riezler and Maxwell 2005): the systems swap a source's outputs.

    Also gives each draw's share of outputs that stay, less the share that is swapped.
    """
    both, signed = (ours + base).sum(axis=0), np.dstack([ours - base, (ours + base)[..., -1]])
    flipped = flipped_totals(signed.reshape(len(ours), -1), testing).reshape(-1, *signed.shape[1:])
    lead, balance = flipped[..., :-1], flipped[..., -1] / both[:, -1]
    first, second = (corpus_scores(aggregate, (both + side) / 2) for side in (lead, -lead))
    return first - second, balance
