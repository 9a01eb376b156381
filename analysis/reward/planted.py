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
from metricprobe.core.text import is_blank

COLUMNS = [*SELECTOR, "probe", "picked", "ci_low", "ci_high", "chance", "unscored", "n_sources"]


def planted_rates(
    table: pd.DataFrame, selectors: Sequence[Selector], resampling: Resampling
) -> pd.DataFrame:
    """For each probe, a pool is a source's outputs together with that probe's copies of them.

    `table` has a row for each output, with "" as `probe`, and for each copy. `output` numbers the
    outputs of a source. A score that no copy has is left out.
    """
    is_copy = (table["probe"] != "").to_numpy()
    rows = []
    for selector in (one for one in selectors if not np.isnan(one.merits[is_copy]).all()):
        merits = table.assign(merit=selector.merits)
        probes = table.loc[is_copy, "probe"].unique()
        pools = pd.concat(_pools(merits, probe, selector) for probe in probes)
        for probe, own in [(POOLED, pools), *pools.groupby("probe")]:
            rate = proportion_interval(own["picked"], own["source_id"], resampling)
            rows.append(
                selector.labels
                | dict(zip(["picked", "ci_low", "ci_high"], rate, strict=True))
                | {"probe": probe, "chance": own["chance"].mean()}
                | {"unscored": own["unscored"].sum(), "n_sources": own["source_id"].nunique()}
            )
    return frame_of(rows, COLUMNS)


def _pools(table: pd.DataFrame, probe: str, selector: Selector) -> pd.DataFrame:
    """For each source, the probability that one of a probe's copies is picked.

    A copy without a score takes its output down with it, so that withholding detects no error.
    A blank has no score under MBR, but that is our rule and not the metric's choice.
    """
    sources = table.loc[table["probe"] == probe, "source_id"]
    rows = table[table["source_id"].isin(sources) & table["probe"].isin(["", probe])]
    is_copy = rows["probe"] == probe
    unscored = is_copy & rows["merit"].isna() & ~rows["candidate"].map(is_blank)
    is_down = unscored.groupby([rows["source_id"], rows["output"]]).transform("any")
    own = selector._replace(merits=rows["merit"].mask(is_down).to_numpy())
    chances = own.chances(cluster_codes(rows["source_id"]))
    by_source = rows.assign(share=is_copy * chances, is_copy=is_copy, unscored=unscored)
    pools = by_source.groupby("source_id", as_index=False).agg(
        picked=("share", "sum"), chance=("is_copy", "mean"), unscored=("unscored", "sum")
    )
    return pools.assign(probe=probe, picked=pools["picked"].clip(upper=1))
