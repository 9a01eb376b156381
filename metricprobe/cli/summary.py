"""A summary as tables with a column for each score."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.naming import scorer_labels
from metricprobe.cli.console import print_table, say, screen_width
from metricprobe.core.frames import POOLED

_TITLES = {
    "accuracy": "% of contrasts in which the correct text wins",
    "mean_drop": "mean drop in score",
    "mean_change": "mean size of the change in score",
    "bias_gap": "bias gap (0-100)",
    "signed_gap": "signed gap (first group minus second, 0-100)",
    "noise_floor": "gap within one group (0-100)",
}
_RATES = ("accuracy", "tie_rate")
_DESIGN_ORDER = {"matched": 0, "hard": 1}
_MANY_SCORES = 12


def show_summary(summary: pd.DataFrame, *, by_phenomenon: bool) -> None:
    summary = summary.assign(score=scorer_labels(summary))
    for probe, rows in summary.groupby("probe", sort=False):
        for statistic, shown in _leading_statistics(rows):
            if not by_phenomenon or shown["score"].nunique() > _MANY_SCORES:
                pooled = shown[shown["phenomenon"] == POOLED]
                shown = pooled if len(pooled) else shown
            say(
                f"\n{probe}: {_TITLES.get(statistic, statistic)}, with 95% intervals",
                "bold",
                wrap=True,
            )
            _show(shown.assign(cell=list(map(_cell, shown.to_dict("records")))))


def _leading_statistics(rows: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    statistic, is_identity = rows["statistic"], rows["design"] == "identity"
    if not statistic.isin(_TITLES.keys() - {"accuracy"}).any():
        yield from ((str(name), shown) for name, shown in rows.groupby("statistic", sort=False))
        return
    # Nearly every metric prefers the reference itself, so there the size of the drop leads.
    ties = (statistic == "tie_rate") & (rows["phenomenon"] == POOLED) & ~is_identity
    accuracy = (statistic == "accuracy") & ~is_identity
    chosen = {
        "mean_drop": (statistic == "mean_drop") & is_identity,
        "accuracy": accuracy | (ties & bool(accuracy.any())),
    }
    chosen |= {name: (statistic == name) & ~is_identity for name in _TITLES.keys() - chosen.keys()}
    yield from ((name, rows[chosen[name]]) for name in _TITLES if chosen[name].any())


def _show(rows: pd.DataFrame) -> None:
    is_tie = rows["statistic"] == "tie_rate"
    rows = rows.assign(
        label=rows["phenomenon"].mask(is_tie & (rows["phenomenon"] == POOLED), "  ties"),
        order=rows["design"].map(_DESIGN_ORDER).fillna(2),
        named=rows["phenomenon"] != POOLED,
        is_tie=is_tie,
    )
    scores = [s for _, own in rows.groupby("metric", sort=False) for s in own["score"].unique()]
    rows = rows.sort_values(["named", "phenomenon", "order", "design", "is_tie"])
    lines = {
        (label, design): (
            int(group["n"].max()),
            dict(zip(group["score"], group["cell"], strict=True)),
        )
        for (label, design), group in rows.groupby(["label", "design"], sort=False)
    }
    if len(scores) > _MANY_SCORES and len(lines) <= 4:
        headers = [
            f"{design}, n={n}\n{str(label).strip()}" for (label, design), (n, _) in lines.items()
        ]
        body = [[score, *(cells.get(score, "") for _, cells in lines.values())] for score in scores]
        print_table(["score", *headers], body, numbers_from=1)
        return
    labels = [[str(label), str(design), str(n)] for (label, design), (n, _) in lines.items()]
    headers = ["phenomenon", "design", "n"]
    room = screen_width() - sum(
        max(map(len, column)) + 1 for column in zip(headers, *labels, strict=True)
    )
    widths = {
        s: 1 + max(len(s), *(len(cells.get(s, "")) for _, cells in lines.values())) for s in scores
    }
    for part in _fitting(widths, room + 1):
        body = [
            [*row, *(cells.get(s, "") for s in part)]
            for row, (_, cells) in zip(labels, lines.values(), strict=True)
        ]
        print_table([*headers, *part], body, numbers_from=2)


def _fitting(widths: dict[str, int], room: int) -> list[Sequence[str]]:
    parts: list[list[str]] = [[]]
    for name, width in widths.items():
        if parts[-1] and sum(map(widths.__getitem__, parts[-1])) + width > room:
            parts.append([])
        parts[-1].append(name)
    return list(parts)


def _cell(row: dict[Any, Any]) -> str:
    value, low, high = row["value"], row["ci_low"], row["ci_high"]
    if pd.isna(value):
        return "-"
    if row["statistic"] in _RATES:
        return f"{100 * value:.0f}" + (
            "" if pd.isna(low) else f" {100 * low:.0f}-{100 * high:.0f}".rjust(7)
        )
    digits = 3 if abs(value) < 1 else 2 if abs(value) < 10 else 1
    return f"{value:.{digits}f}" + (
        "" if pd.isna(low) else f" [{low:.{digits}f},{high:.{digits}f}]"
    )
