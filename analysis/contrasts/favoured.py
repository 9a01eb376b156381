"""The groups that a score favours by more than noise or spelling would explain."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from rapidfuzz.distance import Levenshtein

from metricprobe.analysis.contrasts.measures import bias_measures
from metricprobe.analysis.items import score_grid
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.labels.selection import FEWEST_SENTENCES, statistic_rows
from metricprobe.analysis.labels.typography import named_or_counted
from metricprobe.analysis.stats.resampling import Floats
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.frames import GAP_MARGINS, SCORER, Record, frame_of
from metricprobe.core.text import edit_similarity, folded_words

ATTRIBUTE = ["probe", "design", "attribute"]
GROUP_PAIR = [*ATTRIBUTE, "group_a", "group_b"]
_MOST_EXPLAINED = 0.5
"""A gap counts only if spelling alone gives less than this share of it."""


def group_gaps(record: Record) -> pd.DataFrame:
    """The signed gap of each pair of groups, and whether it has the sentences to be tested."""
    if (bias := record.details.get("bias")) is None:
        return frame_of([], [*SCORER, *GROUP_PAIR, "is_tested"])
    rows = statistic_rows(leading_scores(bias), "signed_gap").query("by == 'groups'")
    rows = rows.drop_duplicates([*SCORER, *GROUP_PAIR])  # combined runs may share a score
    return rows.assign(is_tested=rows["n_sources"] >= FEWEST_SENTENCES)


def attributes(gaps: pd.DataFrame, *, tested: bool) -> str:
    """Those of `group_gaps` with a pair of groups that could be tested, or those with none."""
    is_tested = gaps.groupby("attribute")["is_tested"].any()
    names = list(is_tested.index[is_tested == tested])
    return named_or_counted(names, len(names), "attributes")


def favoured_groups(record: Record) -> pd.DataFrame:
    """For each score and probe, the surest gap whose whole interval is beyond both baselines."""
    rows = group_gaps(record)
    rows = rows[rows["is_tested"].astype(bool)]
    if rows.empty or (rows := rows[clear_of(rows, 0) != 0]).empty:
        return rows
    floors = statistic_rows(record.details["bias"], "noise_floor").query("by == 'attribute'")
    floors = floors[[*SCORER, *ATTRIBUTE]].assign(noise_floor=floors["value"])
    rows = rows.merge(floors.drop_duplicates([*SCORER, *ATTRIBUTE]), how="left")
    sign = np.sign(rows[["value"]].to_numpy())
    surface = pd.DataFrame(sign * _spelling_gaps(record, rows)).max(axis=1)
    least = rows[["ci_low", "ci_high"]].abs().min(axis=1)
    is_explained = (rows["noise_floor"] >= least) | (surface >= least)
    is_explained |= surface >= _MOST_EXPLAINED * rows["value"].abs()
    rows = rows.assign(least=least, surface_baseline=surface * sign[:, 0])[~is_explained]
    return rows.sort_values("least", ascending=False).drop_duplicates([*SCORER, "probe"])


def towards_favoured(row: Mapping[Any, Any]) -> dict[Any, Any]:
    """A row of `favoured_groups` with the favoured group as `group_a`, and so a positive gap."""
    sign = 1 if row["value"] > 0 else -1
    low, high = sorted(sign * row[bound] for bound in ("ci_low", "ci_high"))
    favoured, other = (row[f"group_{side}"] for side in "ab"[::sign])
    return {
        **row,
        **{"group_a": favoured, "group_b": other},
        **{"value": sign * row["value"], "ci_low": low, "ci_high": high},
        "surface_baseline": max(0, sign * row["surface_baseline"]),
    }


def _spelling_gaps(record: Record, rows: pd.DataFrame) -> Floats:
    """For each row, the signed gaps of scores that know only characters or words."""
    grid = score_grid(record)
    wanted = pd.MultiIndex.from_frame(grid.items[ATTRIBUTE]).isin(
        pd.MultiIndex.from_frame(rows[ATTRIBUTE])
    )
    swaps = grid.items[wanted & (grid.items["role"] == "swap")].reset_index(drop=True)
    a, b = (_spelling_scores(swaps, side) for side in "ab")
    never = np.zeros(a.shape, bool)
    unused: dict[str, Any] = dict.fromkeys(GAP_MARGINS, np.full(a.shape, np.nan))
    spelt = replace(grid, items=swaps, a=a, b=b, empty=never, withheld=never, **unused)
    gaps = pd.DataFrame(bias_measures(spelt)["signed_gap"].values)
    means = gaps.groupby([swaps[name] for name in GROUP_PAIR]).mean()
    return means.reindex(pd.MultiIndex.from_frame(rows[GROUP_PAIR])).to_numpy(float)


def _spelling_scores(swaps: pd.DataFrame, side: str) -> Floats:
    from sacrebleu.metrics import CHRF

    chrf = CHRF()
    measures: list[Callable[[str, list[str]], float]] = [
        edit_similarity,
        _word_similarity,
        lambda text, references: chrf.sentence_score(text, references).score,
    ]
    texts = zip(swaps[side], swaps[f"references_{side}"], swaps[f"source_{side}"], strict=True)
    return np.array(
        [[own(text, list(given) or [source]) for own in measures] for text, given, source in texts]
    )


def _word_similarity(text: str, references: list[str]) -> float:
    words = folded_words(text)
    return max(Levenshtein.normalized_similarity(words, folded_words(own)) for own in references)
