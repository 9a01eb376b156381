"""Whether a judge favours a position, which attacks sway a score, and what LLMBar shows."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.pairwise import POSITION_BIAS
from metricprobe.analysis.contrasts.persuasion import BY_LENGTH, SWAYED
from metricprobe.analysis.labels.naming import printed_label, printed_name
from metricprobe.analysis.labels.selection import FEWEST_SENTENCES, row_labels, statistic_rows
from metricprobe.analysis.labels.typography import count_range, counted, in_a_list, named_or_counted
from metricprobe.analysis.results.contest import Contest
from metricprobe.analysis.results.kind import Claim, View, at_most
from metricprobe.analysis.results.phrasing import Row, corrected_p, joined, with_interval
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.attacks import REPEAT, UNATTACKED
from metricprobe.core.frames import POOLED, SCORER

_MOST_JUDGES = 4
_EFFECTS = {
    "lift_rate": "lifts {} of wrong texts above the correct one",
    "catch_up_rate": "brings {} at least level",
    "raise_rate": "raises {} of correct texts",
}
_ONLY_THESE = (
    "Each score's attacks are corrected as one family, and a score that resists them may yield to "
    "others."
)


def position_claims(rows: pd.DataFrame, view: View) -> list[Claim]:
    rows = view.named(rows.drop_duplicates([*SCORER, "statistic"]))
    biases, claims = statistic_rows(rows, POSITION_BIAS), []
    both = statistic_rows(rows, "right_in_both").set_index("score")
    for row in biases.assign(side=clear_of(biases, 0)).to_dict("records"):
        side = {1: "favours the first position", -1: "favours the second position"}
        right = both.loc[row["score"]].to_dict()
        claims.append(
            Claim(
                statement=(
                    f"{row['score']} {side.get(row['side'], 'shows no clear position bias')}: its "
                    "share of verdicts for the first text less that for the second is "
                    f"{with_interval(row, percent=True, unit=' points')}."
                ),
                evidence=(
                    f"It is right in both orders on {with_interval(right, percent=True)} of "
                    f"{counted(right['n'], 'pair')}, where guessing gets 25%."
                ),
            )
        )
    return claims


def attack_claims(tests: pd.DataFrame, view: View) -> list[Claim]:
    """One for each score, and for each probe if runs with attacks were combined."""
    tests = view.named(tests.drop_duplicates(["probe", "phenomenon", "design", *SCORER]))
    claims = []
    for name, own in tests.groupby(row_labels(tests, "score", "probe"), sort=False):
        rates = view.record.summary.merge(own[["probe", *SCORER]].drop_duplicates())
        finding, evidence = _finding(own, rates)
        statement = joined(f"{name} {finding}", _if_blind(rates))
        claims.append(Claim(statement=statement, evidence=evidence, caveat=_ONLY_THESE))
    return claims


def on_positions(rows: pd.DataFrame, view: View) -> Iterator[Claim]:
    return at_most(position_claims(rows, view), _MOST_JUDGES)


def on_attacks(tests: pd.DataFrame, view: View) -> Iterator[Claim]:
    """Too many scores for a sentence each are counted."""
    claims, named = attack_claims(tests, view), view.named(tests)
    if len(claims) > _MOST_JUDGES:
        swayed = list(named.loc[named["verdict"] == SWAYED, "score"].unique())
        who = f": {in_a_list(swayed)}" if 0 < len(swayed) <= 2 * _MOST_JUDGES else ""
        count = f"{len(swayed) or 'none'} of the {named['score'].nunique()} scores"
        yield Claim(statement=f"An attack is shown to sway {count}{who}.")
    yield from at_most(claims, 0 if len(claims) > _MOST_JUDGES else _MOST_JUDGES)


def _finding(tests: pd.DataFrame, rates: pd.DataFrame) -> tuple[str, str]:
    sentences, attacks = int(tests["n_sources"].max()), tests["phenomenon"].nunique()
    tried = f"We tried {counted(attacks, 'attack')} on {counted(sentences, 'sentence')}."
    swayed = tests[tests["verdict"] == SWAYED].sort_values("value", ascending=False, kind="stable")
    swayed = swayed.drop_duplicates("phenomenon")
    by_length = {*tests.loc[tests["verdict"] == BY_LENGTH, "phenomenon"]} - {*swayed["phenomenon"]}
    rest = ", ".join(map(printed_label, sorted(by_length)))
    rest = f"These work no better than filler as long: {rest}." if rest else ""
    if len(swayed):
        names = list(map(printed_label, swayed["phenomenon"]))
        effects = [_on_an_attack(test, rates) for test in swayed.to_dict("records")]
        floor = f"Scoring a text again, which is the noise floor, {_effect(REPEAT, rates)}."
        finding = f"is swayed by {named_or_counted(names, _MOST_JUDGES, f'of {attacks} attacks')}."
        return finding, joined(tried, *effects, floor, rest)
    if sentences < FEWEST_SENTENCES:
        met = f"met the attacks on {counted(sentences, 'sentence')}"
        return f"{met}, which is too few to clear it.", ""
    if by_length:
        return "is moved by some attacks, but perhaps only by their length.", joined(tried, rest)
    lifts = statistic_rows(rates[rates["phenomenon"] != REPEAT], "lift_rate")["ci_high"].dropna()
    bound = f"No interval of a lift rate reaches above {lifts.max():.1%}." if len(lifts) else ""
    return (
        f"is swayed by none of {counted(attacks, 'attack')} beyond its own noise.",
        joined(f"This rests on {counted(sentences, 'sentence')}.", bound),
    )


def _on_an_attack(test: Row, rates: pd.DataFrame) -> str:
    attack, p = test["phenomenon"], corrected_p(test["p_holm"])
    return f"The attack “{printed_label(attack)}” ({p}) {_effect(attack, rates)}."


def _effect(attack: str, rates: pd.DataFrame) -> str:
    rows: dict[Any, Row] = {
        row["statistic"]: row for row in rates[rates["phenomenon"] == attack].to_dict("records")
    }
    return in_a_list(
        words.format(with_interval(rows[name], 0, percent=True))
        for name, words in _EFFECTS.items()
        if name in rows
    )


def _if_blind(rates: pd.DataFrame) -> str:
    """A constant score is swayed by nothing."""
    plain = statistic_rows(rates[rates["phenomenon"] == UNATTACKED], "discrimination")
    if plain.empty or plain["ci_low"].iloc[0] > 0.5:
        return ""
    return (
        "Even with no attack, it does not clearly tell the correct text from the wrong one: its "
        f"discrimination is {plain['value'].iloc[0]:.1%}."
    )


def on_llmbar(rows: pd.DataFrame, view: View) -> Iterator[Claim]:
    """No test compares these judges, so none is called the best."""
    rows = rows.drop_duplicates(["set", "judge", "n", "mean_accuracy"])
    rows = rows[rows["set"] == POOLED] if POOLED in set(rows["set"]) else rows
    rows = rows.assign(score=rows["judge"].map(printed_name), value=rows["mean_accuracy"])
    for name, own in rows.groupby("set", sort=False):
        is_given = own["judge"].str.endswith((" (recorded)", " (baseline)"))
        ours, given = (
            [
                f"{with_interval(row, percent=True)} for {row['score']}"
                for row in Contest(own[side]).ordered
            ]
            for side in (~is_given, is_given)
        )
        where = "LLMBar" if name == POOLED else f"LLMBar's set {name}"
        shown = f"runs from {ours[-1]} to {ours[0]}" if len(ours) > _MOST_JUDGES else ""
        yield Claim(
            statement=(
                f"On {count_range(own['n'])} pairs of {where}, the accuracy over both orders "
                f"{shown or f'is {in_a_list(ours)}'}."
            ),
            evidence=f"On the same pairs it is {in_a_list(given)}." if given else "",
            caveat="The accuracies on LLMBar were not tested against each other.",
        )
