"""Histograms of scores and of their differences."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Patch

from metricprobe.analysis.figures.panels import Panels, Scale
from metricprobe.analysis.figures.style import (
    COLUMN,
    axes_or_new,
    in_paper_style,
    score_key,
    styled,
)
from metricprobe.analysis.labels.selection import in_order
from metricprobe.core.errors import UserError
from metricprobe.core.frames import frame_of

_BINS = 24
_RAW, _RESCALED = "bertscore_f", "bertscore_rescaled_f"


def error_margins(items: pd.DataFrame) -> pd.DataFrame:
    """The errors whose margin has a size: an empty text only has a stated worst score."""
    is_sized = np.isfinite(items["margin"]) & ~items["flags"].str.contains("empty", regex=False)
    errors: pd.DataFrame = items[(items["expect"] == "prefer_a") & is_sized]
    return errors


@in_paper_style
def score_differences(items: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """How far the correct text leads, from `scored_items(run)`. The outer 1% joins the end bins."""
    rows = in_order(styled(error_margins(items), "scored errors"), "design")
    sizes = rows.groupby(["design", "score"])["margin"].transform("size")
    title = "Correct text minus wrong text; left of the dashes the error wins"
    panels = Panels(
        rows.assign(row=rows["design"], series="", n=sizes), ax, row_height=0.45, title=title
    )
    scales = {}
    for score, margins in rows.groupby("score", sort=False)["margin"]:
        scales[score] = scale = Scale.over(margins.quantile([0.005, 0.995]), 0)
        panels.add_scale(str(score), scale, 0, scale.ticks())
    for (left, top, height), cell in panels.cells():
        scale = scales[cell["score"].iloc[0]]
        # Bins are centred on multiples of their width, so that ties stand on the line.
        step = (scale.high - scale.low) / _BINS
        edges = step * (np.arange(round(scale.low / step), round(scale.high / step) + 2) - 0.5)
        counts, _ = np.histogram(np.clip(cell["margin"], edges[0], edges[-1]), edges)
        bottom = top + height - 0.03
        bars = bottom - (height - 0.08) * counts / counts.max()
        panels.ax.stairs(
            bars,
            left + scale.share(edges),
            baseline=bottom,
            fill=True,
            color=cell["colour"].iloc[0],
            lw=0,
            zorder=0.8,
        )
    panels.add_rules()
    return panels.ax


def raw_and_rescaled(scores: pd.DataFrame) -> pd.DataFrame:
    """Both BERTScores of each text from long or wide scores; of a sweep, at its first layer."""
    if {"metric", "score_a"} <= set(scores):
        both = scores[scores["metric"].isin([_RAW, _RESCALED])]
        for _, rows in both.groupby(["encoder", "layer"], sort=False):
            if rows["metric"].nunique() == 2:
                long = rows.melt(["item_id", "metric"], ["score_a", "score_b"])
                return long.pivot(
                    index=["item_id", "variable"], columns="metric", values="value"
                ).dropna()
    return scores.reindex(columns=[_RAW, _RESCALED]).dropna()


@in_paper_style
def raw_against_rescaled(scores: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """From `run.scores` or `score()`: how rescaling spreads BERTScore's narrow range."""
    import seaborn as sns  # slow to import, and few runs have this figure

    both = raw_and_rescaled(scores)
    if both.empty:
        raise UserError(
            "This figure needs both BERTScores. Use metrics=[bertscore,bertscore_rescaled]."
        )
    ax = axes_or_new(ax, COLUMN, 1.9)
    names = [{"metric": name, "encoder": ""} for name in (_RAW, _RESCALED)]
    key = score_key(frame_of(names, ["metric", "encoder", "layer"]))
    edges, handles = np.histogram_bin_edges(both.to_numpy(float), 50), []
    for metric, colour, filled in zip(key["metric"], key["colour"], (True, False), strict=True):
        sns.histplot(
            x=both[metric].to_numpy(float),
            bins=edges.tolist(),
            element="step",
            fill=filled,
            color=colour,
            alpha=0.6 if filled else 1,
            ax=ax,
        )
        handles.append(Patch(fc=(colour, 0.6 if filled else 0), ec=colour))
    ax.legend(handles, ["raw", "rescaled"], loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
    ax.set(xlabel=f"BERTScore F (n = {len(both):,} texts)", ylabel="Texts")
    return ax
