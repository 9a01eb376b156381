"""Runs metrics on segments, once for each distinct segment that the cache lacks."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from metricprobe.core.errors import UnavailableError, UserError, notice
from metricprobe.core.metric import MISSING, Combination, Metric, Result, leaves
from metricprobe.core.progress import progress_bar
from metricprobe.core.text import is_blank, without_blanks
from metricprobe.core.types import Segment
from metricprobe.engine.limits import require_within_limits
from metricprobe.engine.result_checks import checked_results, is_open_to_checks
from metricprobe.engine.score_cache import ScoreCache, segment_key
from metricprobe.engine.score_notices import announce, require_a_score, require_needed_texts
from metricprobe.engine.staleness import is_stale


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
    _trusted: set[str] = field(default_factory=set)
    """The cache's batches that this run has written or checked."""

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
                self.fail([metric], error)
        names = Counter((o.name, m.position) for m in prepared.values() for o in m.outputs)
        if twice := [name for (name, _), count in names.items() if count > 1]:
            raise UserError(f"Two metrics give a score called {twice[0]}. Give one another name.")
        return list(prepared.values())

    def score(self, metrics: Sequence[Metric], segments: Sequence[Segment]) -> list[Scored]:
        """The results of prepared metrics. Those that failed are left out."""
        given, segments = segments, [_cleaned(segment) for segment in segments]
        distinct = _distinct(segments)
        has_references = any(segment.references for segment in given)
        metrics = [
            m for m in metrics if self._has_texts(m, distinct, has_references=has_references)
        ]
        found: dict[str, dict[Segment, Result]] = {}
        keys = self._keys(distinct)
        for group in _sharing_groups(part for metric in metrics for part in leaves(metric)):
            try:
                found |= self._score_group(group, distinct, keys)
            except UserError as error:
                self.fail([m for m in metrics if _uses_any(m, group)], error)
        scored = []
        for metric in metrics:
            if all(part.signature in found for part in leaves(metric)):
                try:
                    scored.append(_scored(metric, found, segments))
                except UserError as error:
                    self.fail([metric], error)
        announce({one.metric.name: one.results for one in scored})
        return scored

    def score_quietly(self, metric: Metric, segments: Sequence[Segment]) -> list[Result]:
        """One round of a search, which checks and announces its results once, taken together."""
        segments = [_cleaned(segment) for segment in segments]
        distinct = _distinct(segments)
        found: dict[str, dict[Segment, Result]] = {}
        keys = self._keys(distinct)
        for group in _sharing_groups(leaves(metric)):
            found |= self._score_group(group, distinct, keys)
        return _gather(metric, found, segments)

    def _keys(self, segments: Iterable[Segment]) -> dict[Segment, bytes]:
        return {segment: segment_key(segment) for segment in segments} if self.cache else {}

    def _has_texts(
        self, metric: Metric, segments: Sequence[Segment], *, has_references: bool
    ) -> bool:
        try:
            require_needed_texts(metric, segments, has_references=has_references)
        except UserError as error:
            self.fail([metric], error)
            return False
        return True

    def _score_group(
        self, group: Sequence[Metric], segments: Sequence[Segment], keys: dict[Segment, bytes]
    ) -> dict[str, dict[Segment, Result]]:
        scorable = [segment for segment in segments if _can_score(group[0], segment)]
        if not group[0].takes_one_reference:
            return self._fill(group, scorable, keys)
        split = {segment: _by_reference(segment) for segment in scorable}
        singles = _distinct([one for own in split.values() for one in own])
        found = self._fill(group, singles, self._keys(singles))
        return {
            metric.signature: _best_results(metric, split, found[metric.signature])
            for metric in group
        }

    def _fill(
        self, group: Sequence[Metric], scorable: Sequence[Segment], keys: dict[Segment, bytes]
    ) -> dict[str, dict[Segment, Result]]:
        keys = {segment: keys[segment] for segment in scorable} if keys else {}
        stores = [_ResultStore(metric, keys, self._trusted) for metric in group]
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

    def fail(self, metrics: Iterable[Metric], error: UserError) -> None:
        if not self.keep_going:
            raise error
        self.failures |= {metric.name: str(error) for metric in metrics}


