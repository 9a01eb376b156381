"""Estimates as dots with 95% intervals, in a column for each score."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.markers import CARETLEFT, CARETRIGHT

from metricprobe.analysis.figures.panels import MOST_COLUMNS, Panels, Scale
from metricprobe.analysis.figures.style import in_paper_style, styled
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import (
    agreement_rows,
    in_order,
    in_percent,
    is_few,
    pooled,
    row_labels,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import counted
from metricprobe.analysis.search.shown import RATES, rate_rows
from metricprobe.core.frames import BOUNDS

_EDGE = 0.04
_GAPS = {"bias_gap": "between groups", "noise_floor": "within a group"}
_DETECTION = {"discrimination": "within a pair", "auc": "across texts (AUC)"}


@in_paper_style
def accuracy_by_phenomenon(
    summary: pd.DataFrame, *, statistic: str = "accuracy", ax: Axes | None = None
) -> Axes:
    """Accuracy or another rate from `run.summary`, with a line at chance."""
    rows = _with_few(in_percent(styled(statistic_rows(summary, statistic), statistic)))
    rows = rows.assign(row=row_labels(rows, "phenomenon", "probe"), series=rows["design"])
    title = f"{statistic.replace('_', ' ').capitalize()} (%); dashed: chance"
    return dots(in_order(rows, "phenomenon"), ax, title, line=50, shared=Scale(0, 100))


@in_paper_style
def score_drops(summary: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Each probe's mean drop from `run.summary`, on each score's own scale."""
    rows = _with_few(styled(pooled(statistic_rows(summary, "mean_drop")), "pooled mean drops"))
    rows = rows.assign(row=rows["probe"], series=rows["design"])
    return dots(rows, ax, "Mean drop in score", line=0)


