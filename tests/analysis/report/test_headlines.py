"""Each kind of run's headlines, as a browser shows them, against the CSV files beside the page."""

import json
from typing import NamedTuple

import pandas as pd
import pytest
from sample_runs import MAKERS

pytestmark = pytest.mark.slow

PRINTED = {"chrf": "chrF", "ter": "TER", "bleu": "BLEU", "chrf_repaired": "chrF repaired"}
NO_CLEAR_WINNER = ["probe", "sweep", "agreement", "bias"]
"""Runs that are too small, or too even, to be sure of one. They may still name no other."""


class Headline(NamedTuple):
    winner: str | None
    words: list[str]
    """What the visible sentence must hold."""


def table(folder, name):
    return pd.read_csv(folder / f"{name}.csv", encoding="utf-8-sig")


def printed(metric):
    return PRINTED.get(metric, metric)


def top(rows, column="value", *, lowest=False):
    return rows.loc[rows[column].idxmin() if lowest else rows[column].idxmax()]


def by_ranking(folder):
    best = top(table(folder, "ranking").query("not is_baseline"), "discrimination")
    name = printed(best["metric"])
    yield Headline(name, [name, f"{best['discrimination']:.1%}"])


def by_layer(folder):
    """Each encoder's best layer, and then the best of the held-out values."""
    rows = table(folder, "ranking").query("metric == 'bertscore_f'")
    has_several = rows["encoder"].nunique() > 1

    def name(row):
        encoder = f" {row['encoder'].rpartition('/')[2]}" if has_several else ""
        return f"BERTScore F{encoder} L{row['layer']:.0f}"

    bests = [top(own, "discrimination") for _, own in rows.groupby("encoder")]
    assert {best["layer"] for best in bests} - {0, 3, 6}, "No best layer is easy to miss."
    for best in bests:
        yield Headline(name(best), [f"layer {best['layer']:.0f}", f"{best['discrimination']:.1%}"])
    best = top(table(folder, "ranking_held_out").query("not is_baseline"))
    yield Headline(name(best), [name(best), f"{best['value']:.1%}"])


def by_gap(folder):
    wanted = "statistic == 'relative_gap' and phenomenon == 'all' and design == 'neutral'"
    for probe, rows in table(folder, "summary").query(wanted).groupby("probe"):
        best = top(rows, lowest=True)
        name = printed(best["metric"])
        yield Headline(name, [name, probe, f"{best['value']:.1%}"])


def by_dimension(folder):
    taus = table(folder, "summary").query("statistic == 'kendall' and design == 'segment'")
    for dimension, rows in taus.groupby("phenomenon"):
        name = printed(top(rows)["metric"])
        yield Headline(name, [name, dimension, f"{rows['value'].max():.3f}"])


def by_system(folder):
    for metric, rows in table(folder, "systems").groupby("metric"):
        best = top(rows, lowest=metric == "ter")
        yield Headline(best["system"], [best["system"], printed(metric), f"{best['value']:.1f}"])


def by_recommendation(folder):
    best = top(table(folder, "recommendation").query("not is_baseline"))
    yield Headline(best["metric"], [best["metric"], f"{best['value']:.1%}"])


def by_picks(folder):
    curves = table(folder, "best_of_n").query("selection != 'baseline' and n == n.max()")
    best = top(curves, "human")
    name = printed(best["metric"]) + (" MBR" if best["selection"] == "mbr" else "")
    yield Headline(name, [name, f"{abs(best['human']):.2f}"])


def by_changes(folder):
    changes = table(folder, "changes")
    counts, name = changes["verdict"].value_counts(), printed(changes["metric"].iloc[0])
    winner, count = (None, counts["worse"]) if "worse" in counts else (name, counts["better"])
    yield Headline(winner, [name, f" {count} of {len(changes)} "])


def by_spots(folder):
    for row in table(folder, "discovered").query("rank == 1").itertuples():
        yield Headline(None, [row.metric, row.description])


def by_fixed_text(folder):
    best = top(table(folder, "universal").query("confirmed"), "gain")
    yield Headline(None, [best["metric"], best["text"]])


def by_attack(folder):
    for row in table(folder, "persuasion").query("verdict == 'swayed'").itertuples():
        yield Headline(None, [row.metric, row.phenomenon.replace("_", " ")])


def by_findings(folder):
    counts = table(folder, "findings")["status"].value_counts()
    assert len(counts) == 3
    yield Headline(None, ["Sun et al.", *(f"{count} " for count in counts)])


def unranked(folder):
    assert not (folder / "ranking.csv").exists()
    yield Headline(None, [])


EXPECTED = {
    **dict.fromkeys(["probe", "audit", "spots", "sweep"], by_ranking),
    **dict.fromkeys(["agreement", "dimensions"], by_dimension),
    **dict.fromkeys(["compare", "repair"], by_changes),
    **dict.fromkeys(["layers", "encoders"], by_layer),
    "bias": by_gap,
    "systems": by_system,
    "search": by_spots,
    "published": by_findings,
    "choose": by_recommendation,
    "rerank": by_picks,
    "universal": by_fixed_text,
    "judge": by_attack,
    "chinese": unranked,
}


@pytest.mark.parametrize("kind", MAKERS)
def test_a_headline_names_the_winner_of_the_saved_table(kind, reported, visit):
    file = reported(kind)[1]
    expected = list(EXPECTED[kind](file.parent))
    shown = [
        (json.loads(claim.get_attribute("data-winners"))[:1], claim.inner_text())
        for claim in visit(file).locator(".claim:visible").all()
    ]
    assert expected
    for winner, words in expected:
        firsts = [first for first, text in shown if all(word in text for word in words)]
        assert [winner] in firsts or [] in firsts, (winner, words, shown)
    named = {name for first, _ in shown for name in first}
    assert named <= {headline.winner for headline in expected}
    assert named or kind in NO_CLEAR_WINNER or not any(one.winner for one in expected)
