"""A figure as a run's folder has it: named, captioned, split into pages, and saved."""

import functools
import io
import math
import statistics
from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from metricprobe.analysis.figures.panels import MOST_COLUMNS, label_height
from metricprobe.analysis.figures.style import in_paper_style
from metricprobe.analysis.labels.typography import even_parts

LINES = "Lines are 95% intervals, clustered by sentence."
BANDS = "Bands are 95% intervals, clustered by sentence."
CURVE_HEIGHT = 0.7
_PAGE_HEIGHT, _BAND_HEIGHT, _ROW_HEIGHT = 8.0, 0.45, 0.27


class Plot(NamedTuple):
    name: str
    caption: str
    draw: Callable[[], Axes]
    is_featured: bool = False
    """Whether it may stand on the page's first screen, which shows the first such figure."""


class Picture(NamedTuple):
    stem: str
    caption: str
    pdf: bytes
    png: bytes
    inches: float
    is_featured: bool


@in_paper_style
def render(plot: Plot) -> Picture:
    """Laid out once for both formats, and with no date, so that equal runs give equal files."""
    figure = cast(Figure, plot.draw().figure)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    figure.savefig(pdf := io.BytesIO(), format="pdf", metadata={"CreationDate": None})
    figure.savefig(png := io.BytesIO(), format="png")
    files = pdf.getvalue(), png.getvalue()
    return Picture(plot.name, plot.caption, *files, figure.get_figwidth(), plot.is_featured)


def paged(
    name: str,
    caption: str,
    draw: Callable[..., Axes],
    rows: pd.DataFrame,
    by: str,
    *,
    row_height: float = _ROW_HEIGHT,
    across: int = MOST_COLUMNS,
    column: str = "score",
    is_featured: bool = False,
) -> Iterator[Plot]:
    """As many figures as it takes to keep each within a page; none if there is no value."""
    if rows["value"].isna().all():
        return
    bands = math.ceil(rows[column].nunique() / across)
    names = list(rows[by].unique())
    height = statistics.fmean(max(row_height, label_height(name)) for name in names)
    pages = even_parts(names, int((_PAGE_HEIGHT / bands - _BAND_HEIGHT) / height))
    for number, page in enumerate(pages, start=1):
        part = f" Part {number} of {len(pages)}." if len(pages) > 1 else ""
        own = functools.partial(draw, rows[rows[by].isin(page)])
        yield Plot(name, caption + part, own, is_featured)
