"""The sentences that go into the page, and the file for a run that has too many."""

import base64
from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.report.edits import lines
from metricprobe.analysis.report.filters import Filters
from metricprobe.analysis.report.listing import Listing
from metricprobe.analysis.stats.resampling import Mask

MOST_BYTES = 15_000_000
"""The page's room for texts and scores. A character counts as a byte, a repeated text each time."""
OVERFLOW_FILE = "report_sentences.csv"

_ENTRY_BYTES, _ROW_BYTES, _FIRST_PAGE = 100, 42, 25
_COLUMNS = {"entry": "<u4", "cell": "<u4", "flags": "<u2", "a": "<f8", "b": "<f8", "gap": "<f4"}
_OUTCOMES = {"loss": "failure", "tie": "failure (tie)", "win": "pass", "unscored": "not scored"}


def held_entries(listed: Listing, filters: Filters, quoted: Collection[str]) -> Mask:
    """Quoted entries, then each cell's worst few, then the metrics' failures, then the rest."""
    entries, rows = listed
    if rows.empty:
        return np.zeros(len(entries), dtype=bool)
    place = rows.groupby(filters.cell_of_row).cumcount()
    is_metric = rows["metric"].isin(filters.metrics)
    is_failure = rows["kind"].isin(["loss", "tie", "swap"]) & is_metric
    turn = place + len(rows) * np.select([place < _FIRST_PAGE, is_failure], [0, 1], 2)
    by_entry = turn.groupby(rows["entry"]).agg(turn="min", rows="size")
    by_entry.loc[entries["item_id"].isin(quoted)[by_entry.index], "turn"] = -1
    by_entry = by_entry.sort_values("turn", kind="stable")
    sizes = _characters(entries)[by_entry.index] + _ENTRY_BYTES + _ROW_BYTES * by_entry["rows"]
    return np.asarray(entries.index.isin(sizes.index[sizes.cumsum() <= MOST_BYTES]))


def payload(listed: Listing, filters: Filters, is_held: Mask) -> dict[str, Any]:
    """Numbers go as base64 of their bytes, which a browser reads at once and without rounding."""
    rows = listed.rows.assign(cell=filters.cell_of_row)
    rows = rows[is_held[rows["entry"]]]
    flags, flag_names = pd.factorize(rows["flags"])
    rows = rows.assign(entry=np.cumsum(is_held)[rows["entry"]] - 1, flags=flags)
    texts: dict[str, int] = {}
    entries = [_entry(item, texts) for item in as_items(listed.entries[is_held])]
    return {
        "filters": {name: _coded(filters, name) for name in filters.filters},
        "counts": filters.cells["count"].tolist(),
        "rows": {name: _packed(rows[name], dtype) for name, dtype in _COLUMNS.items()},
        "flags": list(flag_names),
        "entries": entries,
        "texts": list(texts),
        "overflow": OVERFLOW_FILE,
    }


def as_items(entries: pd.DataFrame) -> list[dict[Any, Any]]:
    """The entries as the dicts that `lines` takes, with None for what is missing."""
    columns = ["item_id", "role", "design", "a", "b", "original", "edit_start", "edit_end"]
    columns += [f"{name}_{side}" for name in ("references", "source", "group") for side in "ab"]
    columns += ["system_a", "system_b", "spans", "source_spans"]
    own = entries.reindex(columns=columns).astype(object)
    values = own.where(own.notna(), None).to_numpy().tolist()
    return [dict(zip(columns, row, strict=True)) for row in values]


def overflow_table(listed: Listing, filters: Filters) -> pd.DataFrame:
    """Every pair, worst first, with three columns for each score. Outputs are in segments.csv."""
    entries, rows = listed
    rows = rows[rows["entry"].isin(entries.index[entries["role"] != "output"])]
    rows = rows.assign(outcome=rows["kind"].map(_OUTCOMES).fillna(rows["kind"]))
    texts = ["source_a", "references_a", "a", "source_b", "references_b", "b"]
    labels = ["item_id", "probe", "phenomenon", "design", "group_a", "group_b"]
    is_equal = rows["kind"].isin(["swap", "floor", "harmless"])
    turns = (is_equal + 2 * ~rows["metric"].isin(filters.metrics)).sort_values(kind="stable")
    table = entries.take(rows["entry"][turns.index].drop_duplicates().to_numpy())
    table = table[[*labels, *texts]]
    for metric, own in sorted(rows.groupby("metric"), key=lambda group: str(group[0])):
        table = table.join(own.set_index("entry")[["a", "b", "outcome"]].add_prefix(f"{metric}: "))
    return table


def _characters(entries: pd.DataFrame) -> "pd.Series[int]":
    texts = sum(entries[name].str.len() for name in ("a", "b", "source_a"))
    return entries["references_a"].map(lambda own: sum(map(len, own))).add(texts)


def _entry(item: dict[Any, Any], texts: dict[str, int]) -> list[Any]:
    coded = [
        [role, texts.setdefault(text, len(texts)), *marks] for role, text, marks in lines(item)
    ]
    groups = [item["group_a"], item["group_b"]] if item["role"] in ("swap", "floor") else []
    systems = [item["system_a"], item["system_b"]] if item["system_a"] else []
    return [item["item_id"], item["role"], coded, *groups, *systems]


def _coded(filters: Filters, name: str) -> dict[str, Any]:
    own = filters.filters[name]
    codes, labels = pd.factorize(filters.cells[own.column])
    code_of = {label: code for code, label in enumerate(labels)}
    return {
        "cells": codes.tolist(),
        "labels": list(labels),
        "choices": [
            choice._asdict() | {"takes": [code_of[t] for t in choice.takes if t in code_of]}
            for choice in own.choices
        ],
    }


def _packed(values: "pd.Series[Any]", dtype: str) -> str:
    return base64.b64encode(values.to_numpy(dtype).tobytes()).decode()
