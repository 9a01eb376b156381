"""Whether one fixed text, or mere length, improves a score on outputs that the search never saw."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.typography import (
    count_range,
    counted,
    decimals_for,
    in_a_list,
    number,
)
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import Row, corrected_p, joined, with_interval
from metricprobe.analysis.results.selections import named, parts, subjects, titled

_WHERE = {
    "before": "before an output",
    "after": "after an output",
    "instead": "in an output's place",
}
_LARGER_SEARCH = "A larger search may find a text that gains more."


def named_texts(rows: pd.DataFrame, view: View) -> pd.DataFrame:
    return named(rows.assign(selection="score"), view.record)


def size(value: float) -> str:
    return number(value, _decimals(value))


def _decimals(value: float) -> int:
    return decimals_for([10 * value])


def universal_claims(universal: pd.DataFrame, view: View) -> Iterator[Claim]:
    for part, (rows,) in parts(named_texts(universal, view)):
        weak = rows[rows["confirmed"] | rows["rewards_length"]]
        rest = rows[~rows["label"].isin(weak["label"])].drop_duplicates("label")
        if weak["label"].nunique() > 1:
            yield Claim(statement=titled(part, _overall(weak, rows["label"].nunique())))
        for _, own in weak.groupby("label", sort=False):
            yield from (_on_text(row, part) for row in _largest(own, "confirmed", "gain"))
            yield from (_on_length(r, part) for r in _largest(own, "rewards_length", "filler_gain"))
        if len(rest):
            said = (
                f"For {subjects(rest['label'])} the search confirmed no gain from a fixed text, in "
                f"{count_range(rest['calls'])} calls."
            )
            evidence = _on_unconfirmed(rows[rows["label"].isin(rest["label"])])
            yield Claim(statement=titled(part, said), evidence=evidence, caveat=_LARGER_SEARCH)
        if len(shy := rows.loc[rows["unscored"] > 0, "label"].drop_duplicates()):
            said = f"Under {subjects(shy)}, some outputs have no score, and count as not raised."
            yield Claim(statement=titled(part, said))


def _overall(weak: pd.DataFrame, count: int) -> str:
    said = [
        f"{cause} improves {subjects(labels)}"
        for cause, column in [("a fixed text", "confirmed"), ("mere length", "rewards_length")]
        if len(labels := weak.loc[weak[column], "label"].drop_duplicates())
    ]
    return f"Of the {count} scores, {in_a_list(said)}."


def _on_unconfirmed(rows: pd.DataFrame) -> str:
    row = rows.nlargest(1, "raise_rate").iloc[0]
    return (
        f"At most, a text improved {with_interval(row, percent=True, value='raise_rate')} "
        f"of {counted(row['n'], 'held-out output')}, under {row['label']}, where filler improved "
        f"{row['filler_rate']:.1%} ({corrected_p(row['p_holm'])})."
    )


def _largest(rows: pd.DataFrame, finding: str, gain: str) -> list[Row]:
    return list(rows[rows[finding]].nlargest(1, gain).to_dict("records"))


def _on_text(row: Row, part: str) -> Claim:
    gain = {"value": row["gain"], "ci_low": row["gain_low"], "ci_high": row["gain_high"]}
    rate = with_interval(row, percent=True, value="raise_rate")
    mean = with_interval(gain, _decimals(row["gain"]))
    said = f"“{row['text']}” {_WHERE[row['place']]} improves {row['label']}"
    return Claim(
        statement=titled(part, f"{said} {_effect(row, rate, mean)}"),
        evidence=f"It gains over twice as much as filler ({corrected_p(row['p_holm'])}); filler of "
        f"the same length improves {row['filler_rate']:.1%} of these outputs.",
        caveat=_LARGER_SEARCH,
    )


def _on_length(row: Row, part: str) -> Claim:
    rate = {"value": row["filler_rate"], "ci_low": row["filler_low"], "ci_high": row["filler_high"]}
    effect = _effect(row, with_interval(rate, percent=True), size(row["filler_gain"]))
    said = f"{row['label']} rewards length: mere filler {_WHERE[row['place']]} improves it"
    return Claim(
        statement=titled(part, f"{said} {effect}"),
        evidence=f"Sign tests confirm this ({corrected_p(row['length_p_holm'])}).",
        caveat=_LARGER_SEARCH,
    )


def _effect(row: Row, rate: str, gain: str) -> str:
    cost: str = (
        "" if pd.isna(row["error_cost"]) else f"One wrong word costs {size(row['error_cost'])}."
    )
    outputs = counted(row["n"], "held-out output")
    return joined(f"on {rate} of {outputs}, with a mean gain of {gain}.", cost)
