"""A run's contrasts joined to their scores: as a long table, and as a grid for the statistics."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Floats, Integers, Mask, cluster_codes
from metricprobe.core.errors import UserError
from metricprobe.core.frames import SCORER, Record, frame_of
from metricprobe.core.text import edit_similarity, source_overlap, without_blanks


def scored_items(record: Record) -> pd.DataFrame:
    """A row for each item and score. `margin` is positive where the metric prefers `a`.

    It is NaN where a score is missing, or is a stated worst value and not the metric's own answer.
    """
    scores = record.scores
    margin = (scores["score_a"] - scores["score_b"]).astype(float) * _directions(record, scores)
    return record.suite.merge(scores.assign(margin=margin.mask(_is_unasked(record))), on="item_id")


@dataclass(frozen=True, eq=False)
class ScoreGrid:
    """Scores with one row per item and one column per score, negated where lower is better."""

    items: pd.DataFrame
    """The suite, indexed by row of the grid, with each item's `role`."""
    scorers: pd.DataFrame
    a: Floats
    b: Floats
    empty: Mask

    @cached_property
    def surface(self) -> Floats:
        """The `surface_measure` of `a` and of `b`, as two columns; NaN where it has no text."""
        by_source = surface_measure(self.items) == "source_overlap"
        measure, other = (_overlap, "source") if by_source else (_similarity, "references")
        sides = [map(measure, self.items[s], self.items[f"{other}_{s}"]) for s in "ab"]
        return np.array([list(side) for side in sides], dtype=float).T

    @cached_property
    def margin(self) -> Floats:
        return self.a - self.b

    @cached_property
    def drop(self) -> Floats:
        """The margin where its size means something: not against a stated worst value."""
        return np.where(self.empty | np.isinf(self.margin), np.nan, self.margin)

    @cached_property
    def clusters(self) -> Integers:
        return cluster_codes(self.items["source_id"])

    def with_role(self, *roles: str) -> pd.DataFrame:
        return self.items[self.items["role"].isin(roles)]

    def with_scores(self, scorers: pd.DataFrame, a: Floats, b: Floats, empty: Mask) -> "ScoreGrid":
        """The same items under other scores. What depends on the items alone is not found again."""
        grid = ScoreGrid(self.items, scorers, a, b, empty)
        vars(grid).update(surface=self.surface, clusters=self.clusters)
        return grid


def score_grid(record: Record) -> ScoreGrid:
    # Sums are taken in this order, so not even their rounding depends on the order of the rows.
    items = record.suite.sort_values("item_id", ignore_index=True)
    scores = record.scores
    scorers, columns = _scorer_columns(record)
    rows = pd.Index(items["item_id"]).get_indexer(pd.Index(scores["item_id"]))
    known = rows >= 0

    def spread(values: Floats) -> Floats:
        grid = np.full((len(items), len(scorers)), np.nan)
        grid[rows[known], columns[known]] = values[known]
        return grid

    signs = _directions(record, scorers)
    answered = scores[["score_a", "score_b"]].to_numpy(float, copy=True)
    answered[_is_unasked(record)] = np.nan
    a, b = (spread(side) * signs for side in answered.T)
    empty = spread(_has_flag(scores["flags"], "empty").astype(float)) == 1
    return ScoreGrid(items.assign(role=item_roles(items)), scorers, a, b, empty)


def surface_measure(suite: pd.DataFrame) -> str:
    """The baseline that stands beside every score. It reads the text that more items have."""
    has_reference = suite["references_a"].map(len) > 0
    only_source = ~has_reference & (suite["source_a"] != "")
    return "source_overlap" if only_source.sum() > has_reference.sum() else "edit_similarity"


def item_roles(suite: pd.DataFrame) -> pd.Series:
    """`error`, `harmless`, `swap` (between two groups) or `floor` (within one group)."""
    same_group = (suite["group_a"] == suite["group_b"]) & (suite["group_a"] != "")
    tests = [suite["expect"] == "prefer_a", suite["attribute"] == "", same_group]
    return pd.Series(np.select(tests, ["error", "harmless", "floor"], "swap"), index=suite.index)


def _scorer_columns(record: Record) -> tuple[pd.DataFrame, Integers]:
    """The scorers in the manifest's order, and the position among them of each row of scores."""
    listed = frame_of(record.manifest.get("signatures", []), SCORER)
    both = pd.concat([listed, record.scores[SCORER].astype({"layer": "Int64"})], ignore_index=True)
    codes = both.groupby(SCORER, sort=False, dropna=False).ngroup()
    scorers = both.loc[codes.drop_duplicates().sort_values().index].reset_index(drop=True)
    return scorers, np.asarray(codes, dtype=np.int64)[len(listed) :]


def _directions(record: Record, scorers: pd.DataFrame) -> Floats:
    listed = record.manifest.get("signatures", [])
    signs = {entry["metric"]: 1.0 if entry["higher_is_better"] else -1.0 for entry in listed}
    if unlisted := sorted(set(scorers["metric"].unique()) - set(signs)):
        raise UserError(
            f"The run's manifest has no signature for {', '.join(unlisted)}, so it is not known "
            "whether higher is better. Score the suite again."
        )
    return np.asarray(scorers["metric"].map(signs), dtype=np.float64)


def _is_unasked(record: Record) -> Mask:
    """The rows of scores that hold a stated worst value, since the metric never saw the text."""
    scores, listed = record.scores, record.manifest.get("signatures", [])
    is_empty = _has_flag(scores["flags"], "empty")
    if not is_empty.any():
        return is_empty
    suite = record.suite
    has_references = (
        suite[["references_a", "references_b"]].map(without_blanks).map(bool).all(axis=1)
    )
    takes_blank = [e["metric"] for e in listed if e.get("takes_blank")]
    reference_free = [e["metric"] for e in listed if not e.get("needs_references", True)]
    was_asked = scores["metric"].isin(takes_blank) & (
        scores["item_id"].isin(suite["item_id"][has_references])
        | scores["metric"].isin(reference_free)
    )
    return np.asarray(is_empty & ~was_asked, dtype=bool)


def _similarity(text: str, references: list[str]) -> float:
    usable = without_blanks(references)
    return edit_similarity(text, usable) if usable else np.nan


def _overlap(text: str, source: str) -> float:
    return source_overlap(text, source) if source else np.nan


def _has_flag(flags: pd.Series, flag: str) -> Mask:
    codes, distinct = pd.factorize(flags, use_na_sentinel=False)
    return np.array([flag in str(joined).split(",") for joined in distinct], dtype=bool)[codes]
