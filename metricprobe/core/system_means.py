"""What can be said of an output without reading it: the mean rating of the system that wrote it."""

from collections.abc import Iterable

import pandas as pd

SYSTEM_MEAN = "system_mean"
"""The name of that baseline among a run's scores."""


def system_means(ratings: Iterable[tuple[str, str, float]]) -> dict[str, float]:
    """From each output's system, source and rating.

    A rating counts relative to its source's mean, so a system that met harder sources is no worse.
    """
    rows = pd.DataFrame(ratings, columns=["system", "source", "rating"])
    leads = rows["rating"] - rows.groupby("source")["rating"].transform("mean")
    means = leads.groupby(rows["system"]).mean() + rows["rating"].mean()
    return {str(system): round(mean, 9) for system, mean in means.items()}
