"""Which metric to use. `rows` are a recommendation's rows in their order, each with its `score`."""

from collections.abc import Iterator, Sequence

import pandas as pd

from metricprobe.analysis.labels.choice import measure, recommendations
from metricprobe.analysis.labels.naming import with_names
from metricprobe.analysis.labels.selection import FEWEST_SENTENCES
from metricprobe.analysis.labels.typography import counted, in_a_list, named_or_counted
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import Row, corrected_p, joined, with_interval
from metricprobe.analysis.results.selections import titled
from metricprobe.analysis.systems.recommendation import AT_CHANCE, ONLY_SYSTEM
from metricprobe.core.frames import SCORER

_MOST_NAMED, _MOST_RIVALS, _MOST_SPOTS, _MOST_GROWTH = 6, 4, 3, 100
_OTHER_MEASURES = {
    "major": "on major errors",
    "kendall": "by Kendall's τ",
    "best_of_n": "in best-of-n",
}
_CAVEAT = "The recommendation holds for these systems, texts and ratings."


def recommendation_claims(verdicts: pd.DataFrame, view: View) -> Iterator[Claim]:
    """The verdict, and then what speaks for or against it."""
    signs = view.record.manifest.get("human_signs", {})
    for run, rows in recommendations(verdicts, view.every_score):
        if "best" not in set(rows["verdict"]):
            yield Claim(statement=titled(run, joined(*_undecided(rows))), evidence=_size(rows))
            continue
        chosen: list[Row] = list(rows[rows["verdict"] != "worse"].to_dict("records"))
        best, *equals = chosen
        yield Claim(
            statement=titled(run, joined(*_on_the_best(best, equals, rows), *_on_cost(chosen))),
            evidence=joined(_size(rows), _on_rivals(best, rows)),
            caveat=_CAVEAT,
            winners=tuple(row["score"] for row in chosen),
        )
        sign = signs.get(rows["dimension"].iloc[0], 1)
        spots = of_run(view, "weak_spots", run) if "discrimination" in rows else None
        remarks = [
            joined(*_on_other_evidence(best, rows, sign), *_on_reservations(best, equals)),
            joined(*_on_weak_spots(best, spots, view.every_score)),
        ]
        yield from (Claim(statement=titled(run, said)) for said in remarks if said)


def of_run(view: View, name: str, run: str) -> pd.DataFrame | None:
    rows = view.record.details.get(name)
    return rows[rows["run"] == run] if rows is not None and run else rows


def _figure(row: Row) -> str:
    return with_interval(row, 3) if row["basis"] == "kendall" else with_interval(row, percent=True)


def _size(rows: pd.DataFrame) -> str:
    first = rows.iloc[0]
    if pd.isna(first["value"]):
        return ""
    items = counted(int(first["n"]), "output" if first["basis"] == "kendall" else "pair")
    return (
        f"This rests on {items} from {first['n_sources']:,.0f} of the "
        f"{counted(int(first['rated_segments']), 'rated segment')}."
    )


def _on_rivals(best: Row, rows: pd.DataFrame) -> str:
    others = rows[rows["score"] != best["score"]].dropna(subset="value")
    nearest = others.nlargest(_MOST_RIVALS, "value").to_dict("records")
    said = [f"{row['score']} has {_figure(row)} ({corrected_p(row['p_holm'])})" for row in nearest]
    which = (
        f"the {len(said)} highest of the {len(others)} others" if len(said) < len(others) else ""
    )
    opening = f"Against {best['score']}" + (f", of {which}" if which else "")
    return f"{opening}, {in_a_list(said)}." if said else ""


def _names(rows: Sequence[Row]) -> str:
    return named_or_counted([row["score"] for row in rows], _MOST_NAMED, "other scores")


def _more(row: Row) -> str:
    if row["more_segments"] > _MOST_GROWTH * row["rated_segments"]:
        return f"over {_MOST_GROWTH} times as many rated segments"
    return f"roughly {counted(int(_rounded(row['more_segments'])), 'more rated segment')}"


def _rounded(value: float) -> float:
    return float(f"{value:.2g}")


def _undecided(rows: pd.DataFrame) -> Iterator[str]:
    metrics = rows[~rows["is_baseline"]]
    yield "The data cannot decide, and no metric is recommended."
    if metrics.empty:
        yield "The run has only baselines."
    elif metrics["value"].isna().all():
        yield (
            "Too few ratings go against the order of the systems, or differ within one, to tell "
            "reading a text from knowing who wrote it."
        )
    else:
        first = metrics.to_dict("records")[0]
        subject = f"The highest, {first['score']}," if len(metrics) > 1 else first["score"]
        reason = f"which is {first['reason']}"
        if first["n_sources"] < FEWEST_SENTENCES:
            reason = f"from fewer than the {FEWEST_SENTENCES} segments that a test needs"
        yield f"{subject} has {_figure(first)} in {measure(rows)}, {reason}."
        if pd.notna(first["more_segments"]):
            yield f"If its lead over chance is real, {_more(first)} would show it."


