"""The look of every figure: ACL's column widths, 6.5 to 8 point type, a colour for each score."""

import io
import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from metricprobe.analysis.figures.fonts import families
from metricprobe.analysis.labels.naming import printed_names, printed_scorers, with_names
from metricprobe.core.errors import UserError

COLUMN, PAGE = 3.03, 6.3
"""The widths of a column and of the text of an ACL paper, in inches."""
SMALL = 6.5
EM, LINE = 8 / 72, 0.13
"""The size of a label's type and the height of its lines, in inches."""
LEADING = 1.1
INK, GREY, PAPER = "#222222", "#777777", "#f3f3f3"

# Okabe and Ito's colours, then Paul Tol's. Beyond seven no palette suits every eye, so no figure
# tells scores apart by colour alone.
COLOURS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#882255"),
    *("#999933", "#117733", "#aa4499", "#661100", "#44aa99", "#cc6677", "#222222", "#6699cc"),
)
MARKERS = "os^Dv<>PXph*"
_SETTINGS = {
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.loc": "lower center",
    "legend.handlelength": 0.8,
    "legend.columnspacing": 1,
    "legend.handletextpad": 0.4,
    "legend.borderaxespad": 0.1,
    "legend.borderpad": 0.2,
    "lines.linewidth": 0.9,
    "lines.markersize": 3.5,
    "lines.markeredgewidth": 0.7,
    "text.parse_math": False,
    "pdf.fonttype": 42,
    "figure.dpi": 220,
}


@contextmanager
def paper_style() -> Iterator[None]:
    """matplotlib's defaults with our settings, whatever the user's own are."""
    defaults = {key: mpl.rcParamsDefault[key] for key in mpl.rcParamsDefault if key != "backend"}
    settings: Any = defaults | _SETTINGS | {"font.family": list(families())}
    with mpl.rc_context(settings):
        yield


in_paper_style = paper_style()


class PaperFigure(Figure):
    """Keeps its style when it is saved later, and shows itself in a notebook without pyplot."""

    @in_paper_style
    def savefig(self, *arguments: Any, **options: Any) -> None:
        super().savefig(*arguments, **options)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        self.savefig(image := io.BytesIO(), format="png")
        return image.getvalue(), {"width": round(120 * self.get_figwidth())}


def axes_or_new(ax: Axes | None, width: float, height: float) -> Axes:
    if ax is not None:
        return ax
    figure = PaperFigure(figsize=(width, height), layout="constrained")
    FigureCanvasAgg(figure)
    return figure.add_subplot()


def score_key(frame: pd.DataFrame) -> pd.DataFrame:
    """The frame's scores with their names, colours and markers. Ours keep theirs in every run."""
    key = printed_scorers(frame)
    curves, known = key.drop_duplicates("curve"), list(printed_names())[: len(COLOURS)]
    slots: dict[str, int] = {}
    for curve, metric in zip(curves["curve"], curves["metric"], strict=True):
        stem = metric.removesuffix("_f")
        if stem in known and known.index(stem) not in slots.values():
            slots[curve] = known.index(stem)
    free = (slot for slot in itertools.count() if slot not in slots.values())
    for curve in curves["curve"]:
        slots[curve] = slots[curve] if curve in slots else next(free)
    places = key["is_reported"].cumsum().where(key["is_reported"], 1)
    return key.assign(
        colour=[COLOURS[slots[curve] % len(COLOURS)] for curve in key["curve"]],
        marker=[MARKERS[(place - 1) % len(MARKERS)] for place in places],
    )


def styled(rows: pd.DataFrame, wanted: str, *, all_layers: bool = False) -> pd.DataFrame:
    """The rows with the columns of `score_key`, which they may bring from a whole run."""
    if len(rows) and "colour" not in rows:
        rows = with_names(rows, score_key(rows))
    if rows.empty:
        raise UserError(f"This figure needs {wanted}, and the frame has none. See docs/reports.md.")
    return rows if all_layers or not rows["is_reported"].any() else rows[rows["is_reported"]]
