"""Robustness against agreement with human judgments."""

import pandas as pd
from matplotlib.axes import Axes

from metricprobe.analysis.figures.fonts import label
from metricprobe.analysis.figures.style import (
    COLUMN,
    GREY,
    LEADING,
    LINE,
    axes_or_new,
    in_paper_style,
    styled,
)
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import (
    in_percent,
    ordered_designs,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import count_range, counted
from metricprobe.core.frames import SCORER


def tradeoff_rows(summary: pd.DataFrame, design: str | None = None) -> pd.DataFrame:
    """Segment-level Kendall rows of the first data set and dimension, with mean rates.

    Only probes that every score ran count. The mean's bounds are the means of the probes' bounds,
    which is cautious: it takes their errors to move together.
    """
    taus = statistic_rows(summary, "kendall").query("design == 'segment'")
    taus = taus.merge(taus[["probe", "phenomenon"]].head(1)).dropna(subset="value")
    rows = pooled(statistic_rows(summary, "discrimination")).merge(taus[SCORER])
    design = design or next(iter(ordered_designs(rows["design"])), "")
    rows = in_percent(rows[rows["design"] == design])
    rows = rows[
        rows.groupby("probe")["value"].transform("size") == len(rows[SCORER].drop_duplicates())
    ]
    means = rows.groupby(SCORER, dropna=False, as_index=False).agg(
        accuracy=("value", "mean"),
        low=("ci_low", "mean"),
        high=("ci_high", "mean"),
        items=("n", "sum"),
        probes=("n", "size"),
    )
    return taus.merge(means).assign(probe_design=design)


@in_paper_style
def robustness_against_agreement(
    summary: pd.DataFrame, *, design: str | None = None, ax: Axes | None = None
) -> Axes:
    """A point for each score of a summary that has both probe rows and agreement rows."""
    rows = styled(tradeoff_rows(summary, design), "accuracies and segment-level agreement")
    names = [label(score, 10.5) for score in rows["score"]]
    lines = sum(name.count("\n") + 1.3 for name in names)
    ax = axes_or_new(ax, COLUMN, 2.6 + LINE * (lines / 2 + 1))
    handles = []
    for row in rows.to_dict("records"):
        ax.hlines(row["accuracy"], row["ci_low"], row["ci_high"], color=row["colour"], lw=0.6)
        ax.vlines(row["value"], row["low"], row["high"], color=row["colour"], lw=0.6)
        handles += ax.plot(
            row["value"],
            row["accuracy"],
            ls="",
            marker=row["marker"],
            color=row["colour"],
            ms=4.5,
            mew=0,
            zorder=3,
        )
    ax.update_datalim([(rows["value"].mean(), 50)])  # or chance may lie on the axis
    ax.axhline(50, color=GREY, lw=0.6, ls=(0, (3, 2)), zorder=0)
    first = rows.iloc[0]
    dimension = "" if first["phenomenon"] == "human" else f" of {first['phenomenon']}"
    title = f"Kendall’s τ with human judgments{dimension} on {printed_label(first['probe'])}"
    ax.set_xlabel(f"{label(title, 22)}\n(n = {count_range(rows['n'])})", linespacing=LEADING)
    probes = f"{counted(first['probes'], 'probe')}, {first['probe_design']}"
    ax.set_ylabel(
        f"Mean discrimination (%)\n({label(probes)}; n = {count_range(rows['items'])})",
        linespacing=LEADING,
    )
    ax.legend(handles, names, bbox_to_anchor=(0.45, 1), ncols=2, labelspacing=0.3)
    return ax
