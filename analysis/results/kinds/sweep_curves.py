"""The curve that opens the page of a layer sweep: its ranking, or its agreement, at each layer."""

import functools

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import BALANCED, in_percent, row_labels, statistic_rows
from metricprobe.analysis.results.kind import Kind, Plots, View


def _figures(summary: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis.figures import BANDS, Plot
    from metricprobe.analysis.figures.curves import overlaid_curves

    key = view.every_score[view.every_score.duplicated("curve", keep=False)]
    ranking = view.record.details.get("ranking")
    if ranking is not None and len(rows := with_names(ranking, key)):
        rows = in_percent(rows.rename(columns={"discrimination": "value"}))
        rows, basis = rows.assign(curve=row_labels(rows, "curve", "run")), rows["basis"].iloc[0]
        name = "discrimination" if basis == BALANCED else printed_label(basis)
        draw = functools.partial(overlaid_curves, rows, f"{name.capitalize()} (%)", chance=50)
        caption = f"The ranking's figure at each layer. The dashes mark chance. {BANDS}"
        yield Plot("layers ranking", caption, draw, is_featured=True)
    taus = with_names(statistic_rows(summary, "kendall"), key).query("design == 'segment'")
    if taus["value"].notna().any():
        taus = taus.assign(curve=row_labels(taus, "curve", "probe", "phenomenon"))
        draw = functools.partial(overlaid_curves, taus, "Kendall’s τ", chance=0)
        caption = f"Agreement with human judgments of segments, at each layer. {BANDS}"
        yield Plot("layers agreement", caption, draw, is_featured=True)


KINDS = [Kind(name="sweep_curves", frame="summary", place=9, figures=_figures)]
