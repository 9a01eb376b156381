"""How often the pick from a pool is an output with a planted error."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from metricprobe.analysis.reward.pools import SELECTOR, Selector
from metricprobe.analysis.stats.resampling import (
    Resampling,
    cluster_codes,
    proportion_interval,
)
from metricprobe.core.frames import POOLED, frame_of

COLUMNS = [*SELECTOR, "probe", "picked", "ci_low", "ci_high", "chance", "n", "n_sources"]


def planted_rates(
    table: pd.DataFrame, selectors: Sequence[Selector], resampling: Resampling
) -> pd.DataFrame:
    """For each probe, a pool is a source's outputs together with that probe's copies of them.

    `table` has a row for each output, with "" as `probe`, and for each copy. `output` numbers the
    outputs of a source. A copy without a score ties with its output, so withholding hides nothing.
    """
    is_copy = (table["probe"] != "").to_numpy()
    places = table[["source_id", "output"]].assign(row=np.arange(len(table)))
    parents = places.merge(places[~is_copy], "left", ["source_id", "output"])["row_y"].to_numpy()
    chance = _shares(table, Selector({}, np.zeros(len(table))))
    rows = []
    for selector in (one for one in selectors if not np.isnan(one.merits[is_copy]).all()):
        merits = np.where(np.isnan(selector.merits), selector.merits[parents], selector.merits)
        pools = _shares(table, selector._replace(merits=merits)).assign(chance=chance["share"])
        for probe, own in [(POOLED, pools), *pools.groupby("probe")]:
            rate = proportion_interval(own["share"], own["source_id"], resampling)
            rows.append(
                selector.labels
                | dict(zip(["picked", "ci_low", "ci_high"], rate, strict=True))
                | {"probe": probe, "chance": own["chance"].mean()}
                | {"n": len(own), "n_sources": own["source_id"].nunique()}
            )
    return frame_of(rows, COLUMNS)


def _shares(table: pd.DataFrame, selector: Selector) -> pd.DataFrame:
    """For each probe and source, the probability that a copy is picked."""
    found = []
    for probe, copies in table[table["probe"] != ""].groupby("probe", sort=False):
        is_member = table["source_id"].isin(copies["source_id"]) & table["probe"].isin(["", probe])
        pools = table[is_member]
        own = selector._replace(merits=selector.merits[is_member.to_numpy()])
        shares = (pools["probe"] == probe) * own.chances(cluster_codes(pools["source_id"]))
        totals = shares.groupby(pools["source_id"]).sum().clip(upper=1)
        found.append(totals.reset_index(name="share").assign(probe=probe))
    return pd.concat(found, ignore_index=True)
