"""Corpus scores of several systems, with intervals and paired tests against a baseline."""

import math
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
FROM_FIRST = "from_first_"
FIRST_COLUMNS = [FROM_FIRST + name for name in (*_TEST[:3], "p_holm")]
SYSTEM_COLUMNS = ["system", *SCORER, *ESTIMATE, "baseline", *_TEST, "p_holm", "is_ranked", "note"]
SYSTEM_COLUMNS += FIRST_COLUMNS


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
    Where another system than the baseline is first, the rest are also tested against that one.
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
    others = [system for system in range(len(names)) if system != base]
    for system, test in _against(base, others, aggregate, totals, scores, testing).items():
        rows[system] |= test
    merits = scorer.sign * np.array([row.get("value", np.nan) for row in rows])
    first = int(np.nan_to_num(merits, nan=-np.inf).argmax())
    remarks = _remarks(rows, base, first, coverage, scorer.sign)
    if remarks["is_ranked"] and first != base and len(names) > 2:
        others.remove(first)
        pairs = math.comb(len(names), 2)
        tests = _against(first, others, aggregate, totals, scores, for_family(resampling, pairs))
        for system, test in _corrected_for_all(pairs, tests).items():
            if not coverage.could_lose(first, system, -scorer.sign * test.get("difference", 0)):
                rows[system] |= {FROM_FIRST + name: cell for name, cell in test.items()}
    return [row | remarks for row in rows]


def _against(
    base: int,
    others: list[int],
    aggregate: Aggregate,
    totals: Floats,
    scores: Floats,
    testing: Resampling,
) -> dict[int, _Cells]:
    found: dict[int, _Cells] = {}
    for places in _with_equal_sources(totals[:, others]):
        group = [others[place] for place in places]
        tests = _paired_tests(aggregate, totals[:, [base, *group]], scores, testing)
        found |= zip(group, tests, strict=True)
    return found


def _corrected_for_all(pairs: int, tests: dict[int, _Cells]) -> dict[int, _Cells]:
    """These scores chose the first, so the family is every pair that could have been tested."""
    p_values = [test.get("p", np.nan) for test in tests.values()]
    corrected = holm(np.pad(p_values, (0, pairs - len(tests)), constant_values=1))
    return {own: tests[own] | {"p_holm": p} for own, p in zip(tests, corrected, strict=False)}


def _remarks(rows: list[_Cells], base: int, best: int, coverage: Coverage, sign: int) -> _Cells:
    """Says what the scores can be held to, and takes out the tests that missing ones could undo."""
    values = sign * np.array([row.get("value", np.nan) for row in rows])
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
