"""A user's function as a metric."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from metricprobe.core import user_code
from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.io.store import Store
from metricprobe.metrics._user.arguments import Binding
from metricprobe.metrics._user.base import NO_SCORE, ExternalMetric
from metricprobe.metrics._user.returned import UNNAMED, Row, rows_of

_SCORE_NAMES = Store("score_names")
"""The cache of scores holds values alone, in the order of these names."""


@dataclass(frozen=True, kw_only=True)
class FunctionMetric(ExternalMetric):
    function: Callable[..., object]
    definition: Any
    """The user's code, into which errors point."""
    binding: Binding
    code: str
    version: str | None = None
    is_fully_hashed: bool = True
    reference_lists: bool = False
    """Whether it gets each item's references as a list, and not one at a time."""
    higher_is_better: bool | Mapping[str, bool] | None = None  # type: ignore[assignment]
    """For all its scores, or by the keys under which it returns them."""
    needs_references: bool = True  # type: ignore[misc]  # each function has its own
    needs_source: bool = False  # type: ignore[misc]
    keys: list[str] = field(default_factory=list, compare=False)
    """The names of its scores, which only its first answer shows."""

    def config_key(self, option: str) -> str:
        return f"{self.name}.{option}"

    @property
    def settings(self) -> dict[str, object]:
        references = "lists" if self.reference_lists else "strings"
        return {
            "version": self.version,
            "code": self.code,
            "refs": references if self.reads_references else None,
            **self.blank_settings,
        }

    @property
    def outputs(self) -> tuple[Output, ...]:
        return tuple(self.output(self._score_name(key)) for key in self.keys or [UNNAMED])

    @property
    def reads_references(self) -> bool:
        return "references" in self.binding.roles

    @property
    def takes_one_reference(self) -> bool:
        return self.reads_references and not self.reference_lists

    def direction_of(self, name: str) -> bool | None:
        if not isinstance(self.higher_is_better, Mapping):
            return self.higher_is_better
        return {self._score_name(k): v for k, v in self.higher_is_better.items()}.get(name)

    def direction_remedy(self, output: Output) -> str:
        if len(self.keys) < 2:
            return super().direction_remedy(output)
        pairs = zip(self.keys, self.outputs, strict=True)
        directions = {key: own.higher_is_better != (own == output) for key, own in pairs}
        return f"State each score's direction, as in {self.name}.higher_is_better={directions}."

    @property
    def cacheable(self) -> bool:
        return self.version is not None and self.is_fully_hashed

    @property
    def origin(self) -> str:
        return user_code.describe(self.name, self.definition)

    def fit(self, references: Sequence[tuple[str, ...]]) -> "FunctionMetric":
        if self.cacheable and (names := _SCORE_NAMES.read(digest(self.signature, 32))):
            self.keys[:] = json.loads(names)
        return self

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        return self._results(self._rows(segments))

    @classmethod
    def stream(
        cls, metrics: Sequence[Metric], chunks: Sequence[Sequence[Segment]]
    ) -> Iterator[list[Sequence[Result]]]:
        """Chunks without any score wait until it is known how many scores are missing."""
        (metric,) = cast(Sequence[FunctionMetric], metrics)
        waiting = []
        for chunk in chunks:
            waiting.append(metric._rows(chunk))
            if metric.keys or chunk is chunks[-1]:
                yield from ([metric._results(rows)] for rows in waiting)
                waiting = []

    def _score_name(self, key: str) -> str:
        return self.name if key in (UNNAMED, self.name) else f"{self.name}_{key}"

    def _rows(self, segments: Sequence[Segment]) -> list[Row]:
        texts = self._texts(segments)
        with user_code.locating_errors(self.name, self.definition):
            returned = user_code.exhausted(self.binding.call(self.function, texts))
            rows = rows_of(returned, self.origin)
        if not self.keys:
            self.keys.extend(next(filter(None, rows), {}))
            if self.cacheable and self.keys not in ([], [UNNAMED]):
                _SCORE_NAMES.keep(digest(self.signature, 32), json.dumps(self.keys).encode())
        return rows

    def _results(self, rows: Sequence[Row]) -> Sequence[Result]:
        results = []
        for row in rows:
            if any(value is None for value in row.values()) or not row:
                results.append(Result.missing(self, NO_SCORE))
            elif set(row) == set(self.keys):
                results.append(Result(tuple(row[key] for key in self.keys)))
            else:
                raise UserError(
                    f"{self.origin} named its scores {self.keys} and then {list(row)}. "
                    "Return the same scores for every candidate."
                )
        return results

    def _texts(self, segments: Sequence[Segment]) -> dict[str, object]:
        return {
            "candidates": [segment.candidate for segment in segments],
            "references": [self._references(segment) for segment in segments],
            "sources": [segment.source for segment in segments],
        }

    def _references(self, segment: Segment) -> str | list[str] | None:
        if self.reference_lists:
            return list(segment.references)
        return next(iter(segment.references), None)