@in_paper_style
def detection_in_long_texts(long_texts: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """From `run.details["long_texts"]`: rates by the text's length and the error's position."""
    rows = styled(statistic_rows(long_texts, *_DETECTION), "rates by length and position")
    rows = _with_few(in_percent(rows)).assign(series=rows["statistic"].map(_DETECTION))
    rows = rows.assign(row=row_labels(rows, "group", "design"))
    return dots(
        rows, ax, "Detection of one error (%); dashed: chance", line=50, shared=Scale(0, 100)
    )


def bias_rows(bias: pd.DataFrame, *, signed: bool) -> pd.DataFrame:
    """The gaps, labelled in `row`. A signed gap is shown by pair of groups, where known."""
    rows = statistic_rows(bias, *(["signed_gap"] if signed else _GAPS))
    rows = rows[rows["by"].isin(["attribute", "groups"] if signed else ["attribute"])]
    is_pair = rows["by"] == "groups"
    has_pairs = is_pair.groupby([rows["probe"], rows["design"], rows["attribute"]]).transform("any")
    names = rows["attribute"].mask(
        is_pair, rows["attribute"] + ": " + rows["group_a"] + " − " + rows["group_b"]
    )
    rows = rows.assign(row=names)[is_pair | ~has_pairs]
    return rows.assign(row=row_labels(rows, "row", "probe", "design"))


@in_paper_style
def bias_by_attribute(bias: pd.DataFrame, *, signed: bool = False, ax: Axes | None = None) -> Axes:
    """From `run.details["bias"]`: the absolute gap beside its noise floor, or the signed gap."""
    rows = _with_few(styled(bias_rows(bias, signed=signed), "bias gaps"))
    rows = rows.assign(series=rows["statistic"].map(_GAPS).fillna(""))
    title = f"{'Signed' if signed else 'Absolute'} gap (% of the range of scores)"
    # A few swaps span a tiny range, and a floor many times that would flatten every other dot.
    is_beyond = (rows["statistic"] == "noise_floor") & (rows[BOUNDS].max(axis=1) > 100)
    if is_beyond.any() and not is_beyond.all():
        title += f"; {counted(is_beyond.sum(), 'floor')} past 100 not shown"
        rows = rows[~is_beyond]
    return dots(rows, ax, title, line=0 if signed else None, shared=_scale(rows, 0))


def relative_gap_rows(bias: pd.DataFrame) -> pd.DataFrame:
    rows = statistic_rows(bias, "relative_gap").query("by == 'attribute'")
    return rows.assign(row=row_labels(rows, "attribute", "probe"))


@in_paper_style
def relative_gaps(bias: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """From `run.details["bias"]`: what a swap costs, where a wrong word costs 100."""
    rows = _with_few(in_percent(styled(relative_gap_rows(bias), "relative gaps")))
    title = "Relative gap (% of a wrong word’s cost)"
    return dots(rows.assign(series=rows["design"]), ax, title, line=None, shared=_scale(rows, 0))


@in_paper_style
def agreement_with_people(
    summary: pd.DataFrame, *, statistic: str = "kendall", ax: Axes | None = None
) -> Axes:
    """One statistic of `run.summary`, for segments and for systems."""
    rows = styled(
        statistic_rows(agreement_rows(summary), statistic), f"agreement rows for {statistic}"
    )
    rows = rows.assign(row=row_labels(rows, "phenomenon", "probe"), series=rows["design"])
    title = f"Agreement with human judgments ({printed_label(statistic)})"
    return dots(rows, ax, title, line=0, shared=Scale.over(rows[BOUNDS], 0))


@in_paper_style
def system_scores(systems: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Corpus scores from `run.details["systems"]`."""
    rows = styled(systems, "systems")
    rows = rows.assign(row=row_labels(rows, "system", "run"), series="")
    return dots(rows, ax, "Corpus score", line=None)


@in_paper_style
def worst_cases(search: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Random and worst-case discrimination from `run.details["search"]`."""
    rows = in_percent(styled(rate_rows(search), "the rates of a search"))
    rows = rows.assign(row=rows["probe"], series=rows["statistic"].map(RATES), n_sources=rows["n"])
    title = "Discrimination (%); dashed: chance for one error"
    return dots(_with_few(rows), ax, title, line=50, shared=Scale(0, 100))


@in_paper_style
def discovered_spots(discovered: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Each blind spot of `run.details["discovered"]`, beside the rest of the held-out errors."""
    rows = styled(discovered, "confirmed blind spots")
    rows = rows.assign(row=rows["description"].str.removeprefix("errors "))
    own = rows.assign(series="in the spot", value=rows["failure_rate"])
    rest = rows.assign(series="the rest", **dict.fromkeys(BOUNDS, rows["rest_failure_rate"]))
    both = in_percent(pd.concat([own, rest], ignore_index=True))
    return dots(both, ax, "Failure rate (%)", line=None, shared=Scale(0, 100))


def _with_few(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(is_few=is_few(rows))


def _scale(rows: pd.DataFrame, *anchors: float) -> Scale:
    """Estimates from few items set no axis, unless there are no others."""
    solid = rows[~rows["is_few"]]
    return Scale.over((solid if len(solid) else rows)[BOUNDS], *anchors)


def dots(
    rows: pd.DataFrame,
    ax: Axes | None,
    title: str,
    *,
    line: float | None,
    shared: Scale | None = None,
) -> Axes:
    """Any estimates, with a column for each `score`, a line for each `row` and a dot a `series`."""
    rows = rows if "is_few" in rows else rows.assign(is_few=False)
    if rows["is_few"].any():
        title += "; faint: few items"
    height = 0.1 + 0.06 * rows["series"].nunique()
    # The default scores and the baseline make seven.
    panels = Panels(rows, ax, row_height=height, title=title, most_columns=MOST_COLUMNS + 1)
    shares = {
        name: (place + 1) / (len(panels.series) + 1) for place, name in enumerate(panels.series)
    }
    for score, own in rows.groupby("score", sort=False):
        scale = shared or _scale(own, *([] if line is None else [line]))
        panels.add_scale(str(score), scale, line, scale.ticks())
        for (series, few), marks in own.groupby(["series", "is_few"], sort=False):
            left, top, height = np.array([panels.box(row, str(score)) for row in marks["row"]]).T
            y, colour = top + height * shares[str(series)], marks["colour"].iloc[0]
            x, alpha = scale.share(marks["value"]), 0.35 if few else 1
            low, high = (
                left + scale.share(marks[end]).clip(_EDGE, 1 - _EDGE) for end in BOUNDS[1:]
            )
            panels.ax.hlines(y, low, high, color=colour, lw=0.9, alpha=alpha)
            inside = np.where((x >= _EDGE) & (x <= 1 - _EDGE), left + x, np.nan)
            panels.ax.plot(inside, y, ls="", alpha=alpha, **panels.look(str(series), colour))
            # An arrowhead at the edge stands for a value beyond it.
            for is_beyond, arrow in [(x < _EDGE, CARETLEFT), (x > 1 - _EDGE, CARETRIGHT)]:
                if is_beyond.any():
                    ends = (left + x.clip(_EDGE, 1 - _EDGE))[is_beyond]
                    panels.ax.plot(ends, y[is_beyond], ls="", marker=arrow, c=colour, alpha=alpha)
    panels.add_rules()
    panels.add_legend()
    return panels.ax
