"""How a claim words an estimate, a corrected p-value and a count."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.typography import count_range, counted, named_or_counted, number
from metricprobe.analysis.stats.resampling import LEVEL

Row = Mapping[Any, Any]
_SMALLEST_P = 0.001
_MOST_NAMED = 4


def with_interval(
    row: "Row | pd.Series[Any]",
    decimals: int = 1,
    *,
    percent: bool = False,
    value: str = "value",
    unit: str | None = None,
) -> str:
    """As in "76.0% [71.2, 80.4]". `percent` is for a share, which it multiplies by 100."""
    scale, usual_unit = (100, "%") if percent else (1, "")
    text = number(scale * row[value], decimals) + (usual_unit if unit is None else unit)
    bounds: list[Any] = [row.get("ci_low"), row.get("ci_high")]
    if any(map(pd.isna, bounds)):
        return text
    return f"{text} [{', '.join(number(scale * bound, decimals) for bound in bounds)}]"


def corrected_p(p: float) -> str:
    """As in "corrected p = 0.012", with the digits that keep it on its side of the level."""
    if pd.isna(p):
        return "not tested"
    if p < _SMALLEST_P:
        return f"corrected p < {_SMALLEST_P}"
    fewest = 3 if p < 0.1 else 2
    decimals = next(d for d in itertools.count(fewest) if (round(p, d) < LEVEL) == (p < LEVEL))
    return f"corrected p = {p:.{decimals}f}"


def estimate_with_p(row: Row, decimals: int, *, points: bool = False) -> str:
    """As in "0.05 [0.01, 0.09] (corrected p = 0.012)". `points` is for a difference of shares."""
    estimate = with_interval(row, decimals, percent=points, unit=" points" if points else "")
    return f"{estimate} ({corrected_p(row['p_holm'])})"


def sample_size(n: int, noun: str, sentences: int | None = None) -> str:
    """As in "840 pairs from 150 sentences"."""
    size = counted(int(n), noun)
    return size if sentences is None else f"{size} from {counted(int(sentences), 'sentence')}"


def few_or_counted(names: Iterable[str], plural: str) -> str:
    """As in "a, b and c", or "7 scores"."""
    return named_or_counted(list(names), _MOST_NAMED, plural)


def every(count: int, plural: str) -> str:
    return f"both {plural}" if count == 2 else f"all {count} {plural}"


def joined(*sentences: str) -> str:
    """Those that are not empty, as running text."""
    return " ".join(filter(None, sentences))


def size_of(rows: pd.DataFrame, noun: str) -> str:
    """The `sample_size` of several estimates, with a range where they differ."""
    if len(sizes := rows[["n", "n_sources"]].drop_duplicates()) == 1:
        return sample_size(sizes["n"].item(), noun, sizes["n_sources"].item())
    return f"{count_range(rows['n'])} {noun}s from {count_range(rows['n_sources'])} sentences"


def on_the_cell(rows: pd.DataFrame) -> str:
    """For rows of one probe and design, as in "On the tense probe (hard design)"."""
    probe, design = rows["probe"].iloc[0], printed_label(rows["design"].iloc[0])
    name = "suite" if probe == "file" else f"{printed_label(probe)} probe"
    return f"On the {name} ({design} design)"


def held_out_in_words(chosen: Row, highest: Row) -> str:
    layer = "that layer too" if chosen["layer"] == highest["layer"] else f"layer {chosen['layer']}"
    return (
        f"Half of the sentences choose {layer}, and its held-out value on the other half is "
        f"{with_interval(chosen, percent=True)}."
    )
