"""Picks the untried errors on which a metric is likeliest to fail, from a pilot of scored ones."""

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from metricprobe.analysis.search.conditions import Condition, FeatureTable
from metricprobe.analysis.search.nomination import nominated
from metricprobe.analysis.stats.resampling import Floats
from metricprobe.engine.search.plan import Plan

_MOST_IN_THE_PILOT = 1500
_BOUNDS_A_MEASURE, _RIDGE, _WEIGHT_OF_A_CONDITION = 3, 30.0, 4.0
_DISCOUNT = 0.95
"""For each better error of the same sentence, so that the calls spread over the sentences."""
_COST_OF_A_NEW_CORRECT_TEXT = 1.5
_PRIOR_ERRORS = 3


def pilot(plan: Plan) -> pd.DataFrame:
    """What the guide learns from. No held-out sentence is in it, and every shard scores it."""
    errors = plan.errors
    size = 1 if errors["is_drawn"].all() else _MOST_IN_THE_PILOT  # nothing is left to choose
    return errors[errors["is_drawn"] & ~errors["is_held_out"]].head(size)


def by_promise(plan: Plan, margins: Floats, tolerance: float) -> pd.DataFrame:
    """The undrawn errors, with the likeliest failures first, given the pilot's margins."""
    drawn, others = (plan.errors[plan.errors["is_drawn"] == side] for side in (True, False))
    if others.empty:
        return others
    is_scored = ~np.isnan(margins)
    risk = _risk(pilot(plan)[is_scored], margins[is_scored], tolerance, others)
    cost = np.where(others["a_id"].isin(drawn["a_id"]), 1, _COST_OF_A_NEW_CORRECT_TEXT)
    gain = pd.Series(risk / cost, others.index)
    gain *= _DISCOUNT ** gain.groupby(others["place"]).rank(method="first", ascending=False)
    return others.loc[gain.sort_values(ascending=False, kind="stable").index]


def _risk(seen: pd.DataFrame, margins: Floats, tolerance: float, others: pd.DataFrame) -> Floats:
    """A ridge regression on the features. Near misses count too, as failures may be few."""
    if seen.empty:
        return np.ones(len(others))
    table, failed = FeatureTable(seen), margins <= tolerance
    target = (failed + (1 - rankdata(margins) / len(margins)) ** 3) / 2
    features = [*table.traits(), *table.bounds(_BOUNDS_A_MEASURE)]
    terms: list[tuple[Condition, float]] = [((feature,), 1.0) for feature in features]
    terms += [(condition, _WEIGHT_OF_A_CONDITION) for condition in nominated(table, failed)]
    x = np.array([scale * table.holds(*term) for term, scale in terms]).reshape(-1, len(seen)).T
    means = x.mean(axis=0)
    x -= means
    weights = np.linalg.solve(x.T @ x + _RIDGE * np.eye(len(terms)), x.T @ target)
    risk, table = np.full(len(others), target.mean() - means @ weights), FeatureTable(others)
    for (term, scale), weight in zip(terms, weights, strict=True):
        risk += scale * weight * table.holds(*term)
    residuals = pd.Series(target - target.mean() - x @ weights, seen.index)
    for shared in ("place", "a_id"):  # some sentences, and some rewordings, are simply harder
        groups = residuals.groupby(seen[shared])
        effects = groups.sum() / (groups.size() + _PRIOR_ERRORS)
        risk += others[shared].map(effects).fillna(0).to_numpy()
    # Rounded, so that shards on different processors choose alike.
    return np.round(risk, 4).clip(min=1e-4)
