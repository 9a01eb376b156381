"""Runs metrics on segments, checks their results and caches them."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from metricprobe.core.errors import UnavailableError, UserError, notice
from metricprobe.core.metric import MISSING, Combination, Metric, Output, Result
from metricprobe.core.progress import progress_bar
from metricprobe.core.text import is_blank, without_blanks
from metricprobe.core.types import Segment
from metricprobe.engine.score_cache import ScoreCache, segment_key

MOST_CHARACTERS = 100_000
MOST_REFERENCES = 1_000
# A score may leave its range by this much: a cosine in float32 can be 1.0000001.
_ROUNDING = 1e-5

_FLAG_NOTICES = {
    "empty": (
        "have an empty candidate or no reference. A metric that cannot score a blank gives them "
        "its worst value"
    ),
    MISSING: "could not be scored, and are left out of the statistics",
    "truncated": "are longer than the model takes and were cut (see the metric's overflow option)",
}


@dataclass(frozen=True)
class Scored:
    metric: Metric
    results: list[Result]
    """In the order of the segments."""


@dataclass
class Scorer:
    cache: bool = True
    keep_going: bool = False
    """Note a metric that cannot run in `failures` and go on with the others."""
    failures: dict[str, str] = field(default_factory=dict)
    computed: Counter[str] = field(default_factory=Counter)
    """By metric, the segments that were not in the cache."""

    def prepare(
        self, metrics: Iterable[Metric], references: Sequence[tuple[str, ...]]
    ) -> list[Metric]:
        """Fit the metrics on a whole corpus's references and expand them to one for each layer."""
        references = [without_blanks(texts) for texts in references]
        prepared: dict[str, Metric] = {}
        for metric in metrics:
            try:
                prepared |= {single.signature: single for single in metric.fit(references).expand()}
            except UnavailableError as error:
                self._fail([metric], error)
        names = Counter((o.name, m.position) for m in prepared.values() for o in m.outputs)
        if twice := [name for (name, _), count in names.items() if count > 1]:
            raise UserError(f"Two metrics give a score called {twice[0]}. Give one another name.")
        return list(prepared.values())

    def score(self, metrics: Sequence[Metric], segments: Sequence[Segment]) -> list[Scored]:
        """The results of prepared metrics. Those that failed are left out."""
        segments = [_cleaned(segment) for segment in segments]
        # Sorted by reference, so that a model encodes each once and can soon free its states.
        distinct = sorted(set(segments), key=lambda s: (s.references, s.source or "", s.candidate))
        found: dict[str, dict[Segment, Result]] = {}
        for group in _sharing_groups(part for metric in metrics for part in _leaves(metric)):
            try:
                found |= self._score_group(group, distinct)
            except UserError as error:
                self._fail([m for m in metrics if _uses_any(m, group)], error)
        scored = [
            Scored(metric, _gather(metric, found, segments))
            for metric in metrics
            if all(part.signature in found for part in _leaves(metric))
        ]
        _announce_flags(scored)
        return scored

    def _score_group(
        self, group: Sequence[Metric], segments: Sequence[Segment]
    ) -> dict[str, dict[Segment, Result]]:
        scorable = [segment for segment in segments if _can_score(group[0], segment)]
        keys = {segment: segment_key(segment) for segment in scorable} if self.cache else {}
        stores = [_ResultStore(metric, keys) for metric in group]
        incomplete = [store for store in stores if len(store.results) < len(scorable)]
        pending = [s for s in scorable if any(s not in store.results for store in incomplete)]
        try:
            for chunk, results in _computed([store.metric for store in incomplete], pending):
                for store, own in zip(incomplete, results, strict=True):
                    self.computed[store.metric.name] += store.record(chunk, own)
        finally:
            for store in incomplete:
                store.close()
        return {store.metric.signature: store.results for store in stores}

    def _fail(self, metrics: Iterable[Metric], error: UserError) -> None:
        if not self.keep_going:
            raise error
        self.failures |= {metric.name: str(error) for metric in metrics}


class _ResultStore:
    """One metric's results so far, mirrored in the cache."""

    def __init__(self, metric: Metric, keys: dict[Segment, str]) -> None:
        self.metric, self._keys = metric, keys
        self._cache = ScoreCache(metric.signature) if keys and metric.cacheable else None
        kept = self._cache.find(keys.values()) if self._cache else {}
        self.results = {segment: kept[key] for segment, key in keys.items() if key in kept}

    def record(self, segments: Sequence[Segment], results: Sequence[Result]) -> int:
        results = _checked_results(self.metric, segments, results)
        new = {
            s: result for s, result in zip(segments, results, strict=True) if s not in self.results
        }
        self.results |= new
        if self._cache:
            self._cache.add({self._keys[s]: r for s, r in new.items() if MISSING not in r.flags})
        return len(new)

    def close(self) -> None:
        if self._cache:
            self._cache.flush()


def _computed(
    metrics: Sequence[Metric], segments: Sequence[Segment]
) -> Iterator[tuple[Sequence[Segment], list[Sequence[Result]]]]:
    if not segments:
        return
    chunks = _chunks(segments, metrics[0].chunk_size)
    label = ", ".join(dict.fromkeys(metric.name for metric in metrics))
    with progress_bar(label, len(segments), "text") as bar:
        for chunk, results in zip(chunks, metrics[0].stream(metrics, chunks), strict=True):
            yield chunk, results
            bar.update(len(chunk))


