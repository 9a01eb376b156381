"""Real errors: the card by severity and category, what needs no metric, and the error profile."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.contrasts.real_errors import ANOTHER_RATER, ceiling
from metricprobe.analysis.labels.card import CHANCE_NOTE, card_key, card_rows, has_real_card
from metricprobe.analysis.labels.naming import printed_label, printed_name, with_names
from metricprobe.analysis.labels.selection import (
    FEW_NOTE,
    in_percent,
    is_few,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import count_range, number
from metricprobe.analysis.results.claims.real_errors import (
    ceiling_claims,
    profile_claims,
    profiles,
    system_baseline_claims,
)
from metricprobe.analysis.results.kind import Kind, Plots, View, featured
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.statistics import left_out_note, statistic_table
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import ESTIMATE, POOLED, SCORER, has_real_pairs

_BEYOND = "beyond system"
_MOST_COLUMNS, _BRIEF_COLUMNS, _MOST_DRAWN, _BRIEF_PROFILE = 9, 7, 12, 5
_ON_BEYOND = (
    "Beyond system is the mean of two discriminations, where the better-rated system wrote the "
    "flawless text and where it wrote the other."
)


def _card_rows(view: View) -> pd.DataFrame:
    """With each row's `group`: all pairs, then the severities and the categories by their cost."""
    record = view.record
    every = card_rows(record, view.key)
    rates = statistic_rows(every, "discrimination")
    by_severity = statistic_rows(record.details["severity"], "discrimination")
    by_severity = with_names(by_severity, card_key(record, view.key))
    categories = rates[rates["phenomenon"] != POOLED]
    parts = [
        pooled(statistic_rows(every, "beyond_system")).assign(group=_BEYOND),
        pooled(rates).assign(group="all pairs"),
        _by_cost(by_severity.assign(group=by_severity["severity"]), "severity", view),
        _by_cost(categories.assign(group=categories["phenomenon"]), "category", view),
    ]
    rows = pd.concat([own.assign(part=part) for part, own in enumerate(parts)], ignore_index=True)
    # A category may be called like a severity.
    is_taken = rows.groupby("group")["part"].transform("min") < rows["part"]
    rows["group"] = rows["group"].mask(is_taken, rows["group"] + " (category)")
    return rows.drop_duplicates(["group", "score"]).assign(is_few=is_few)


def _by_cost(rows: pd.DataFrame, label: str, view: View) -> pd.DataFrame:
    """The costliest first, but those with few pairs last."""
    shares = view.record.details["error_profile"].groupby(label)["penalty_share"].sum()
    order = rows.assign(few=is_few(rows), saving=-rows["group"].map(shares))
    return rows.loc[order.sort_values(["few", "saving", "group"]).index]


def _by_rank(rows: pd.DataFrame) -> list[str]:
    """The scores by the first group, with the baselines last."""
    first = rows[rows["group"] == rows["group"].iloc[0]].sort_values("value", ascending=False)
    return list(
        dict.fromkeys([*first.sort_values("is_baseline", kind="stable")["score"], *rows["score"]])
    )


def _scores_down(name: str, caption: str, rows: pd.DataFrame, note: str, view: View) -> Table:
    """A row for each score. The terminal has room for the first column's intervals only."""
    groups = {
        str(g): own.set_index("score") for g, own in in_percent(rows).groupby("group", sort=False)
    }
    body = []
    for score in _by_rank(rows):
        found = (own.loc[score].to_dict() if score in own.index else {} for own in groups.values())
        first, *rest = (estimate_cell(row, 1, percent=True) for row in found)
        rest = [cell._replace(interval="") for cell in rest] if view.is_digest else rest
        body.append([Cell(score), first, *rest])
    names = _short_names(list(groups))
    header = [
        f"{n} ({count_range(own['n'])})" for n, own in zip(names, groups.values(), strict=True)
    ]
    notes = ["Brackets give the number of pairs.", note, INTERVALS]
    notes += [FEW_NOTE] if rows["is_few"].any() else []
    return Table(
        name=name,
        caption=caption,
        header=["Score", *header],
        rows=body,
        labels=1,
        note=" ".join(notes),
    )


def _short_names(groups: list[str]) -> list[str]:
    """`accuracy/omission` is "omission", unless that would name two columns."""
    short = [printed_label(group).rpartition("/")[2] for group in groups]
    return [own if short.count(own) == 1 else g for own, g in zip(short, groups, strict=True)]


