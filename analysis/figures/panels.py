"""Small multiples within one Axes: a column for each score, a row for each group of items.

One Axes draws several times faster than one for each cell, and fits into a figure of the user's.
Across, a column is one unit wide. Downwards, the unit is an inch.
"""

import functools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from metricprobe.analysis.figures.fonts import families, label
from metricprobe.analysis.figures.style import (
    COLUMN,
    EM,
    GREY,
    INK,
    LEADING,
    LINE,
    MARKERS,
    PAGE,
    PAPER,
    SMALL,
    axes_or_new,
)
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import ordered_designs
from metricprobe.analysis.labels.typography import count_range, even_parts, text_width, tick_label
from metricprobe.analysis.stats.resampling import Floats

MOST_COLUMNS = 6
_LABEL_EMS, _GAP, _MARGIN, _FOOTER = 14, 0.03, 0.11, 0.17


class Scale(NamedTuple):
    low: float
    high: float
    gutter: float = 0
    """The share of the cell that is kept free, at its start, for other labels."""

    @classmethod
    def over(cls, values: ArrayLike, *anchors: float) -> "Scale":
        every = np.append(np.asarray(values, dtype=float), anchors)
        finite = every[np.isfinite(every)]
        low, high = (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 0.0)
        return cls(low, high) if high - low > 1e-9 else cls(low - 1, high + 1)

    def share(self, values: ArrayLike) -> Floats:
        """Where the values lie in a cell, from 0 to 1, with a margin on either side."""
        along: Floats = (np.asarray(values, dtype=float) - self.low) / (self.high - self.low)
        return self.gutter + (1 - self.gutter) * (_MARGIN + (1 - 2 * _MARGIN) * along)

    def ticks(self, *, whole: bool = False) -> list[float]:
        """Two to four round values, few enough to fit under a narrow cell."""
        locator = MaxNLocator(4 if whole else 3, steps=[1, 2, 5, 10], integer=whole)
        found = [round(float(tick), 10) for tick in locator.tick_values(self.low, self.high)]
        slack = 0.05 * (self.high - self.low)
        ticks = [tick for tick in found if self.low - slack <= tick <= self.high + slack]
        is_crowded = len(ticks) > 2 and sum(len(f"{tick:g}") + 1 for tick in ticks) > 15
        return ticks[int(0 in ticks[1::2] and len(ticks) > 3) :: 2] if is_crowded else ticks


class Box(NamedTuple):
    left: float
    top: float
    height: float