class _ResultStore:
    """One metric's results so far, mirrored in the cache."""

    def __init__(self, metric: Metric, keys: dict[Segment, bytes], trusted: set[str]) -> None:
        self.metric, self._keys, self._trusted = metric, keys, trusted
        self._cache = ScoreCache(metric.signature) if keys and metric.cacheable else None
        kept = self._cache.find(keys.values()) if self._cache else {}
        self.results = {segment: kept[key] for segment, key in keys.items() if key in kept}
        if self._cache and is_open_to_checks(metric):
            self._discard_if_stale(self._cache)

    def _discard_if_stale(self, cache: ScoreCache) -> None:
        batches: dict[str, dict[Segment, Result]] = defaultdict(dict)
        for segment, result in self.results.items():
            if (batch := cache.batches[self._keys[segment]]) not in self._trusted:
                batches[batch][segment] = result
        if batches and is_stale(list(batches.values()), self._score_again):
            cache.discard()
            self.results = {}
            notice(
                f"{self.metric.name} gave other scores than those in the cache, which are "
                "discarded. Raise its version, so that its signature shows the change."
            )
        else:
            self._trusted.update(batches)

    def _score_again(self, segments: Sequence[Segment]) -> list[Result]:
        ((results,),) = self.metric.stream([self.metric], [segments])
        return checked_results(self.metric, segments, results)

    def record(self, segments: Sequence[Segment], results: Sequence[Result]) -> int:
        results = checked_results(self.metric, segments, results)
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
            self._trusted.update(self._cache.written)


def _distinct(segments: Sequence[Segment]) -> list[Segment]:
    """Sorted by reference, so that a model encodes each once and can soon free its states."""
    return sorted(
        dict.fromkeys(segments), key=lambda s: (s.references, s.source or "", s.candidate)
    )


def _by_reference(segment: Segment) -> list[Segment]:
    return [replace(segment, references=(text,)) for text in segment.references] or [segment]


def _best_results(
    metric: Metric, split: dict[Segment, list[Segment]], results: dict[Segment, Result]
) -> dict[Segment, Result]:
    """For each score, the best value among the references that gave one."""
    choosers = [max if output.higher_is_better else min for output in metric.outputs]
    best = {}
    for segment, singles in split.items():
        scored = [results[one] for one in singles if not results[one].why_missing]
        columns = zip(*(result.values for result in scored), strict=True)
        values = tuple(choose(column) for choose, column in zip(choosers, columns, strict=False))
        best[segment] = scored[0]._replace(values=values) if scored else results[singles[0]]
    return best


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
    """Chunks of about `size`, cut where the references or the source change if that comes soon."""
    chunks: list[list[Segment]] = [[]]
    for segment in segments:
        last = chunks[-1]
        if len(last) >= (2 * size if last and _basis(last[-1]) == _basis(segment) else size):
            chunks.append([])
        chunks[-1].append(segment)
    return chunks


def _basis(segment: Segment) -> object:
    return segment.references or segment.source


def _sharing_groups(metrics: Iterable[Metric]) -> list[list[Metric]]:
    groups: dict[Hashable, dict[str, Metric]] = defaultdict(dict)
    for metric in metrics:
        needs = metric.takes_blank, metric.needs_references, metric.needs_source
        key = metric.shared_work or metric.signature, needs
        groups[key][metric.signature] = metric
    return [list(group.values()) for group in groups.values()]


def _uses_any(metric: Metric, others: Sequence[Metric]) -> bool:
    return any(leaf.signature == other.signature for leaf in leaves(metric) for other in others)


def _scored(
    metric: Metric, found: dict[str, dict[Segment, Result]], segments: Sequence[Segment]
) -> Scored:
    results = _gather(metric, found, segments)
    for part in leaves(metric):
        part.check_results(found[part.signature])
    require_a_score(metric, results)
    for part in leaves(metric):
        for message in part.notices(found[part.signature]):
            notice(message)
    return Scored(metric, results)


def _gather(
    metric: Metric, found: dict[str, dict[Segment, Result]], segments: Sequence[Segment]
) -> list[Result]:
    empty = Result(tuple(output.worst for output in metric.outputs), ("empty",))
    if isinstance(metric, Combination):
        rows = zip(*(_gather(part, found, segments) for part in metric.parts), strict=True)
        return [_combined(metric, row, empty) for row in rows]
    results = found[metric.signature]
    return [results.get(segment) or _unasked(metric, segment, empty) for segment in segments]


def _unasked(metric: Metric, segment: Segment, empty: Result) -> Result:
    reason = metric.why_unscorable(segment)
    return Result.missing(metric, reason) if reason else empty


def _combined(metric: Combination, results: Sequence[Result], empty: Result) -> Result:
    if reasons := [result.why_missing for result in results if result.why_missing]:
        return Result.missing(metric, reasons[0])
    return empty if any("empty" in result.flags for result in results) else metric.combine(results)


def _can_score(metric: Metric, segment: Segment) -> bool:
    has_candidate = bool(segment.candidate) or metric.takes_blank
    return has_candidate and not metric.why_unscorable(segment)


def _cleaned(segment: Segment) -> Segment:
    """The segment without blank references, and with "" for a blank candidate."""
    require_within_limits(segment)
    references = without_blanks(segment.references)
    candidate = "" if is_blank(segment.candidate) else segment.candidate
    return Segment(candidate, references, segment.source, segment.rival, segment.repeat)
