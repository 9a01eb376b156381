"""A statistic along an encoder's layers, or along the number of errors in a text."""

import pandas as pd
from matplotlib.axes import Axes

from metricprobe.analysis.figures.panels import Panels, Scale, tick_label
from metricprobe.analysis.figures.style import GREY, SMALL, in_paper_style, styled
from metricprobe.analysis.labels.selection import in_percent, pooled, row_labels, statistic_rows
from metricprobe.core.frames import BOUNDS

_TITLES = {
    "discrimination": "Discrimination (%)",
    "accuracy": "Accuracy (%)",
    "relative_gap": "Gap as a share of a wrong word's cost",
    "bias_gap": "Absolute gap (% of the range of scores)",
    "mean_drop": "Mean drop",
}


def swept_rows(summary: pd.DataFrame, statistic: str) -> pd.DataFrame:
    """The pooled rows of scores that were taken at several layers."""
    rows = pooled(statistic_rows(summary, statistic))
    return rows[rows.groupby(["metric", "encoder"])["layer"].transform("nunique") > 1]


@in_paper_style
def layer_curves(
    summary: pd.DataFrame, *, statistic: str = "accuracy", ax: Axes | None = None
) -> Axes:
    """From `run.summary`: a column for each metric and encoder, a row for each probe."""
    rows = styled(swept_rows(summary, statistic), f"{statistic} at several layers", all_layers=True)
    return _curves(rows.assign(row=rows["probe"], score=rows["curve"]), "layer", statistic, ax)


@in_paper_style
def dose_curves(
    doses: pd.DataFrame, *, statistic: str = "accuracy", ax: Axes | None = None
) -> Axes:
    """From `run.details["doses"]`: a column for each score, a row for each phenomenon."""
    rows = styled(statistic_rows(doses, statistic), f"{statistic} by dose")
    return _curves(rows.assign(row=row_labels(rows, "phenomenon", "probe")), "dose", statistic, ax)


def _curves(rows: pd.DataFrame, along: str, statistic: str, ax: Axes | None) -> Axes:
    is_rate = statistic in ("accuracy", "discrimination")
    rows = (in_percent(rows) if is_rate else rows).assign(series=rows["design"])
    title = f"{_TITLES.get(statistic, statistic)} by {along}" + (
        "; dashed: chance" if is_rate else ""
    )
    height = 1.3 if rows["row"].nunique() == 1 else 0.7
    panels = Panels(rows, ax, row_height=height, title=title, least_width=1.3)
    across, up = {}, {}
    for score, own in rows.groupby("score", sort=False):
        bounds = own[BOUNDS]
        up[score] = Scale(0, 100) if is_rate else Scale.over(bounds, 0)
        gutter = max((panels.share_of(tick_label(tick)) for tick in up[score].ticks()), default=0)
        across[score] = Scale.over(own[along].astype(float))._replace(gutter=gutter)
        panels.add_scale(str(score), across[score], None, across[score].ticks(whole=True))
    for (left, top, height), cell in panels.cells():
        score, colour, bottom = cell["score"].iloc[0], cell["colour"].iloc[0], top + height
        for series, points in cell.sort_values(along).groupby("series"):
            x = left + across[score].share(points[along].astype(float))
            y, low, high = (bottom - height * up[score].share(points[name]) for name in BOUNDS)
            panels.ax.fill_between(x, low, high, color=colour, alpha=0.2, lw=0)
            panels.ax.plot(x, y, markersize=2.5, **panels.look(str(series), colour))
        if is_rate:
            start = left + 0.06 + across[score].gutter
            panels.ax.hlines(
                top + height / 2, start, left + 0.97, color=GREY, lw=0.5, ls=(0, (3, 2))
            )
        for tick in up[score].ticks():
            level = float(bottom - height * up[score].share(tick))
            panels.write(
                left + 0.04 + across[score].gutter, level, tick_label(tick), ha="right", size=SMALL
            )
    panels.add_rules(2)
    panels.add_legend()
    return panels.ax
