"""A reranker's picks: what they select for, and how often they hold a planted error."""

import functools
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import in_percent
from metricprobe.analysis.labels.typography import count_range
from metricprobe.analysis.results.claims.picks import (
    commoner,
    planted_claims,
    relative,
    trait_claims,
)
from metricprobe.analysis.results.kind import Kind, Plots, View, featured
from metricprobe.analysis.results.selections import INTERVALS, grid, named, parts, subjects, titled
from metricprobe.analysis.reward import planted
from metricprobe.analysis.reward.picks import COPYING, ERRORS, LENGTH, PICK_COLUMNS, TRAIT_COLUMNS
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.tables.table import Table

_CATEGORIES_SHOWN = 6
_MEANINGS = {
    LENGTH: "Length counts characters.",
    COPYING: "Copying is the share of an output's words and pairs of words that the source has.",
    ERRORS: (
        "At −100 no error survives, and at 0 as many as in a random pick. The categories that cost "
        "most come first; selected_for.csv has all."
    ),
}


def _shown(rows: pd.DataFrame) -> pd.DataFrame:
    """Of the categories of error, the costliest and any of which some score's picks have more."""
    is_error = rows["trait"] == ERRORS
    kept = [*rows.loc[is_error, "row"].unique()[:_CATEGORIES_SHOWN], *commoner(rows)["row"]]
    return rows[~is_error | rows["row"].isin(kept)]


def _trait_tables(traits: pd.DataFrame, view: View) -> Iterator[Table]:
    for part, (own,) in parts(named(traits, view.record)):
        rows = _shown(relative(own))
        is_error = rows["trait"] == ERRORS
        caption = titled(part, "How the picks differ from the mean of their pools (%).")
        note = " ".join(_MEANINGS[trait] for trait in rows.loc[~is_error, "trait"].unique())
        yield _trait_table(f"selected for {part}", caption, rows[~is_error], 1, note)
        caption = titled(part, "Marked errors in the picks, against the mean of their pools (%).")
        yield _trait_table(
            f"surviving errors {part}", caption, rows[is_error], 0, _MEANINGS[ERRORS]
        )


def _trait_table(name: str, caption: str, rows: pd.DataFrame, decimals: int, note: str) -> Table:
    note += (
        f" Ranges are {INTERVALS} ({count_range(rows['n'])} sources). * Differs from zero (paired "
        f"test, p < {LEVEL} after Holm's correction)."
    )
    return featured(grid(name.strip(), caption, rows, decimals, note))


def _trait_figures(traits: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis.figures import Plot, reward

    caption = (
        "What picking by each score selects for: length, any copying of the source and any "
        f"marked errors, in the picks against their pools. Lines are {INTERVALS}."
    )
    for part, (own,) in parts(view.named(traits)):
        draw = functools.partial(reward.selected_for, _shown(relative(own)))
        yield Plot(f"selected for {part}".strip(), titled(part, caption), draw)


def _rates(rows: pd.DataFrame) -> pd.DataFrame:
    rates = in_percent(rows.assign(value=rows["picked"]))
    return rates.assign(row=rows["probe"].map(printed_label), chance=100 * rows["chance"])


def _planted_tables(rates: pd.DataFrame, view: View) -> Iterator[Table]:
    for part, (own,) in parts(named(rates, view.record)):
        rows = _rates(own)
        first = rows.drop_duplicates("probe")
        chance = first[["row"]].assign(label="a random pick", value=first["chance"])
        note = (
            "Each probe adds to a pool a copy with one error of each output that it can edit. A "
            "score that cannot see the error picks a copy about as often as a random pick does. "
            "Errors go where an output agrees with the reference, or else with another output, "
            "which makes them easier for a score of overlap. "
            f"Ranges are {INTERVALS} ({count_range(rows['n_sources'])} sources)."
        )
        if len(shy := rows.loc[rows["unscored"] > 0, "label"].drop_duplicates()):
            note += f" Under {subjects(shy)}, some copies have no score: their outputs lose theirs."
        caption = titled(part, "How often the pick holds a planted error (%).")
        shown = pd.concat([rows, chance])
        yield featured(grid(f"planted {part}".strip(), caption, shown, 0, note, percent=True))


def _planted_figures(rates: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis.figures import Plot, reward

    caption = f"How often the pick holds a planted error. Lines are {INTERVALS}."
    for part, (own,) in parts(view.named(rates)):
        draw = functools.partial(reward.planted_errors, _rates(own))
        yield Plot(f"planted {part}".strip(), titled(part, caption), draw)


KINDS = [
    Kind(
        name="planted",
        columns=planted.COLUMNS,
        place=63,
        tables=_planted_tables,
        figures=_planted_figures,
        claims=planted_claims,
    ),
    Kind(
        name="selected_for",
        columns=TRAIT_COLUMNS,
        place=64,
        tables=_trait_tables,
        figures=_trait_figures,
        claims=trait_claims,
    ),
    Kind(name="picks", columns=PICK_COLUMNS),
    Kind(name="planted_items", columns=["source_id", "probe", "original", "candidate"]),
]
