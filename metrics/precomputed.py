"""Scores computed elsewhere, matched to segments by their texts.

The table is the `segments.jsonl` of `task=generate` with a `score` column added, in any format that
we read and any order. A `reference` or `source` column that it lacks is left out of the match.
"""

import hashlib
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import mean
from typing import ClassVar

from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import Result
from metricprobe.core.types import Segment
from metricprobe.io.columns import references_of
from metricprobe.io.tables.decoding import read_bytes, tidy
from metricprobe.io.tables.reader import TextTable, read_table
from metricprobe.metrics._user.base import ExternalMetric

# A model's scores for one segment differ a little between batches, machines and precisions.
# In WMT23's released scores, they differ by up to 2.2% of the metric's range.
_SHARE_OF_RANGE = 0.05
_SHARE_OF_SCORE = 0.005


@dataclass(frozen=True, kw_only=True)
class Precomputed(ExternalMetric):
    name: str = "precomputed"
    path: str | None = None
    column: str = "score"

    needs_references: ClassVar[bool] = False
    chunk_size: ClassVar[int] = 10**9  # so that an error counts all that is missing

    @property
    def settings(self) -> dict[str, object]:
        return {"version": 2, "file": self._file_hash, "column": self.column, **self.blank_settings}

    @property
    def cacheable(self) -> bool:
        return False  # the table is as quick as the cache

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        if not self._index.has_references and any(segment.references for segment in segments):
            notice(f"{self.path} has no references, so {self.name} is matched without them.")
        found = [self._index.find(segment) for segment in segments]
        self._refuse(
            [segment for segment, scores in zip(segments, found, strict=True) if not scores],
            f"of {len(segments):,} segments have no score",
            "Score the segments.jsonl that task=generate writes with the same settings.",
        )
        self._refuse(
            [
                segment
                for segment, scores in zip(segments, found, strict=True)
                if self._index.conflict(scores)
            ],
            f"of {len(segments):,} segments have conflicting scores",
            "Keep one row for each, with all its references and its source.",
        )
        return [Result((mean(scores),)) for scores in found]

    def _refuse(self, segments: list[Segment], fault: str, remedy: str) -> None:
        if segments:
            raise UserError(
                f"{self.name}: {len(segments):,} {fault} in {self.path}, "
                f"such as {segments[0].candidate[:60]!r}. {remedy}"
            )

    @property
    def _path(self) -> Path:
        if not self.path:
            raise UserError(f"{self.name} needs a table: set metrics.precomputed.path=FILE.")
        return Path(self.path).expanduser()

    @cached_property
    def _file_hash(self) -> str:
        return hashlib.sha256(read_bytes(self._path)).hexdigest()[:12]

    @cached_property
    def _index(self) -> "_Index":
        columns = {"score": self.column}
        return _Index(
            read_table(self._path, required=["candidate", "score"], columns=columns, verbatim=True)
        )


class _Index:
    """Finds the very texts, or else those that differ only in Unicode form and outer spaces."""

    def __init__(self, table: TextTable) -> None:
        self.has_references = "reference" in table and any(map(any, table.lists("reference")))
        self._has_sources = any(table.get("source"))
        self._exact: dict[Segment, list[float]] = defaultdict(list)
        self._loose: dict[Segment, list[float]] = defaultdict(list)
        references = references_of(table, "candidate") if self.has_references else [()] * len(table)
        segments = map(Segment, table["candidate"], references, table.get("source"))
        scores = table.numbers("score")
        given = [score for score in scores if score is not None]
        self._noise = _SHARE_OF_RANGE * (max(given, default=0) - min(given, default=0))
        for segment, score in zip(segments, scores, strict=True):
            if score is not None:
                self._exact[segment].append(score)
                self._loose[_tidied(segment)].append(score)

    def find(self, segment: Segment) -> list[float]:
        key = Segment(
            segment.candidate,
            segment.references if self.has_references else (),
            (segment.source or "") if self._has_sources else "",
        )
        return self._exact.get(key) or self._loose.get(_tidied(key), [])

    def conflict(self, scores: Sequence[float]) -> bool:
        low, high = min(scores, default=0), max(scores, default=0)
        return not math.isclose(low, high, rel_tol=_SHARE_OF_SCORE, abs_tol=self._noise)


def _tidied(segment: Segment) -> Segment:
    references = tuple(sorted(map(tidy, segment.references)))
    return Segment(tidy(segment.candidate), references, tidy(segment.source or ""))
