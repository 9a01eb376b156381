"""A recommendation: a row for each score, and a panel for each kind of evidence."""

from collections.abc import Mapping
from typing import Any, cast

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from metricprobe.analysis.figures.fonts import label
from metricprobe.analysis.figures.style import (
    COLOURS,
    GREY,
    PAGE,
    PAPER,
    SMALL,
    axes_or_new,
    in_paper_style,
)

_LOOKS: dict[str, dict[str, Any]] = {
    "best": {"color": COLOURS[1], "marker": "D"},
    "as_good": {"color": COLOURS[0], "marker": "o"},
    "worse": {"color": GREY, "marker": "o", "markerfacecolor": "white"},
}
_MEANINGS = {"best": "best", "as_good": "cannot be told from it", "worse": "not recommended"}
_ROW_HEIGHT, _MARGINS, _NAME_EMS, _TITLE_EMS = 0.17, 1.05, 40, 10

Line = tuple[float, str]
"""Where a dashed line stands, and what it marks."""


@in_paper_style
def verdicts(panels: Mapping[str, pd.DataFrame], lines: Mapping[str, Line]) -> Axes:
    """Both are by title. Each panel's rows have `score`, `verdict`, a value and its bounds."""
    names = list(next(iter(panels.values()))["score"])
    placeholder = axes_or_new(None, PAGE, _MARGINS + _ROW_HEIGHT * len(names))
    figure = cast(Figure, placeholder.figure)
    placeholder.remove()
    axes: list[Axes] = list(figure.subplots(1, len(panels), sharey=True, squeeze=False)[0])
    for ax, (title, rows) in zip(axes, panels.items(), strict=True):
        _draw(ax, rows.reset_index(drop=True), lines.get(title))
        ax.set_title(label(title, _TITLE_EMS, 2))
    axes[0].set_yticks(range(len(names)), [label(name, _NAME_EMS, 1) for name in names])
    axes[0].set_ylim(len(names) - 0.5, -0.5)
    present = [name for name in _LOOKS if name in set(next(iter(panels.values()))["verdict"])]
    handles = [Line2D([], [], ls="", **_LOOKS[name]) for name in present]
    figure.legend(handles, [_MEANINGS[n] for n in present], loc="outside upper center", ncols=3)
    return axes[0]


def _draw(ax: Axes, rows: pd.DataFrame, line: Line | None) -> None:
    for verdict, own in rows.groupby("verdict"):
        look = _LOOKS[str(verdict)]
        ax.hlines(own.index, own["ci_low"], own["ci_high"], color=look["color"], lw=0.9)
        ax.plot(own["value"], own.index, ls="", **look)
    if line:
        ax.update_datalim([(line[0], 0)])  # or the line may stand on the panel's edge
        ax.axvline(line[0], color=GREY, lw=0.6, ls=(0, (3, 2)), zorder=1)
        ax.set_xlabel(label(f"dashed: {line[1]}", _TITLE_EMS + 2, 2), size=SMALL, labelpad=2)
    ax.set_facecolor(PAPER)
    ax.spines["left"].set_visible(False)
    ax.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    ax.tick_params(axis="x", labelsize=SMALL, length=2)
    ax.tick_params(axis="y", length=0)