class Panels:
    """Lays out a frame with the columns `row`, `score`, `series` and `n`, and writes its labels."""

    def __init__(
        self,
        frame: pd.DataFrame,
        ax: Axes | None,
        *,
        row_height: float,
        title: str,
        most_columns: int = MOST_COLUMNS,
        least_width: float = 0.75,
    ) -> None:
        self.frame, self.series = frame, ordered_designs(frame["series"])
        self._labels = {row: label(printed_label(row), _LABEL_EMS) for row in frame["row"].unique()}
        self._counts = {row: self._count(own) for row, own in frame.groupby("row", sort=False)}
        self._heights = {row: max(row_height, label_height(row)) for row in self._labels}
        self.bands = even_parts(list(frame["score"].unique()), most_columns)
        columns = len(self.bands[0])
        margins = 0.25 + EM * (_widest(self._labels.values()) + _widest(self._counts.values()))
        width = COLUMN if margins + columns * least_width <= COLUMN else PAGE
        self.column_ems = (width - margins) / columns / EM
        self._heads = {s: label(s, 0.95 * self.column_ems, 7) for s in frame["score"].unique()}
        self._tops, bottom = self._stack()
        caption = label(title, (width - margins) / EM + 2)
        self.ax = axes_or_new(ax, width, bottom + 0.32 + LINE * (caption.count("\n") + 1))
        self.ax.set(xlim=(0, columns), ylim=(bottom, 0), xticks=[], frame_on=False)
        self.ax.set_xlabel(caption, labelpad=1, linespacing=LEADING)
        self.write = functools.partial(
            self.ax.text, ha="center", va="center", linespacing=LEADING, in_layout=False
        )
        self._write_labels()

    def box(self, row: str, score: str) -> Box:
        band = next(number for number, scores in enumerate(self.bands) if score in scores)
        return Box(self.bands[band].index(score), self._tops[band][row], self._heights[row])

    def column(self, score: str) -> Box:
        first = self.box(next(iter(self._heights)), score)
        return first._replace(height=sum(self._heights.values()))

    def cells(self) -> Iterator[tuple[Box, pd.DataFrame]]:
        for (row, score), rows in self.frame.groupby(["row", "score"], sort=False):
            yield self.box(str(row), str(score)), rows

    def share_of(self, text: str) -> float:
        """How much of a column's width a text in small type takes."""
        return text_width(text) * SMALL / 8 / self.column_ems

    def add_scale(self, score: str, scale: Scale, line: float | None, ticks: list[float]) -> None:
        """A column's background, the numbers below it, and a dashed line down it."""
        left, top, height = self.column(score)
        self.ax.add_artist(Rectangle((left + _GAP, top), 1 - 2 * _GAP, height, fc=PAPER, zorder=0))
        places = left + scale.share(ticks)
        self.ax.vlines(places, top + height - 0.025, top + height, color=GREY, lw=0.5)
        for x, tick in zip(places, ticks, strict=True):
            text = tick_label(tick)
            half = _GAP + self.share_of(text) / 2
            inside = min(max(x, left + half), left + 1 - half)
            self.write(inside, top + height + 0.075, text, size=SMALL)
        if line is not None:
            x = float(left + scale.share(line))
            self.ax.plot([x, x], [top, top + height], color=GREY, lw=0.6, ls=(0, (3, 2)), zorder=1)

    def add_rules(self, width: float = 0.8) -> None:
        tops = [top for band in self._tops for top in list(band.values())[1:]]
        self.ax.hlines(tops, 0, len(self.bands[0]), color="white", lw=width, zorder=0.5)

    def look(self, series: str, colour: str) -> dict[str, Any]:
        """Series differ in their marker's shape and filling, since colour stands for the score."""
        place = self.series.index(series)
        marker, filling = MARKERS[place % len(MARKERS)], "white" if place % 2 else colour
        return {"color": colour, "marker": marker, "markerfacecolor": filling}

    def add_legend(self) -> None:
        names = [series for series in self.series if series]
        if names:
            handles = [Line2D([], [], ls="", **self.look(name, INK)) for name in names]
            labels = [label(printed_label(name), 16, 2) for name in names]
            self.ax.legend(handles, labels, bbox_to_anchor=(0.5, 1), ncols=4)

    def _count(self, rows: pd.DataFrame) -> str:
        """One count for each series, or one for all where they agree or are too many."""
        counts = [count_range(rows.loc[rows["series"] == s, "n"]) for s in self.series]
        joined = "/".join(count for count in counts if count != "–")
        return joined if len(set(counts)) > 1 and len(joined) <= 13 else count_range(rows["n"])

    def _stack(self) -> tuple[list[dict[str, float]], float]:
        tops, y = [], 0.0
        for scores in self.bands:
            y += 0.07 + LINE * max(self._heads[score].count("\n") + 1 for score in scores)
            edges = y + np.cumsum([0, *self._heights.values()])
            tops.append(dict(zip(self._heights, edges.tolist(), strict=False)))
            y = float(edges[-1]) + _FOOTER
        return tops, y

    def _write_labels(self) -> None:
        for score, head in self._heads.items():
            left, top, _ = self.column(score)
            self.write(left + 0.5, top - 0.02, head, va="bottom")
        right, middles, names = len(self.bands[0]), [], []
        for band in self._tops:
            self.write(right + 0.03, min(band.values()) - 0.02, "n", ha="left", va="bottom")
            for row, top in band.items():
                middles.append(top + self._heights[row] / 2)
                names.append(self._labels[row])
                options: dict[str, Any] = {"ha": "left", "size": SMALL, "in_layout": True}
                self.write(right + 0.03, middles[-1], self._counts[row], **options)
        self.ax.set_yticks(
            middles, names, family=families(), size=8, parse_math=False, linespacing=LEADING
        )
        self.ax.tick_params(axis="y", length=0, pad=2)


def label_height(row: object) -> float:
    return LINE * (label(printed_label(row), _LABEL_EMS).count("\n") + 1) + 0.04


def _widest(texts: Iterable[str]) -> float:
    return max(text_width(line) for text in texts for line in text.split("\n"))