def _on_the_best(best: Row, equals: list[Row], rows: pd.DataFrame) -> Iterator[str]:
    others = rows[rows["verdict"] == "worse"]
    open_ = others[~others["is_lower"]]
    if (~rows["is_baseline"]).sum() == 1:
        claim = f"{best['score']}, the only metric, is above chance"
    elif any(row["value"] == best["value"] for row in equals):
        claim = f"{best['score']} ties for first and is recommended"
    elif equals or not open_[~open_["is_baseline"]].empty:
        claim = f"{best['score']} is recommended"
    else:
        claim = f"{best['score']} is the best"
    yield f"{claim}, with {_figure(best)} in {measure(rows)}."
    if equals:
        verb = "is" if len(equals) == 1 else "are"
        yield f"So {verb} {_names(equals)}, which cannot be told from it."
        for rival in [row for row in equals if pd.notna(row["more_segments"])][:1]:
            gap = "the gap" if len(equals) == 1 else f"its lead over {rival['score']}"
            yield f"If {gap} is real, showing it would take {_more(rival)}."
    elif open_.empty and len(others):
        yield "Every other score is clearly lower."
    for reason in (AT_CHANCE, ONLY_SYSTEM):
        if doubtful := open_[open_["reason"] == reason].to_dict("records"):
            verb = "is" if len(doubtful) == 1 else "are"
            yield f"{_names(doubtful)} {verb} not clearly lower, but also {reason}."
    if baselines := open_[open_["is_baseline"]].to_dict("records"):
        names = named_or_counted([row["score"] for row in baselines], len(baselines), "")
        kind = "baseline" if len(baselines) == 1 else "baselines"
        yield f"{best['score']} is not clearly above the {kind} {names}."


def _on_cost(chosen: list[Row]) -> Iterator[str]:
    timed = [row for row in chosen if pd.notna(row["seconds_per_1000"])]
    if not timed:
        yield "The recommended scores were computed elsewhere, so their cost is unknown."
        return
    cheapest = min(timed, key=lambda row: row["seconds_per_1000"])
    cost = f"{_rounded(cheapest['seconds_per_1000']):,g} s for 1,000 texts"
    if len(chosen) == 1:
        yield f"{cheapest['score']} takes {cost}."
    else:
        which = "metric" if len(timed) == len(chosen) else "metric that was timed here"
        yield f"The cheapest recommended {which} is {cheapest['score']}, at {cost}."


def _on_other_evidence(best: Row, rows: pd.DataFrame, human_sign: int) -> Iterator[str]:
    """Who has the highest value of each other measure. These leads are not tested."""
    metrics, led = rows[~rows["is_baseline"]].set_index("score"), dict[str, list[str]]()
    for name, words in _OTHER_MEASURES.items():
        if name in metrics and len(metrics) > 1 and metrics[name].notna().any():
            # Of equal values this gives the first, which is the best's if it has one of them.
            leader = (metrics[name] * (human_sign if name == "best_of_n" else 1)).idxmax()
            led.setdefault(str(leader), []).append(words)
    for leader, measures in sorted(led.items(), key=lambda own: own[0] != best["score"]):
        subject = f"{leader} also" if leader == best["score"] else leader
        yield f"{subject} has the best value {in_a_list(measures)}."


def _on_reservations(best: Row, equals: list[Row]) -> Iterator[str]:
    """Where another measure does tell the best from those that are as good."""
    said = []
    for name, words in _OTHER_MEASURES.items():
        if lower := [row for row in equals if row.get(f"{name}_is_lower") is True]:
            who = "all of them" if len(lower) == len(equals) > 1 else _names(lower)
            said.append(f"{who} {words}")
    if said:
        yield f"Of the other recommended ones, {best['score']} clearly beats {', and '.join(said)}."


def _on_weak_spots(best: Row, spots: pd.DataFrame | None, key: pd.DataFrame) -> Iterator[str]:
    if spots is None:
        return
    if spots.empty:
        yield (
            f"In no category with enough pairs is {best['score']} clearly below its own average "
            "or another metric."
        )
        return
    rivals = spots[[f"rival_{name}" for name in SCORER]].set_axis(SCORER, axis="columns")
    names = with_names(rivals.reset_index(names="row").dropna(subset="metric"), key)
    shown = spots.assign(rival=names.set_index("row")["score"]).head(_MOST_SPOTS)
    named = list(map(_spot, shown.to_dict("records")))
    named += [f"{len(spots) - len(shown)} more"] if len(spots) > len(shown) else []
    average = f"{spots['average'].iloc[0]:.0%} on all real pairs"
    yield f"Against its {average}, {best['score']} is weak on {in_a_list(named)}."


def _spot(row: Row) -> str:
    rival = ""
    if isinstance(row["rival"], str):
        rival = f", where {row['rival']} has {row['rival_value']:.0%}"
    share = "under 1%" if row["penalty_share"] < 0.01 else f"{row['penalty_share']:.0%}"
    return f"{row['category']} ({row['value']:.0%}{rival}; {share} of the penalty)"
