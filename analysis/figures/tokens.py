"""Why BERTScore gives a candidate its score: the similarity of every pair of tokens."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.patches import Patch, Rectangle

from metricprobe.analysis.figures.fonts import label
from metricprobe.analysis.figures.style import (
    COLUMN,
    EM,
    PAGE,
    SMALL,
    PaperFigure,
    axes_or_new,
    in_paper_style,
)
from metricprobe.analysis.labels.typography import number, text_width
from metricprobe.core.errors import UserError

_MOST_LABELLED, _CELL, _ROOM_FOR_NUMBERS = 48, 0.25, 0.16
_MATCHES = {
    "precision": ("best in its row (precision)", "#f0e442", 0.46),
    "recall": ("best in its column (recall)", "#d55e00", 0.37),
}


@in_paper_style
def token_similarity(
    similarities: pd.DataFrame, *, candidate: str = "candidate", ax: Axes | None = None
) -> Axes:
    """From `run.details["similarities"]` of task=explain; `candidate="other"` is the second one."""
    cells = similarities[similarities["text"] == candidate]
    if cells.empty:
        raise UserError(f"The frame has no text called {candidate!r}. Use candidate or other.")
    matrix = cells.pivot(index="position", columns="reference_position", values="similarity")
    by_row = cells.dropna(subset="precision_part").sort_values("position")
    by_column = cells.dropna(subset="recall_part").sort_values("reference_position")
    rows, columns = (
        [label(t, 12, 1) for t in tokens]
        for tokens in (by_row["token"], by_column["reference_token"])
    )
    left, below = (EM * max(map(text_width, tokens)) for tokens in (rows, columns))
    width = COLUMN if left + 0.7 + _ROOM_FOR_NUMBERS * len(columns) <= COLUMN else PAGE
    cell = min(_CELL, (width - left - 0.7) / len(columns), 6.5 / len(rows))
    ax = axes_or_new(ax, width, max(1.0, cell * len(rows)) + below + 1.45)
    image = ax.imshow(
        matrix,
        cmap="Blues",
        vmin=min(0, cells["similarity"].min()),
        vmax=1,
        aspect="auto",
        interpolation="none",
    )
    ax.set(ylabel="Candidate", xlabel="Reference")
    if max(matrix.shape) <= _MOST_LABELLED:
        ax.set_yticks(range(len(rows)), rows, parse_math=False)
        ax.set_xticks(range(len(columns)), columns, rotation=90, parse_math=False)
        ax.tick_params(length=0)
        _write_parts(ax, by_row["precision_part"], by_column["recall_part"])
    if cell >= _ROOM_FOR_NUMBERS:
        for (y, x), value in np.ndenumerate(matrix.to_numpy()):
            text = number(value, 2).replace("0.", ".").replace("1.00", "1")
            colour = "white" if value > 0.6 else "black"
            ax.text(
                x,
                y,
                text,
                ha="center",
                va="center_baseline",
                size=SMALL,
                color=colour,
                in_layout=False,
            )
    else:
        ax.figure.colorbar(image, ax=ax, label="Cosine similarity", fraction=0.03, pad=0.01)
    _mark_matches(ax, {"precision": by_row, "recall": by_column}, min(1.2, 0.3 + 4 * cell))
    return ax


def _write_parts(ax: Axes, precision: "pd.Series[float]", recall: "pd.Series[float]") -> None:
    right, top = ax.secondary_yaxis("right"), ax.secondary_xaxis("top")
    for side, parts, rotation in [(right, precision, 0), (top, recall, 90)]:
        texts = [number(part, 3).replace("0.", ".") for part in parts]
        side.set_ticks(range(len(parts)), texts, size=SMALL, rotation=rotation)
        side.tick_params(length=0, pad=2)
    right.set_ylabel(f"Part in precision ({number(precision.sum(), 3)})")
    top.set_xlabel(f"Part in recall ({number(recall.sum(), 3)})")


def _mark_matches(ax: Axes, matches: dict[str, pd.DataFrame], line: float) -> None:
    """Frames the best match of each token that has weight. Boundary tokens have none."""
    handles = []
    for name, (meaning, colour, half) in _MATCHES.items():
        counted = matches[name][matches[name][f"{name}_part"] != 0]
        places = zip(counted["reference_position"], counted["position"], strict=True)
        frames = [Rectangle((x - half, y - half), 2 * half, 2 * half) for x, y in places]
        ax.add_collection(PatchCollection(frames, facecolor="none", edgecolor=colour, lw=line))
        handles.append(Patch(fc="none", ec=colour, label=meaning))
    if isinstance(ax.figure, PaperFigure):  # a user's own figure may have no room for it
        ax.figure.legend(handles=handles, loc="outside lower center", ncols=2, fontsize=7)
