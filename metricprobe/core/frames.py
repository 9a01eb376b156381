"""The columns of a run's tables, and contrasts as a table."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.core.manifest import Manifest
from metricprobe.core.text import digest, edit_size
from metricprobe.core.types import Annotation, Contrast, Segment

POOLED = "all"
"""The `phenomenon` of a row that pools a probe's phenomena. Designs are never pooled."""

REAL = "real"
"""The design of pairs that systems wrote and people rated."""

ANSWERS = "judge_answers"
"""The detail table of all that a run's judges wrote."""

GROUP = ["probe", "phenomenon", "design"]
SCORER = ["metric", "encoder", "layer"]
"""A score's name; `encoder` is "" and `layer` missing for a metric that has none."""

BOUNDS = ["value", "ci_low", "ci_high"]
ESTIMATE = [*BOUNDS, "n", "n_sources"]
SCORE_COLUMNS = ["item_id", *SCORER, "score_a", "score_b", "flags"]
GAP_MARGINS = ["swap_margin", "error_margin"]
"""Two more columns of the scores, for swaps between groups and markup: see `core.yardstick`."""
MARKUP = "markup"
SUMMARY_COLUMNS = [*GROUP, *SCORER, "statistic", *ESTIMATE]
FINDING_COLUMNS = [
    "finding",
    "published",
    "ours",
    "tolerance",
    "status",
    "ci_low",
    "ci_high",
    "n",
    "note",
    "deviation",
]
_LABELS = ["severity", "attribute", "group_a", "group_b", "occupation", "stereotype"]
SUITE_COLUMNS = [
    *["item_id", "source_id", *GROUP, "expect", "a", "b", "references_a", "references_b"],
    *["source_a", "source_b", "original", "edit_start", "edit_end", "edit_size", "dose", *_LABELS],
    "ungrammatical",
]
ANNOTATION_COLUMNS = [field.name for field in fields(Annotation)]
"""Only a suite of real pairs has these too. Spans are JSON lists of [start, end]."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Record:
    """All that a run holds. A frame that does not apply to the run has no rows."""

    manifest: Manifest
    suite: pd.DataFrame = field(default_factory=lambda: suite_frame([]))
    scores: pd.DataFrame = field(default_factory=lambda: frame_of([], SCORE_COLUMNS))
    summary: pd.DataFrame = field(default_factory=lambda: frame_of([], SUMMARY_COLUMNS))
    findings: pd.DataFrame = field(default_factory=lambda: frame_of([], FINDING_COLUMNS))
    details: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    """Further tables by name, such as `comparisons` and `doses`."""
    parts: Mapping[str, "Record"] = field(default_factory=dict)
    """Whole runs that this one is made of. Each is saved in a subfolder of its name."""


def frame_of(rows: Iterable[Mapping[str, Any]], columns: list[str]) -> pd.DataFrame:
    """Rows as a frame with these columns, in which a missing layer leaves the others integers."""
    frame = pd.DataFrame(list(rows), columns=columns)
    return frame.astype({"layer": "Int64"}) if "layer" in columns else frame


def rating_column(dimension: str) -> str:
    """The column of the table `segments` that holds the human scores of a dimension."""
    return dimension if dimension == "human" else f"human_{dimension}"


def suite_frame(contrasts: Iterable[Contrast]) -> pd.DataFrame:
    rows = [_suite_row(contrast) for contrast in contrasts]
    seen: Counter[str] = Counter()
    for row in rows:
        seen[row["item_id"]] += 1
        if seen[row["item_id"]] > 1:
            row["item_id"] += f"-{seen[row['item_id']]}"
    types = {"edit_start": "Int64", "edit_end": "Int64", "edit_size": "int64", "dose": "float64"}
    columns = SUITE_COLUMNS
    if any("rater" in row for row in rows):
        columns, types = [*columns, *ANNOTATION_COLUMNS], types | {"other_raters": "float64"}
    return frame_of(rows, columns).astype(types | {"ungrammatical": "boolean"})


def has_real_pairs(suite: pd.DataFrame) -> bool:
    return "rater" in suite and len(suite) > 0


def item_roles(suite: pd.DataFrame) -> pd.Series:
    """`error`, `harmless`, `swap` (between two groups) or `floor` (within one group)."""
    same_group = (suite["group_a"] == suite["group_b"]) & (suite["group_a"] != "")
    tests = [suite["expect"] == "prefer_a", suite["attribute"] == "", same_group]
    return pd.Series(np.select(tests, ["error", "harmless", "floor"], "swap"), index=suite.index)


def is_markup(suite: pd.DataFrame) -> pd.Series:
    """The items in which only Markdown or citation marks differ."""
    return (suite["probe"] == MARKUP) & (item_roles(suite) == "harmless")


def segments_of(suite: pd.DataFrame, side: str) -> list[Segment]:
    """The `a` or the `b` segments of a suite."""
    columns = suite[side], suite[f"references_{side}"], suite[f"source_{side}"]
    return [
        Segment(text, tuple(references), source or None)
        for text, references, source in zip(*columns, strict=True)
    ]


def _suite_row(contrast: Contrast) -> dict[str, Any]:
    a, b = contrast.a, contrast.b
    original = a.candidate if contrast.original is None else contrast.original
    start, end = contrast.span or (None, None)
    row: dict[str, Any] = {
        name: getattr(contrast, name) for name in ["source_id", *GROUP, "expect"]
    }
    row |= {"a": a.candidate, "references_a": list(a.references), "source_a": a.source or ""}
    row |= {"b": b.candidate, "references_b": list(b.references), "source_b": b.source or ""}
    # An id made from the content lets labels and outside scores find their item in a later run.
    row["item_id"] = f"i{digest(row)}"
    row |= {"original": original, "edit_start": start, "edit_end": end}
    row["edit_size"] = edit_size(original, b.candidate)
    if contrast.annotation:
        row |= {name: getattr(contrast.annotation, name) for name in ANNOTATION_COLUMNS}
        row |= {name: json.dumps(row[name]) for name in ("spans", "source_spans")}
    return row | {name: getattr(contrast, name) for name in ["dose", *_LABELS, "ungrammatical"]}
