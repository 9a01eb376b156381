"""The rows of the report card, and what must be said under it."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.naming import (
    baseline_names,
    printed_label,
    printed_name,
    with_names,
)
from metricprobe.analysis.labels.selection import (
    BALANCED,
    FEWEST_ITEMS,
    FEWEST_SENTENCES,
    statistic_rows,
    summary_with_baseline,
)
from metricprobe.core.frames import POOLED, SCORER, SUMMARY_COLUMNS, Record, has_real_pairs

CHANCE_NOTE = "Chance is 50."
_BASELINE_LOOK: dict[str, Any] = {"colour": "#777777", "marker": "x", "is_reported": True}


def has_real_card(record: Record) -> bool:
    """Whether the run is one corpus's real errors, whose card goes by severity and category."""
    return has_real_pairs(record.suite) and record.suite["probe"].nunique() == 1


def card_key(record: Record, key: pd.DataFrame) -> pd.DataFrame:
    """`key` with the surface baseline, and with every baseline named as one and put last."""
    key = key.assign(is_baseline=key["metric"].isin(baseline_names(record)))
    if (rows := record.details.get("surface_baseline")) is not None:
        own = rows[SCORER].head(1)
        name = printed_name(own["metric"].item())
        own = own.assign(score=name, curve=name, is_baseline=True, **_BASELINE_LOOK)
        key = pd.concat([key, own[list(key)]]).drop_duplicates(SCORER, ignore_index=True)
    key = key.assign(score=key["score"].mask(key["is_baseline"], key["score"] + " (baseline)"))
    return key.sort_values("is_baseline", kind="stable", ignore_index=True)


def card_rows(record: Record, key: pd.DataFrame) -> pd.DataFrame:
    """Discrimination, also beyond the baselines, for the scores of `key` and the baseline."""
    statistics = "discrimination", "beyond_surface", "beyond_system"
    rows = statistic_rows(summary_with_baseline(record), *statistics)
    return with_names(rows, card_key(record, key))


def overall_rows(record: Record, key: pd.DataFrame) -> pd.DataFrame:
    """The ranking's figures as one more row of the card, if they average several probes."""
    ranking, probes = record.details.get("ranking"), record.details.get("ranked_probes")
    if ranking is None or probes is None or "run" in ranking or len(probes) < 2:
        return pd.DataFrame()
    labels = {"probe": f"mean of {len(probes)} probes", "phenomenon": POOLED, "design": BALANCED}
    rows = ranking[ranking["basis"] == BALANCED].rename(columns={"discrimination": "value"})
    rows = rows.assign(**labels, statistic="discrimination")[SUMMARY_COLUMNS].dropna(subset="n")
    rows = rows.astype({"n": int, "n_sources": int})
    return with_names(rows, card_key(record, key))


def card_notes(record: Record) -> str:
    return " ".join([CHANCE_NOTE, *_on_the_ranking(record), *_on_phenomena(record)])


def _on_the_ranking(record: Record) -> Iterator[str]:
    errors = record.suite[record.suite["expect"] == "prefer_a"]
    ranked = record.details.get("ranked_probes")
    if has_real_pairs(errors):
        yield "The system that wrote a text, and surface overlap, can decide much of these rates."
    elif BALANCED not in set(errors["design"]):
        remedy = "" if ranked is None else " The ranking uses beyond_surface instead."
        yield f"There are no balanced pairs, so surface overlap can decide these rates.{remedy}"
    elif errors["design"].nunique() > 1:
        yield "Only the balanced design ranks metrics: surface overlap decides much of the others."
    if ranked is not None and record.manifest.get("yields"):
        yield "In our test, the order of metrics on planted errors did not predict it on real ones."
    counted = set() if ranked is None else set(ranked["probe"])
    left = [probe for probe in errors["probe"].unique() if probe not in counted]
    if left and (counted or BALANCED in set(errors["design"])):
        pairs = "balanced pairs" if BALANCED in set(errors["design"]) else "pairs on each side"
        yield (
            f"Not in the ranking, which needs {FEWEST_ITEMS} {pairs} from "
            f"{FEWEST_SENTENCES} sentences for every score: {_printed_labels(left)}."
        )


def _on_phenomena(record: Record) -> Iterator[str]:
    yields, suite = record.manifest.get("yields", {}), record.suite
    unbalanced = {probe: own["unbalanced"] for probe, own in yields.items()}
    if listed := _by_probe(unbalanced):
        yield f"Could not be balanced: {listed}."
    marked = suite[suite["ungrammatical"].fillna(False) & (suite["expect"] == "prefer_a")]
    ill_formed = {str(p): list(own.unique()) for p, own in marked.groupby("probe")["phenomenon"]}
    if listed := _by_probe(ill_formed):
        yield f"Ungrammatical on purpose: {listed}."


def _by_probe(phenomena: dict[str, list[str]]) -> str:
    parts = (f"{printed_label(p)} ({_printed_labels(own)})" for p, own in phenomena.items() if own)
    return "; ".join(parts)


def _printed_labels(labels: list[str]) -> str:
    return ", ".join(map(printed_label, labels))
