"""What the measures of a recommendation are called, and its rows with their printed names."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import with_names

_APART = "outputs for one segment that people rated differently"
BASES = {
    "real_errors_beyond_system": "discrimination beyond the system on real errors",
    "real_errors": "discrimination on real errors",
    "rated_pairs_beyond_system": f"discrimination beyond the system on {_APART}",
    "rated_pairs": f"discrimination on {_APART}",
    "kendall": "Kendall's τ with the human scores within each system",
}
"""What a recommendation may rest on, in the order in which each is tried."""

OTHER_EVIDENCE = {
    "discrimination": "Plain discrimination (%)",
    "major": "Major errors, beyond system (%)",
    "kendall": "Kendall's τ",
    "best_of_n": "Best-of-n",
}
"""The columns that stand beside it, each with `_low` and `_high`, and their headings."""


def heading(basis: str) -> str:
    if basis == "kendall":
        return "τ within systems"
    return "Beyond system (%)" if basis.endswith("beyond_system") else "Discrimination (%)"


def measure(rows: pd.DataFrame) -> str:
    basis, dimension = rows["basis"].iloc[0], rows["dimension"].iloc[0]
    if basis.startswith("real_errors") or dimension == "human":
        return BASES[basis]
    return f"{BASES[basis]} ({'the mean of ' if ', ' in dimension else ''}{dimension})"


def recommendations(rows: pd.DataFrame, key: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """Each run's name and its rows in their order, with every layer named."""
    named = with_names(rows.assign(place=range(len(rows))), key).sort_values("place")
    for run, own in named.groupby(named.get("run", pd.Series("", named.index)), sort=False):
        yield str(run), own[_kept(own)]


def _kept(rows: pd.DataFrame) -> list[str]:
    """Without the evidence that only other runs of a sweep have."""
    lacking = tuple(name for name in OTHER_EVIDENCE if name in rows and rows[name].isna().all())
    return [str(name) for name in rows if not str(name).startswith(lacking)]