def _chunks(segments: Sequence[Segment], size: int) -> list[list[Segment]]:
    """Chunks of about `size`, cut where the references change if that comes soon."""
    chunks: list[list[Segment]] = [[]]
    for segment in segments:
        last = chunks[-1]
        if len(last) >= (2 * size if last and last[-1].references == segment.references else size):
            chunks.append([])
        chunks[-1].append(segment)
    return chunks


def _sharing_groups(metrics: Iterable[Metric]) -> list[list[Metric]]:
    groups: dict[Hashable, dict[str, Metric]] = defaultdict(dict)
    for metric in metrics:
        key = metric.shared_work or metric.signature, metric.takes_blank
        groups[key][metric.signature] = metric
    return [list(group.values()) for group in groups.values()]


def _leaves(metric: Metric) -> list[Metric]:
    if isinstance(metric, Combination):
        return [leaf for part in metric.parts for leaf in _leaves(part)]
    return [metric]


def _uses_any(metric: Metric, others: Sequence[Metric]) -> bool:
    return any(leaf.signature == other.signature for leaf in _leaves(metric) for other in others)


def _gather(
    metric: Metric, found: dict[str, dict[Segment, Result]], segments: Sequence[Segment]
) -> list[Result]:
    empty = Result(tuple(output.worst for output in metric.outputs), ("empty",))
    if isinstance(metric, Combination):
        rows = zip(*(_gather(part, found, segments) for part in metric.parts), strict=True)
        return [_combined(metric, row, empty) for row in rows]
    results = found[metric.signature]
    return [results.get(segment, empty) for segment in segments]


def _combined(metric: Combination, results: Sequence[Result], empty: Result) -> Result:
    flags = [flag for result in results for flag in result.flags]
    if MISSING in flags:
        return Result.missing(metric, flags[flags.index(MISSING) + 1])
    return empty if "empty" in flags else metric.combine(results)


def _can_score(metric: Metric, segment: Segment) -> bool:
    has_candidate = bool(segment.candidate) or metric.takes_blank
    return has_candidate and bool(segment.references or not metric.needs_references)


def _cleaned(segment: Segment) -> Segment:
    """With "" for a blank candidate and no blank reference; refused if beyond the limits."""
    if len(segment.references) > MOST_REFERENCES:
        raise UserError(
            f"An item has {len(segment.references):,} references. Give {MOST_REFERENCES:,} at most."
        )
    longest = max(segment.candidate, segment.source or "", *segment.references, key=len)
    if len(longest) > MOST_CHARACTERS:
        raise UserError(
            f"The text {longest[:40]!r}... has {len(longest):,} characters, and the limit is "
            f"{MOST_CHARACTERS:,}. Split it into shorter segments."
        )
    references = without_blanks(segment.references)
    candidate = "" if is_blank(segment.candidate) else segment.candidate
    return Segment(candidate, references, segment.source)


def _checked_results(metric: Metric, segments: Sequence[Segment], returned: Any) -> list[Result]:
    """What a metric returned, with plain floats. Every metric's results are checked here alone."""
    outputs = metric.outputs
    results = list(returned) if isinstance(returned, Iterable) else [returned]
    if not all(_holds_scores(result, len(outputs)) for result in results):
        raise UserError(
            f"{metric.origin} must return a list of Results, each with a tuple of "
            f"{len(outputs)} score(s)."
        )
    if len(results) != len(segments):
        raise UserError(
            f"{metric.origin} returned {len(results)} scores for {len(segments)} candidates. "
            "It must return one for each, in order."
        )
    checked = []
    for segment, result in zip(segments, results, strict=True):
        if MISSING in result.flags:
            checked.append(result)
            continue
        pairs = zip(result.values, outputs, strict=True)
        values = tuple(_checked_score(metric, segment, value, output) for value, output in pairs)
        flags = result.flags if segment.candidate else (*result.flags, "empty")
        checked.append(Result(values, flags, result.seen))
    return checked


def _holds_scores(result: object, count: int) -> bool:
    return (
        isinstance(result, Result)
        and isinstance(result.values, Sized)
        and len(result.values) == count
    )


def _checked_score(metric: Metric, segment: Segment, value: Any, output: Output) -> float:
    if getattr(value, "ndim", None) == 0:  # a NumPy or torch scalar
        value = value.item()
    if not (isinstance(value, float | Real) and math.isfinite(value)):
        fault = "A score must be a finite number."
    elif not output.low - _ROUNDING <= float(value) <= output.high + _ROUNDING:
        fault = f"Its stated range is {output.low:g} to {output.high:g}: correct one or the other."
    else:
        return float(value)
    raise UserError(f"{metric.origin} gave {value!r:.60} for {segment.candidate[:60]!r}. {fault}")


def _announce_flags(scored: Sequence[Scored]) -> None:
    for flag, meaning in _FLAG_NOTICES.items():
        counts = {s.metric.name: sum(flag in result.flags for result in s.results) for s in scored}
        if names := [name for name, count in counts.items() if count]:
            notice(
                f"{max(counts.values())} segment(s) {meaning}. Flag {flag}, in {', '.join(names)}."
            )
