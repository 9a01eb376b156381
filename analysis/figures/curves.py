"""A statistic along an encoder's layers, or along the number of errors in a text."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from metricprobe.analysis.figures.fonts import label
from metricprobe.analysis.figures.panels import Panels, Scale
from metricprobe.analysis.figures.style import (
    COLOURS,
    COLUMN,
    GREY,
    LINE,
    MARKERS,
    SMALL,
    axes_or_new,
    in_paper_style,
    styled,
)
from metricprobe.analysis.labels.selection import in_percent, pooled, row_labels, statistic_rows
from metricprobe.analysis.labels.typography import tick_label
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


@in_paper_style
def overlaid_curves(rows: pd.DataFrame, title: str, *, chance: float) -> Axes:
    """Estimates by `layer` on one pair of axes, with a line for each `curve`."""
    curves = list(rows.sort_values("layer", kind="stable").groupby("curve", sort=False))
    names = [label(name, 23, 2) for name, _ in curves]
    ax = axes_or_new(None, COLUMN, 1.55 + LINE * sum(name.count("\n") + 1.2 for name in names))
    has_colours = rows["colour"].nunique() == len(curves)
    handles = []
    for place, (_, own) in enumerate(curves):
        colour = own["colour"].iloc[0] if has_colours else COLOURS[place % len(COLOURS)]
        layers, marker = own["layer"].astype(int), MARKERS[place % len(MARKERS)]
        ax.fill_between(layers, own["ci_low"], own["ci_high"], color=colour, alpha=0.15, lw=0)
        handles += ax.plot(layers, own["value"], color=colour, marker=marker, markersize=3)
    ax.update_datalim([(rows["layer"].min(), chance)])  # or chance may lie on the axis
    ax.axhline(chance, color=GREY, lw=0.6, ls=(0, (3, 2)), zorder=0)
    ax.xaxis.set_major_locator(MaxNLocator(8, steps=[1, 2, 4, 5, 10], integer=True))
    ax.tick_params(labelsize=SMALL, length=2, width=0.5)
    ax.set(xlabel="Layer", ylabel=title)
    ax.legend(handles, names, bbox_to_anchor=(0.45, 1), handlelength=1.5, labelspacing=0.2)
    return ax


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
