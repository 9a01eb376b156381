"""The best-of-n tables of scored outputs, for every rated dimension."""

from collections.abc import Sequence

import pandas as pd

from metricprobe.analysis.reward.best_of_n import best_of_n
from metricprobe.analysis.reward.pools import Selector, by_score
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.engine.system_outputs import SystemOutputs


def best_of_n_tables(
    outputs: SystemOutputs, resampling: Resampling, selectors: Sequence[Selector] | None = None
) -> dict[str, pd.DataFrame]:
    """Details for a record; none if no source has two rated outputs. By default scores select."""
    if selectors is None:
        selectors = by_score(outputs.table, outputs.scorers, resampling)
    by_dimension = (
        best_of_n(outputs.rated(name), selectors, resampling, dimension=name, sign=sign)
        for name, sign in outputs.human_signs.items()
    )
    found = list(filter(None, by_dimension))
    names = found[0] if found else ()
    return {name: pd.concat([own[name] for own in found], ignore_index=True) for name in names}
