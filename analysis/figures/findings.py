"""Published figures against ours."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from metricprobe.analysis.figures.fonts import label
from metricprobe.analysis.figures.style import (
    COLOURS,
    COLUMN,
    INK,
    LEADING,
    LINE,
    PAPER,
    SMALL,
    axes_or_new,
    in_paper_style,
)
from metricprobe.analysis.labels.selection import finding_groups
from metricprobe.analysis.labels.typography import count_range
from metricprobe.core.errors import UserError


@in_paper_style
def published_against_ours(findings: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Rows of `run.findings` on one axis, so give those of one unit."""
    if findings.empty:
        raise UserError("This figure needs findings, and the frame has none. Run an experiment.")
    if "item" not in findings:
        groups = [rows for _, rows in finding_groups(findings)]
        findings = (
            groups[0] if len(groups) == 1 else findings.assign(group="", item=findings["finding"])
        )
    names = [label(item, 15) for item in findings["item"]]
    heights = np.array([0.04 + LINE * (name.count("\n") + 1) for name in names])
    y, title = heights.cumsum() - heights / 2, label(findings["group"].iloc[0], 13)
    ax = axes_or_new(ax, COLUMN, heights.sum() + 0.55 + LINE * (title.count("\n") + 1))
    published, ours, low, high = (
        findings[name].astype(float) for name in ("published", "ours", "ci_low", "ci_high")
    )
    ax.hlines(y, 0, 1, transform=ax.get_yaxis_transform(), color=PAPER, lw=6, zorder=0)
    ax.hlines(y, low, high, color=COLOURS[0])
    if published.notna().any():
        ax.plot(published, y, "D", color=INK, mfc="none", ms=5, label="published", zorder=3)
    ax.plot(ours, y, "o", color=COLOURS[0], ms=3, label="ours", zorder=4)
    if findings["n"].notna().any():
        counts = [count_range(findings["n"].iloc[[row]]) for row in range(len(findings))]
        for level, count in [(-0.06, "n"), *zip(y, counts, strict=True)]:
            ax.text(1.03, level, count, transform=ax.get_yaxis_transform(), va="center", size=SMALL)
    ax.set_yticks(y, names, parse_math=False, linespacing=LEADING)
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
    ax.margins(x=0.08)
    ax.locator_params(axis="x", nbins=4)
    ax.set(ylim=(heights.sum(), 0), xlabel=title)
    ax.legend(bbox_to_anchor=(0.45, 1), ncols=2)
    return ax
