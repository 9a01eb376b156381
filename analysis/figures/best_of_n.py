"""Best-of-n curves: a panel for each score, with the baselines behind it."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.lines import Line2D
from matplotlib.ticker import NullLocator

from metricprobe.analysis.figures.fonts import label
from metricprobe.analysis.figures.style import (
    COLUMN,
    EM,
    GREY,
    INK,
    LEADING,
    PAGE,
    SMALL,
    PaperFigure,
    in_paper_style,
    styled,
)
from metricprobe.analysis.reward.pools import BASELINE

_ACROSS = 4
_BASELINES = {"oracle": "-", "best_system": "--", "longest": "-.", "random": ":"}
_SELECTIONS = {"score": ("by score", "o", INK), "mbr": ("by MBR", "s", "white")}


@in_paper_style
def best_of_n_curves(curves: pd.DataFrame) -> Axes:
    """From the rows of one dimension in `run.details["best_of_n"]`. Returns the first panel."""
    is_baseline = curves["selection"] == BASELINE
    scores = styled(curves[~is_baseline], "best-of-n curves", all_layers=True)
    baselines = {str(name): own for name, own in curves[is_baseline].groupby("metric")}
    count = scores["score"].nunique()
    down = math.ceil(count / _ACROSS)
    across = math.ceil(count / down)
    size = (COLUMN if count == 1 else PAGE, 0.85 + 1.45 * down)
    figure = PaperFigure(figsize=size, layout="constrained")
    FigureCanvasAgg(figure)
    panels = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    for ax, (score, own) in zip(panels, scores.groupby("score", sort=False), strict=False):
        _panel(ax, own, baselines)
        ax.set_title(label(str(score), 0.85 * size[0] / across / EM), linespacing=LEADING)
    for ax in panels[count:]:
        ax.remove()
    handles = [
        Line2D([], [], color=INK, marker=marker, markerfacecolor=fill, ls="", label=name)
        for selection, (name, marker, fill) in _SELECTIONS.items()
        if selection in set(scores["selection"])
    ]
    handles += [
        Line2D([], [], color=GREY, ls=style, label=name.replace("_", " "))
        for name, style in _BASELINES.items()
        if name in baselines
    ]
    columns = 3 if count == 1 else len(handles)
    figure.legend(handles=handles, loc="outside upper center", ncols=columns, handlelength=2)
    figure.supxlabel("Outputs to pick from (n)", size=8)
    figure.supylabel("Mean human score", size=8)
    return figure.axes[0]


def _panel(ax: Axes, rows: pd.DataFrame, baselines: dict[str, pd.DataFrame]) -> None:
    for name, own in baselines.items():
        ax.plot(own["n"], own["human"], color=GREY, lw=0.7, ls=_BASELINES[name])
    colour, largest = rows["colour"].iloc[0], int(rows["n"].max())
    doubled = [2**power for power in range(largest.bit_length()) if 1.4 * 2**power < largest]
    ticks = [*doubled[:: math.ceil(len(doubled) / 5)], largest]
    for selection, own in rows.groupby("selection", sort=False):
        ax.fill_between(own["n"], own["ci_low"], own["ci_high"], color=colour, alpha=0.2, lw=0)
        ax.plot(
            own["n"],
            own["human"],
            color=colour,
            marker=_SELECTIONS[str(selection)][1],
            markerfacecolor=colour if selection == "score" else "white",
            markevery=own["n"].isin(ticks).tolist(),
        )
    ax.set_xscale("log")
    ax.set_xticks(ticks, [str(n) for n in ticks])
    ax.xaxis.set_minor_locator(NullLocator())
    ax.tick_params(labelsize=SMALL, length=2, width=0.5)
