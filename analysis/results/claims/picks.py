"""How often a reranker picks a planted error, and how its picks differ from their pools."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import FEWEST_SENTENCES
from metricprobe.analysis.labels.typography import count_range, in_a_list, number
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import Row, corrected_p, joined, with_interval
from metricprobe.analysis.results.selections import named, parts, subjects, titled
from metricprobe.analysis.reward.picks import COPYING, ERRORS, LENGTH
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.core.frames import POOLED

_TRAITS = {LENGTH: "length", COPYING: "copying of the source"}
_CHANGES = {
    LENGTH: ("are longer", "are shorter"),
    COPYING: ("copy more of the source", "copy less of the source"),
}
_PLANTING = (
    "Errors were planted by rules, where an output agrees with the reference or another output, "
    "which makes them easier for a score of overlap. Rates of planted errors were not tested "
    "against each other."
)


def relative(rows: pd.DataFrame) -> pd.DataFrame:
    """In percent of the pools' mean."""
    shares = {"value": "difference", "ci_low": "ci_low", "ci_high": "ci_high"}
    return rows.assign(
        **{name: (100 * rows[column] / rows["pool"]).clip(-100) for name, column in shares.items()},
        row=rows["trait"].map(_TRAITS).fillna(rows["category"]),
        is_significant=rows["p_holm"] < LEVEL,
    )


def commoner(rows: pd.DataFrame) -> pd.DataFrame:
    """The categories of error of which a score's picks clearly have more than their pools."""
    return rows[(rows["trait"] == ERRORS) & rows["is_significant"] & (rows["value"] > 0)]


def trait_claims(traits: pd.DataFrame, view: View) -> Iterator[Claim]:
    for part, (own,) in parts(named(traits, view.record)):
        rows = relative(own)
        changes = list(_changes(rows[rows["is_significant"]]))
        said = [sentence for sentence, _ in changes]
        if not said:
            tested = " or ".join(rows.loc[rows["trait"] != ERRORS, "row"].unique())
            said.append(f"No score's picks clearly differ from their pools in {tested}.")
        largest = [row for _, row in changes] + commoner(rows).to_dict("records")
        yield Claim(
            statement=titled(part, joined(*said, *_on_errors(rows[rows["trait"] == ERRORS]))),
            evidence=_on_sizes(largest, rows),
        )


def _changes(clear: pd.DataFrame) -> Iterator[tuple[str, Row]]:
    """A sentence for each trait and direction, with the row of the largest change."""
    for trait, phrases in _CHANGES.items():
        for sign, phrase in zip((1, -1), phrases, strict=True):
            own = clear[(clear["trait"] == trait) & (sign * clear["value"] > 0)]
            if len(own):
                row = max(own.to_dict("records"), key=lambda row: abs(row["value"]))
                size = f"{'up to ' if len(own) > 1 else ''}{number(abs(row['value']), 1)}%"
                whose = subjects(own["label"])
                yield f"The picks of {whose} {phrase} than their pools' average, by {size}.", row


def _on_sizes(largest: list[Row], rows: pd.DataFrame) -> str:
    said = [
        f"picking by {row['label']} changes {_quantity(row)} by {with_interval(row, unit='%')} "
        f"({corrected_p(row['p_holm'])})"
        for row in largest
    ]
    sources = f"{count_range(rows['n'])} sources"
    if not said:
        return f"This rests on {sources}."
    return f"Against the mean of the pools of {sources}, {in_a_list(said)}."


def _quantity(row: Row) -> str:
    return f"the errors of {row['row']}" if row["trait"] == ERRORS else f"the {row['row']}"


def _on_errors(errors: pd.DataFrame) -> Iterator[str]:
    if len(errors):
        costliest = errors["category"].iloc[0]
        kept = 100 + errors.loc[errors["category"] == costliest, "value"]
        yield (
            f"The picks have {count_range(kept.round())}% as many errors of {costliest}, the "
            "costliest category, as random ones."
        )
    for category, own in commoner(errors).groupby("category", sort=False):
        yield f"The picks of {subjects(own['label'])} have more errors of {category} than random."


def planted_claims(rates: pd.DataFrame, view: View) -> Iterator[Claim]:
    for part, (rows,) in parts(named(rates, view.record)):
        pooled = rows[rows["probe"] == POOLED].sort_values("picked", kind="stable")
        ends = (pooled[pooled["picked"] == end] for end in pooled["picked"].agg(["min", "max"]))
        span = dict.fromkeys(f"{_rate(own.iloc[0])} under {subjects(own['label'])}" for own in ends)
        between = "from " if len(span) > 1 else ""
        said = (
            f"The share of picks with a planted error is {between}{' to '.join(span)}, against "
            f"{pooled['chance'].iloc[0]:.1%} at random."
        )
        yield Claim(
            statement=titled(part, joined(said, *_on_worst_probe(rows[rows["probe"] != POOLED]))),
            evidence=f"Errors were planted in {count_range(pooled['n_sources'])} sources.",
            caveat=_PLANTING,
        )


def _on_worst_probe(rows: pd.DataFrame) -> Iterator[str]:
    solid = rows[(rows["n_sources"] >= FEWEST_SENTENCES) & (rows["picked"] > 0)]
    if rows["probe"].nunique() > 1 and len(solid):
        worst = max(solid.to_dict("records"), key=lambda row: row["picked"] / row["chance"])
        yield (
            f"Among probes with {FEWEST_SENTENCES} sources or more, the highest share relative to "
            f"chance is that of {printed_label(worst['probe'])} under {worst['label']}: "
            f"{_rate(worst)} against {worst['chance']:.1%}."
        )


def _rate(row: "Row | pd.Series[float]") -> str:
    return with_interval(row, percent=True, value="picked")