def _card_tables(_: pd.DataFrame, view: View) -> Iterator[Table]:
    record = view.record
    if has_real_card(record):
        rows = _card_rows(view)
        groups = rows["group"].unique()
        shown = rows[
            rows["group"].isin(groups[: _BRIEF_COLUMNS if view.is_digest else _MOST_COLUMNS])
        ]
        notes = [CHANCE_NOTE, *([_ON_BEYOND] if _BEYOND in groups else [])]
        if shown["group"].nunique() < len(groups):
            notes.append("These are the costliest categories; summary.csv has all.")
        notes.append(left_out_note(record, shown[shown["group"] == "all pairs"]))
        caption = "Discrimination (%) on real errors, by severity and category. A tie counts half."
        yield featured(_scores_down("card", caption, shown, " ".join(filter(None, notes)), view))
    if has_real_pairs(record.suite) and not view.is_digest:
        beyond = statistic_rows(card_rows(record, view.key), "beyond_system")
        yield statistic_table(
            record,
            "beyond system",
            "beyond_system",
            beyond,
            ["probe", "phenomenon"],
            note=CHANCE_NOTE,
        )


def _card_figures(_: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures
    from metricprobe.analysis.figures.card import card_columns

    if not has_real_card(view.record):
        return
    rows = _card_rows(view)
    rows = rows[rows["group"].isin(rows["group"].unique()[:_MOST_DRAWN])].copy()
    groups = list(rows["group"].unique())
    rows["group"] = rows["group"].map(dict(zip(groups, _short_names(groups), strict=True)))
    places = {score: place for place, score in enumerate(_by_rank(rows))}
    rows = rows.sort_values("score", key=lambda scores: scores.map(places), kind="stable")
    rows = rows.assign(
        probe=rows["group"], phenomenon=POOLED, statistic="discrimination", design=""
    )
    caption = (
        "How often an output that a rater found flawless scores above one with errors, by severity "
        "and for the costliest categories; a tie counts half. Red is below chance and blue above."
    )
    caption += f" {_ON_BEYOND}" if _BEYOND in set(rows["group"]) else ""
    yield from figures.paged(
        "card", caption, figures.report_card, rows, "probe", across=card_columns(rows)
    )


def _with_rater(rows: pd.DataFrame, scores: pd.DataFrame) -> pd.DataFrame:
    rater = rows[rows["metric"] == ANOTHER_RATER]
    return pd.concat([rater.assign(score=printed_name(ANOTHER_RATER), is_baseline=False), scores])


def _ceiling_tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    if view.is_digest:
        return
    scores = with_names(rows, card_key(view.record, view.key))
    for probe, own in _with_rater(rows, scores).groupby("probe", sort=False):
        own = own.assign(group=own["severity"].replace(POOLED, "all pairs"), is_few=is_few(own))
        own = own.sort_values("group", key=lambda groups: groups != "all pairs", kind="stable")
        caption = f"Discrimination (%) on the {printed_label(probe)} that other raters rated too."
        note = "Another rater prefers the text with the lower penalty, and a tie counts half."
        own = own.drop_duplicates(["group", "score"])
        table = _scores_down(f"ceiling {probe}", caption, own, note, view)
        # The list of sentences cannot pick these pairs out.
        unlinked = [[cell._replace(estimate=None) for cell in row] for row in table.rows]
        yield featured(replace(table, rows=unlinked))


def _profile_tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    for where, own in profiles(rows):
        shown = own.head(_BRIEF_PROFILE) if view.is_digest else own
        body = [
            [Cell(category), Cell(severity), Cell(f"{count:,}"), Cell(number(100 * share, 1))]
            for category, severity, count, share in shown[_PROFILE].itertuples(index=False)
        ]
        yield Table(
            name=f"error profile{where}",
            caption=f"The errors that make up the penalty{where}.",
            header=["Category", "Severity", "Errors", "Share of the penalty (%)"],
            rows=body,
            labels=2,
            is_featured=True,
            note=f"error_profile.csv has all {len(own)} rows." if len(shown) < len(own) else "",
        )


_PROFILE = ["category", "severity", "count", "penalty_share"]

KINDS = [
    Kind(
        name="real_errors",
        frame="summary",
        place=20,
        tables=_card_tables,
        figures=_card_figures,
        claims=system_baseline_claims,
    ),
    Kind(
        name="ceiling",
        columns=["probe", "severity", *SCORER, "statistic", *ESTIMATE],
        place=31,
        compute=ceiling,
        combining="recomputed",
        tables=_ceiling_tables,
        claims=ceiling_claims,
    ),
    Kind(
        name="error_profile",
        columns=_PROFILE,
        place=32,
        tables=_profile_tables,
        claims=profile_claims,
    ),
]
