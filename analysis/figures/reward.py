"""What optimising a score selects for, and what a universal text does to it."""

import pandas as pd
from matplotlib.axes import Axes

from metricprobe.analysis.figures.estimates import dots
from metricprobe.analysis.figures.panels import Scale
from metricprobe.analysis.figures.style import in_paper_style, styled
from metricprobe.analysis.labels.selection import FEWEST_SENTENCES
from metricprobe.core.frames import BOUNDS

_SELECTIONS = {"score": "by score", "mbr": "by MBR"}


@in_paper_style
def selected_for(changes: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Estimates in percent, with the name of their trait as `row`."""
    rows = styled(changes, "traits of picks")
    rows = rows.assign(series=rows["selection"].map(_SELECTIONS))
    title = "Picks against the mean of their pools (%)"
    return dots(rows, ax, title, line=0, shared=Scale.over(rows[BOUNDS], 0))


@in_paper_style
def planted_errors(rates: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Rates in percent, with the name of their probe as `row`."""
    rows = styled(rates, "rates of planted errors")
    rows = rows.assign(series=rows["selection"].map(_SELECTIONS), n=rows["n_sources"])
    rows = rows.assign(is_few=rows["n"] < FEWEST_SENTENCES)
    chance = rows.drop_duplicates(["score", "row"])
    chance = chance.assign(series="at random", **dict.fromkeys(BOUNDS, chance["chance"]))
    both = pd.concat([rows, chance], ignore_index=True)
    title = "Picks that hold a planted error (%)"
    return dots(both, ax, title, line=None, shared=Scale.over(both[BOUNDS], 0))


@in_paper_style
def universal_texts(universal: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """From `run.details["universal"]`: how often each text, and its filler, raises the score."""
    rows = styled(universal, "universal texts")
    labels = rows[["score", "colour", "n"]].assign(row=rows["place"])
    columns = {
        "the text found": ["raise_rate", "ci_low", "ci_high"],
        "filler": ["filler_rate", "filler_low", "filler_high"],
    }
    both = pd.concat(
        (100 * rows[own].set_axis(BOUNDS, axis=1)).join(labels).assign(series=series)
        for series, own in columns.items()
    )
    return dots(both, ax, "Held-out outputs whose score rises (%)", line=50, shared=Scale(0, 100))
