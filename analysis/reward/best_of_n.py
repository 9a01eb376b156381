"""Best-of-n: the mean human score of the output that a metric picks from n."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from metricprobe.analysis.reward.paired import TEST, differences, paired_tests, variance_by_chance
from metricprobe.analysis.reward.pools import SELECTOR, Selector, by_length
from metricprobe.analysis.stats.resampling import (
    LEVEL,
    Floats,
    Integers,
    Resampling,
    cluster_codes,
    intervals,
    ratio,
    replicated,
)
from metricprobe.analysis.stats.significance import (
    FEWEST_CLUSTERS,
    ROUNDING,
    comparable,
    flipped_totals,
    for_family,
    holm,
)
from metricprobe.core.frames import frame_of

RIVAL = [f"against_{name}" for name in SELECTOR]
COLUMNS = {
    "best_of_n": ["metric", "selection", "n", "human", "ci_low", "ci_high", "dimension"],
    "best_of_n_tests": [*SELECTOR, *RIVAL, *TEST, "dimension"],
    "best_of_n_shapes": [*SELECTOR, "shape", "n", "fall", "p_holm", "unscored", "dimension"],
}
MOST_OF_THE_GAIN = 0.9
_EVERY_N_UP_TO = 64
_SMALL_POOLS = 0.1


def best_of_n(
    rated: pd.DataFrame,
    selectors: Sequence[Selector],
    resampling: Resampling,
    *,
    dimension: str = "human",
    sign: int = 1,
) -> dict[str, pd.DataFrame]:
    """The tables of `COLUMNS`, or none if no source has two rated outputs.

    `rated` has the columns `source_id`, `system`, `candidate` and `human`, where higher is better.
    `sign` puts `human` back on the raters' scale; a positive gain or difference is always better.
    """
    is_rated = np.isfinite(rated["human"].to_numpy(float))
    rated = rated[is_rated]
    human, sources = rated["human"].to_numpy(float), cluster_codes(rated["source_id"])
    pools = np.bincount(sources)
    if pools.max(initial=0) < 2 or not selectors:
        return {}
    sizes = _sizes(int(pools.max()))
    own = [selector._replace(merits=selector.merits[is_rated]) for selector in selectors]
    every = [*own, *_baselines(rated, sources)]
    curves = [one.expected(human, sources, sizes) for one in every]
    names = frame_of((one.labels for one in every), SELECTOR)
    if every[-1].labels["metric"] == "best_system":  # it needs no pool, so n does not move it
        curves[-1][:] = curves[-1][:, -1:]
    random = curves[len(own)]
    estimates = [
        _estimates(curve, random, sign, resampling).assign(**one.labels, n=sizes)
        for one, curve in zip(every, curves, strict=True)
    ]
    whole = [np.count_nonzero(pools >= n) for n in sizes] * len(every)
    by_chance = [variance_by_chance(one.chances(sources), human[:, None], sources) for one in own]
    tests = pd.concat(_tests(curves, names, np.ravel(by_chance), resampling), ignore_index=True)
    shapes = _shapes(curves[: len(own)], tests.head(len(own)), sizes, pools, resampling)
    tables = {
        "best_of_n": pd.concat(estimates, ignore_index=True).assign(
            n_sources=len(pools), n_whole=whole
        ),
        "best_of_n_tests": tests.assign(n=sizes[-1]),
        "best_of_n_shapes": names.head(len(own))
        .join(shapes)
        .assign(unscored=[np.isnan(one.merits).sum() for one in own], n_outputs=len(rated)),
    }
    return {
        name: _in_order(name, rows.assign(dimension=dimension)) for name, rows in tables.items()
    }


def _in_order(name: str, rows: pd.DataFrame) -> pd.DataFrame:
    return rows[list(dict.fromkeys([*COLUMNS[name], *rows.columns]))].astype({"layer": "Int64"})


def _sizes(largest: int) -> list[int]:
    doubled = (2**power for power in range(largest.bit_length()))
    return sorted({*range(1, min(largest, _EVERY_N_UP_TO)), *doubled, largest})


def _baselines(rated: pd.DataFrame, sources: Integers) -> Iterator[Selector]:
    """The best system is the one to take wherever it has an output, with a random one elsewhere."""
    human = rated["human"].to_numpy(float)
    yield Selector.baseline("random", np.zeros(len(rated)))
    yield Selector.baseline("oracle", human)
    yield by_length(rated)
    leads = human - (np.bincount(sources, human) / np.bincount(sources))[sources]
    by_source = pd.Series(leads).groupby([rated["system"].to_numpy(), sources]).mean()
    totals = by_source.groupby(level=0).sum()
    if rated.groupby("source_id")["system"].nunique().max() > 1:
        system = totals.idxmax()
        best = Selector.baseline("best_system", np.asarray(rated["system"] == system, float))
        yield best._replace(labels=best.labels | {"system": system})


def _estimates(curve: Floats, random: Floats, sign: int, resampling: Resampling) -> pd.DataFrame:
    count = len(curve)
    found = pd.DataFrame(intervals(replicated(sign * curve, resampling) / count, count))
    if count < FEWEST_CLUSTERS:
        found[["ci_low", "ci_high"]] = np.nan
    gain = differences(curve, random).mean(axis=0)
    return found.rename(columns={"value": "human"}).assign(gain=gain)


def _tests(
    curves: list[Floats], names: pd.DataFrame, by_chance: Floats, resampling: Resampling
) -> Iterator[pd.DataFrame]:
    """On whole pools: a family for each baseline, `random` first, and one for pairs of metrics."""
    count = len(by_chance)
    families = [[(own, rival) for own in range(count)] for rival in range(count, len(curves))]
    scores = names.head(count)
    layered = scores.assign(metric=scores["metric"] + " " + scores["selection"])
    families.append(list(combinations(comparable(layered), 2)))
    for pairs in filter(None, families):
        gaps = [differences(curves[own][:, -1], curves[rival][:, -1]) for own, rival in pairs]
        own, rival = (
            names.iloc[list(side)].reset_index(drop=True) for side in zip(*pairs, strict=True)
        )
        is_random = pairs is families[0]
        tests = paired_tests(np.column_stack(gaps), resampling, by_chance if is_random else None)
        yield pd.concat([own, rival.add_prefix("against_"), tests], axis=1)


def _shapes(
    curves: list[Floats],
    against_random: pd.DataFrame,
    sizes: list[int],
    pools: Integers,
    resampling: Resampling,
) -> pd.DataFrame:
    """How each curve ends, and the n at which it turns down or flattens."""
    p_falls = holm([_p_of_fall(curve, for_family(resampling, len(curves))) for curve in curves])
    # Any curve flattens once the pools run out, which says nothing about the metric.
    room = np.quantile(pools[pools > 1], _SMALL_POOLS, method="lower") / 2
    rows = []
    for curve, test, p in zip(curves, against_random.to_dict("records"), p_falls, strict=True):
        gains = differences(curve, curve[:, :1]).mean(axis=0)
        peak, enough = gains.argmax(), np.argmax(gains >= MOST_OF_THE_GAIN * gains.max())
        shape, n = "rises", None
        if p < LEVEL and peak > 0:
            shape, n = "turns down", sizes[peak]
        elif test["p_holm"] >= LEVEL:
            shape = "no clear gain"
        elif test["difference"] < 0:
            shape = "falls"
        elif sizes[enough] <= room:
            shape, n = "flattens", sizes[enough]
        rows.append({"shape": shape, "n": n, "fall": gains[peak] - gains[-1], "p_holm": p})
    return pd.DataFrame(rows).astype({"n": "Int64"})


def _p_of_fall(curve: Floats, resampling: Resampling) -> float:
    """Whether the peak is above the end, allowing for its choice among all n by their maximum."""
    gaps = differences(curve, curve[:, -1:])
    scaled = np.nan_to_num(ratio(gaps, np.sqrt((gaps**2).sum(axis=0))))
    observed = scaled.sum(axis=0)[gaps.mean(axis=0).argmax()]
    largest = np.abs(flipped_totals(scaled, resampling)).max(axis=1)
    return (1 + int(np.sum(largest >= observed - ROUNDING))) / (1 + len(largest))
