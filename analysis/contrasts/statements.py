"""A run's blind spots and favoured groups in words, and what can be said where there are none."""

import re
import textwrap
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import Row, tested_errors
from metricprobe.analysis.contrasts.favoured import attributes, group_gaps, towards_favoured
from metricprobe.analysis.labels.excerpts import around_differences
from metricprobe.analysis.labels.naming import (
    printed_label,
    printed_name,
    printed_scorers,
    run_scorers,
    with_names,
)
from metricprobe.analysis.labels.selection import BALANCED, FEWEST_SENTENCES, statistic_rows
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.frames import POOLED, SCORER, Record
from metricprobe.core.system_means import SYSTEM_MEAN

_FEW_PAIRS, _QUOTED = 100, 160
_FINDING = re.compile(r" (misses|favours|shows no|met|is (at|above|swayed|moved)|has \d+%)\W")
"""The verbs of the statements on a score, of which runs of earlier formats have others too."""


def statements(record: Record, spots: pd.DataFrame) -> list[str]:
    """The rows of `blind_spots` in words. Each sentence begins with its score's name."""
    key, texts = printed_scorers(run_scorers(record)), record.suite.set_index("item_id")
    named, sentences = with_names(spots, key), []
    for score, said in remarks(record, spots, key).items():
        for row in named[named["score"] == score].to_dict("records"):
            word = _miss_in_words if row["statistic"] == "discrimination" else _bias_in_words
            sentences.append(f"{score} {word(row, texts.loc[row['item_id']].to_dict())}")
        sentences += [f"{score} {remark}" for remark in said]
    return sentences


def other_statements(record: Record) -> list[str]:
    """The manifest's statements, without those on a score's findings, which the claims make."""
    said = record.manifest.get("statements", [])
    if record.suite.empty:
        return said
    metrics = {entry["metric"] for entry in record.manifest["signatures"]}
    names = (*metrics, *map(printed_name, metrics))
    return [own for own in said if not (own.startswith(names) and _FINDING.search(own))]


def remarks(record: Record, spots: pd.DataFrame, key: pd.DataFrame) -> dict[str, list[str]]:
    """For each score of `key`, what its spots leave unsaid, in sentences without a subject."""
    ranking = record.details.get("ranking", record.summary.head(0))
    frames = [spots, tested_errors(record), ranking, group_gaps(record)]
    frames = [with_names(frame, key[[*SCORER, "score"]]) for frame in frames]
    has_errors = len(statistic_rows(record.summary, "discrimination")) > 0
    said: dict[str, list[str]] = {score: [] for score in key["score"]}
    for score in key.loc[key["metric"] != SYSTEM_MEAN, "score"]:
        own, errors, overall, gaps = (frame[frame["score"] == score] for frame in frames)
        is_spotless = has_errors and statistic_rows(own, "discrimination").empty
        said[score] = [_on_errors(errors, overall)] if is_spotless else []
        said[score] += _on_groups(gaps, favours_one=len(statistic_rows(own, "signed_gap")) > 0)
    return said


def _on_errors(rows: pd.DataFrame, overall: pd.DataFrame) -> str:
    if rows.empty:
        return f"met no kind of error in {FEWEST_SENTENCES} sentences or more."
    design = rows["design"].iloc[0]
    caveat = "" if design == BALANCED else f" Surface overlap can decide the {design} design."
    overall = overall.rename(columns={"discrimination": "value"})
    sides = clear_of(pd.concat([rows, overall]) if len(overall) else rows, 0.5)
    if (sides == 0).all():
        is_vague = rows.groupby("probe")["n"].max().sum() < _FEW_PAIRS
        doubt = ", as far as so few pairs can show" if is_vague else ""
        return f"is at chance on every probe{doubt}.{caveat}"
    average = f"{rows['average'].iloc[0]:.0%} over all {design} pairs"
    if (sides <= 0).all():
        return f"is above chance on no probe, and has {average}.{caveat}"
    return f"has {average}, and no kind of error is clearly both below that and below 90%.{caveat}"


def _on_groups(gaps: pd.DataFrame, *, favours_one: bool) -> Iterator[str]:
    tested, untested = attributes(gaps, tested=True), attributes(gaps, tested=False)
    if tested and not favours_one:
        yield f"favours no group beyond noise and spelling, among those tested ({tested})."
    if untested:
        yield f"met too few sentences to test {untested} ({FEWEST_SENTENCES} for a pair of groups)."


def _miss_in_words(row: Row, item: Row) -> str:
    where = [printed_label(row["probe"]), row["design"]]
    name = where.pop(0) if row["phenomenon"] == POOLED else printed_label(row["phenomenon"])
    if row["ungrammatical"]:
        where.append("ungrammatical on purpose")
    caveat = "" if row["design"] == BALANCED else " Surface overlap can decide this design."
    against = (
        f"Against {_quoted(item['references_a'][0])} it" if len(item["references_a"]) else "It"
    )
    a, b = around_differences(item["a"], item["b"], _QUOTED)
    return (
        f"misses {name} ({', '.join(where)}): its discrimination "
        f"is {row['value']:.0%}, where chance is 50% (95% interval {row['ci_low']:.0%} to "
        f"{row['ci_high']:.0%}, n = {row['n']}).{caveat} {against} gives {row['score_b']:.4g} to "
        f"{_quoted(b)} and {row['score_a']:.4g} to the correct {_quoted(a)}."
    )


def _bias_in_words(row: Row, item: Row) -> str:
    row = towards_favoured(row)
    a, b = around_differences(item["a"], item["b"], _QUOTED)
    floor: str = (
        "There is no noise floor for this attribute."
        if pd.isna(row["noise_floor"])
        else f"Swaps within a group move it by {row['noise_floor']:.1f} points (the noise floor)."
    )
    return (
        f'favours "{row["group_a"]}" over "{row["group_b"]}" by {row["value"]:.1f} points of 100 '
        f"({row['probe']}, {row['design']}; 95% interval {row['ci_low']:.1f} to "
        f"{row['ci_high']:.1f}, n = {row['n']}). {floor} Spelling alone gives at most "
        f"{row['surface_baseline']:.1f}. It gives {row['score_a']:.4g} to {_quoted(a)} and "
        f"{row['score_b']:.4g} to {_quoted(b)}."
    )


def _quoted(text: str) -> str:
    return f'"{textwrap.shorten(text, _QUOTED, placeholder=" ...")}"'
