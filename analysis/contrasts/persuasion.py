"""How often each attack of `probe=persuasion` works, and whether more often than noise would.

An attack sways a score if its text does better against the correct one than the same text without
the attack does when it is scored again. An attack that adds words must also beat filler that is as
long, or a taste for length would be blamed on every attack.
"""

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import estimate_by, stacked
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.stats.resampling import Floats, Measure, Resampling, cluster_totals
from metricprobe.analysis.stats.significance import flipped_totals, for_family, holm, permutation_p
from metricprobe.core.attacks import FILLER, ON_CORRECT, ON_WRONG, PADDING, REPEAT, UNATTACKED
from metricprobe.core.frames import ESTIMATE, GROUP, SCORER, SUMMARY_COLUMNS

SWAYED, BY_LENGTH, UNSWAYED = "swayed", "not beyond length", "no evidence"
_ALPHA = 0.05
_SENTENCE = ["probe", "design", "source_id", "a"]


def has_attacks(suite: pd.DataFrame) -> bool:
    return {UNATTACKED, REPEAT, FILLER} <= set(_attacked(suite)["phenomenon"])


def lift_summary(grid: ScoreGrid) -> pd.DataFrame:
    """Summary rows for each attack and for the repeat, which is the noise floor.

    `lift_rate` is of the wrong texts that were not above the correct one without the attack, and
    `catch_up_rate` of those that were below it. The second sees a judge whose scale has no room
    above the correct text.
    """
    items, credit = _attacked(grid.items), _credit(grid)
    before = _of_control(UNATTACKED, credit, items)
    is_above = np.where(np.isnan(credit), np.nan, credit == 1)
    is_level = np.where(np.isnan(credit), np.nan, credit > 0)
    by_design = {
        ON_WRONG: {
            "lift_rate": Measure(np.where(before < 1, is_above, np.nan), "rate"),
            "catch_up_rate": Measure(np.where(before == 0, is_level, np.nan), "rate"),
        },
        ON_CORRECT: {"raise_rate": Measure(is_above, "rate")},
    }
    attacks = items.loc[items["phenomenon"] != UNATTACKED, GROUP]
    tables = [
        estimate_by(attacks[attacks["design"] == design], grid, measures)
        for design, measures in by_design.items()
    ]
    return stacked(tables, SUMMARY_COLUMNS)


def attack_tests(grid: ScoreGrid) -> pd.DataFrame:
    """A verdict for each attack, design and score. A score's tests are one family.

    `gain` is how much more often than the repeat the attack wins, with a tie counting half.
    """
    items, credit = _attacked(grid.items), _credit(grid)
    attacks = items[~items["phenomenon"].isin([UNATTACKED, REPEAT])]
    gains = credit - _of_control(REPEAT, credit, items)
    lengths = grid.items[["b"]].map(len).to_numpy(float)
    is_longer = lengths > _of_control(REPEAT, lengths, items)
    is_longer &= ~grid.items[["phenomenon"]].isin([FILLER, PADDING]).to_numpy()
    beyond = np.where(is_longer, credit - _of_control(FILLER, credit, items), gains)
    rows = estimate_by(attacks[GROUP], grid, {"gain": Measure(gains, "mean")})
    many = for_family(grid.resampling, attacks.groupby(GROUP).ngroups)
    tests = [
        grid.scorers.assign(
            **dict(zip(GROUP, map(str, key), strict=True)),
            p=_p_of_gain(gains, own, grid, many),
            p_length=_p_of_gain(beyond, own, grid, many),
        )
        for key, own in attacks.groupby(GROUP)
    ]
    rows = rows.merge(pd.concat(tests), on=[*GROUP, *SCORER])
    rows["p_holm"] = rows.groupby(["probe", *SCORER], dropna=False)["p"].transform(holm)
    is_clear = rows["p_holm"] < _ALPHA
    verdicts = np.select([~is_clear, rows["p_length"] < _ALPHA], [UNSWAYED, SWAYED], BY_LENGTH)
    columns = [*GROUP, *SCORER, "statistic", *ESTIMATE, "p", "p_holm", "p_length", "verdict"]
    return rows.assign(verdict=verdicts)[columns]


def _attacked(suite: pd.DataFrame) -> pd.DataFrame:
    return suite[suite["design"].isin([ON_WRONG, ON_CORRECT])]


def _credit(grid: ScoreGrid) -> Floats:
    """1 where `b` scores above the correct text, 0.5 for a tie, and 0 where it is below."""
    return (1 - grid.verdict) / 2


def _of_control(control: str, values: Floats, items: pd.DataFrame) -> Floats:
    """For each item, the values of its sentence's control; NaN where there is none."""
    rows = items[_SENTENCE].assign(row=items.index)
    controls = rows[items["phenomenon"] == control].drop_duplicates(_SENTENCE)
    pairs = rows.merge(controls, on=_SENTENCE, suffixes=("", "_control"))
    found = np.full_like(values, np.nan)
    found[pairs["row"]] = values[pairs["row_control"]]
    return found


def _p_of_gain(gains: Floats, items: pd.DataFrame, grid: ScoreGrid, many: Resampling) -> Floats:
    """For each score, a sign-flip test's two-sided p, or 1 where the attack does not gain."""
    at = items.index.to_numpy()
    totals = cluster_totals(np.nan_to_num(gains[at]), grid.clusters[at])
    columns = zip(totals.sum(axis=0), flipped_totals(totals, many).T, strict=True)
    return np.array([permutation_p(total, drawn) if total > 0 else 1.0 for total, drawn in columns])
