"""The report card: discrimination by probe and score, with the designs side by side."""

from typing import Any

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from metricprobe.analysis.figures.fonts import label
from metricprobe.analysis.figures.panels import MOST_COLUMNS, Box, Panels
from metricprobe.analysis.figures.style import INK, PAPER, SMALL, in_paper_style, styled
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import (
    FEW_NOTE,
    in_percent,
    is_few,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import number
from metricprobe.core.frames import BOUNDS

_GAP = 0.03


def card_columns(rows: pd.DataFrame) -> int:
    """How many scores fit across a page."""
    designs = int(rows["design"].nunique())
    return MOST_COLUMNS + 2 if designs == 1 else max(1, 2 * MOST_COLUMNS // max(2, designs))


@in_paper_style
def report_card(summary: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Each probe's pooled discrimination from `run.summary`: red below chance, blue above."""
    rows = in_percent(styled(pooled(statistic_rows(summary, "discrimination")), "pooled rates"))
    rows = rows.assign(is_few=is_few(rows))
    title = "Discrimination (%), 95% interval; chance: 50."
    panels = Panels(
        rows.assign(row=rows["probe"], series=rows["design"]),
        ax,
        row_height=0.27,
        title=f"{title} {FEW_NOTE}" if rows["is_few"].any() else title,
        most_columns=card_columns(rows),
        least_width=max(0.65, 0.4 * rows["design"].nunique()),
    )
    width = (1 - 2 * _GAP) / len(panels.series)
    offsets = {design: _GAP + place * width for place, design in enumerate(panels.series)}
    for box, cell in panels.cells():
        for row in cell.to_dict("records"):
            place = box._replace(left=box.left + offsets[row["design"]])
            _add_tile(panels, place, width, row)
    for score in rows["score"].unique():
        left, top, height = panels.column(score)
        for design, offset in offsets.items():
            name = label(printed_label(design), 1.25 * width * panels.column_ems, 2)
            panels.write(
                left + offset + width / 2,
                top + height + 0.02,
                name,
                size=SMALL,
                va="top",
            )
    return panels.ax


def _add_tile(panels: Panels, box: Box, width: float, row: dict[Any, Any]) -> None:
    value, low, high = (row[name] for name in BOUNDS)
    # The ends of the scale are left out, so that dark type reads on every tile.
    colour = PAPER if row["is_few"] else mpl.colormaps["RdBu"](0.2 + 0.6 * value / 100)
    panels.ax.add_artist(
        Rectangle(
            (box.left, box.top), width, box.height, fc=colour, ec="white", lw=0.6, in_layout=False
        )
    )
    x, y = box.left + width / 2, box.top + box.height / 2
    panels.write(x, y - 0.045, number(value, 0) + ("†" if row["is_few"] else ""), color="black")
    if pd.notna(low):
        panels.write(x, y + 0.07, f"{number(low, 0)}–{number(high, 0)}", size=SMALL, color=INK)
