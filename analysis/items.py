"""A run's contrasts joined to their scores: as a long table, and as a grid for the statistics."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Floats, Integers, Mask, Resampling, cluster_codes
from metricprobe.core.errors import UserError
from metricprobe.core.frames import GAP_MARGINS, SCORER, Record, frame_of, item_roles
from metricprobe.core.metric import NO_REFERENCE, NO_RIVAL, NO_SOURCE
from metricprobe.core.text import edit_similarity, source_overlap, without_blanks


def scored_items(record: Record, columns: list[str] | None = None) -> pd.DataFrame:
    """A row for each item and score, with `margin`, `outcome` and `is_withheld` as in the grid.

    `columns` are those of the suite that are wanted; by default all.
    """
    grid, scores = score_grid(record), record.scores
    rows = pd.Index(grid.items["item_id"]).get_indexer(pd.Index(scores["item_id"]))
    at = rows[rows >= 0], _scorer_columns(record)[1][rows >= 0]
    judged = {"margin": grid.margin, "outcome": grid.outcome, "is_withheld": grid.withheld}
    scores = scores[rows >= 0].assign(**{name: cells[at] for name, cells in judged.items()})
    return (record.suite[columns] if columns else record.suite).merge(scores, on="item_id")


@dataclass(frozen=True, eq=False, kw_only=True)
class ScoreGrid:
    """Scores with one row per item and one column per score, negated where lower is better.

    A score is NaN where it is missing, or is a stated worst value and not the metric's own answer.
    """

    items: pd.DataFrame
    """The suite, indexed by row of the grid, with each item's `role`."""
    clusters: Integers
    resampling: Resampling
    scorers: pd.DataFrame
    a: Floats
    b: Floats
    is_scored: Mask
    """False where combined runs gave an item to other metrics only."""
    empty: Mask
    withheld: Mask
    """Where the metric had all the texts that it needs, and still gave no score."""
    swap_margin: Floats
    error_margin: Floats

    @cached_property
    def surface(self) -> Floats:
        """The `surface_measure` of `a` and of `b`, as two columns; NaN where it has no text."""
        return surface_scores(self.items, surface_measure(self.items))

    @cached_property
    def margin(self) -> Floats:
        return self.a - self.b

    @cached_property
    def tolerance(self) -> Floats:
        """For each score, the largest margin that is a tie."""
        return np.array([self.resampling.tolerance(own) for own in np.vstack([self.a, self.b]).T])

    @cached_property
    def verdict(self) -> Floats:
        """1 where the metric prefers `a`, -1 where it prefers `b`, 0 for a tie, or else NaN."""
        return np.where(np.abs(self.margin) <= self.tolerance, 0, np.sign(self.margin))

    @cached_property
    def outcome(self) -> Floats:
        """The verdict, with a withheld one as a tie, so that a metric cannot skip hard pairs."""
        return np.where(self.withheld, 0, self.verdict)

    @cached_property
    def drop(self) -> Floats:
        """The margin where its size means something: not against a stated worst value."""
        return np.where(self.empty | np.isinf(self.margin), np.nan, self.margin)

    def with_role(self, *roles: str) -> pd.DataFrame:
        return self.items[self.items["role"].isin(roles)]


def score_grid(record: Record) -> ScoreGrid:
    # Sums are taken in this order, so not even their rounding depends on the order of the rows.
    items = record.suite.sort_values("item_id", ignore_index=True)
    scores = record.scores
    scorers, columns = _scorer_columns(record)
    rows = pd.Index(items["item_id"]).get_indexer(pd.Index(scores["item_id"]))
    known = rows >= 0

    def spread(values: Floats | Mask) -> Floats:
        grid = np.full((len(items), len(scorers)), np.nan)
        grid[rows[known], columns[known]] = values[known]
        return grid

    signs = _directions(record, scorers)
    values = scores.reindex(columns=["score_a", "score_b", *GAP_MARGINS]).to_numpy(float, copy=True)
    lacks_text = _has_flag(scores["flags"], NO_REFERENCE, NO_SOURCE, NO_RIVAL)
    is_withheld = np.isnan(values[:, :2]).any(axis=1) & ~lacks_text
    values[_is_unasked(record)] = np.nan
    a, b, swap_margin, error_margin = (spread(own) * signs for own in values.T)
    return ScoreGrid(
        items=items.assign(role=item_roles(items)),
        clusters=cluster_codes(items["source_id"]),
        resampling=Resampling.of(record.manifest["config"]),
        scorers=scorers,
        a=a,
        b=b,
        is_scored=spread(known) == 1,
        empty=spread(_has_flag(scores["flags"], "empty")) == 1,
        withheld=spread(is_withheld) == 1,
        swap_margin=swap_margin,
        error_margin=error_margin,
    )


def surface_scores(pairs: pd.DataFrame, name: str) -> Floats:
    """A `surface_measure` of each pair's `a` and `b`, as two columns."""
    by_source = name == "source_overlap"
    measure, other = (_overlap, "source") if by_source else (_similarity, "references")
    sides = [map(measure, pairs[side], pairs[f"{other}_{side}"]) for side in "ab"]
    return np.array([list(side) for side in sides], dtype=float).T


def surface_measure(suite: pd.DataFrame) -> str:
    """The baseline that stands beside every score. It reads the text that more items have."""
    has_reference = suite["references_a"].map(len) > 0
    only_source = ~has_reference & (suite["source_a"] != "")
    return "source_overlap" if only_source.sum() > has_reference.sum() else "edit_similarity"


def _scorer_columns(record: Record) -> tuple[pd.DataFrame, Integers]:
    """The scorers in the manifest's order, and the position among them of each row of scores."""
    listed = frame_of(record.manifest["signatures"], SCORER)
    both = pd.concat([listed, record.scores[SCORER].astype({"layer": "Int64"})], ignore_index=True)
    codes = both.groupby(SCORER, sort=False, dropna=False).ngroup()
    scorers = both.loc[codes.drop_duplicates().sort_values().index].reset_index(drop=True)
    return scorers, np.asarray(codes, dtype=np.int64)[len(listed) :]


def _directions(record: Record, scorers: pd.DataFrame) -> Floats:
    listed = record.manifest["signatures"]
    signs = {entry["metric"]: 1.0 if entry["higher_is_better"] else -1.0 for entry in listed}
    if unlisted := sorted(set(scorers["metric"].unique()) - set(signs)):
        raise UserError(
            f"The run's manifest has no signature for {', '.join(unlisted)}, so it is not known "
            "whether higher is better. Score the suite again."
        )
    return np.asarray(scorers["metric"].map(signs), dtype=np.float64)


def _is_unasked(record: Record) -> Mask:
    """The rows of scores that hold a stated worst value, since the metric never saw the text."""
    scores, listed = record.scores, record.manifest["signatures"]
    is_empty = _has_flag(scores["flags"], "empty")
    if not is_empty.any():
        return is_empty
    suite = record.suite
    has_references = (
        suite[["references_a", "references_b"]].map(without_blanks).map(bool).all(axis=1)
    )
    takes_blank = [e["metric"] for e in listed if e["takes_blank"]]
    reference_free = [e["metric"] for e in listed if not e["needs_references"]]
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


def _has_flag(flags: pd.Series, *wanted: str) -> Mask:
    codes, distinct = pd.factorize(flags, use_na_sentinel=False)
    has_one = [not set(wanted).isdisjoint(str(joined).split(",")) for joined in distinct]
    return np.array(has_one, dtype=bool)[codes]
