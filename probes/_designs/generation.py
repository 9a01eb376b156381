"""Runs probes over a corpus, a few sentences at a time, so that they share parses and rewordings.

Sentences are taken in a seeded order that does not depend on the probe. A run that needs only a
sample therefore stops early, and its probes edit the same sentences as far as they can.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from metricprobe.core.probe import Generated
from metricprobe.core.progress import progress_bar
from metricprobe.core.prose import prose_text
from metricprobe.core.text import digest
from metricprobe.core.types import Contrast, Corpus, Entry
from metricprobe.probes._base.language import BUILT_IN, Language
from metricprobe.probes._base.variants import DUPLICATE, Abstention
from metricprobe.probes._designs.balanced import Offer, Unmatched, balanced
from metricprobe.probes._designs.workers import in_order

_SENTENCES_OF_A_CHUNK = 32
_MOST_OFFERS = 1000
"""A probe's offers are balanced, and their memory freed, once there are so many."""
_OFFERS_FOR_A_SOURCE = 4
"""For each source that a sample needs, so many offers are enough to balance."""
_LEAST_PARALLEL_WORK = 2000
"""In rows times probes. Less takes no longer than starting a process does."""

Outcome = Contrast | Offer | Unmatched | Abstention


class Drafter(Protocol):
    """What is needed of a `SampledProbe`."""

    @property
    def name(self) -> str: ...
    @property
    def language(self) -> Language: ...
    def select(self, entries: Sequence[Entry]) -> Sequence[Entry | Abstention]: ...
    def texts_to_parse(self, rows: Sequence[Entry]) -> Iterable[str]: ...
    def draft(self, rows: Sequence[Entry], salt: int) -> Iterable[Outcome]: ...
    def identity(self, item: Contrast) -> Hashable: ...


class Request(NamedTuple):
    probe: Drafter
    corpus: Corpus
    salt: int


class _Piece(NamedTuple):
    """The rows of one sentence, for one request."""

    request: int
    probe: Drafter
    rows: list[Entry]
    salt: int
    checks_language: bool


@dataclass
class _Collector:
    """What one probe has made so far."""

    probe: Drafter
    enough: int | None
    generated: Generated = field(default_factory=Generated)
    offers: list[Offer] = field(default_factory=list)
    sources: set[str] = field(default_factory=set)
    """Those that have a contrast."""
    seen: set[Hashable] = field(default_factory=set)
    with_errors: set[str] = field(default_factory=set)
    """The phenomena that the `balanced` design had errors of."""

    @property
    def is_full(self) -> bool:
        return self.enough is not None and len(self.sources) >= self.enough

    def add(self, outcomes: Iterable[Outcome]) -> None:
        self.generated.sources_read += 1
        for outcome in outcomes:
            if isinstance(outcome, Offer | Unmatched):
                self.with_errors.add(outcome.phenomenon)
            if isinstance(outcome, Offer):
                self.offers.append(outcome)
            elif not isinstance(outcome, Contrast):
                self.generated.abstentions[outcome.reason] += 1
            elif (key := self.probe.identity(outcome)) in self.seen:
                self.generated.abstentions[DUPLICATE.reason] += 1
            else:
                self.seen.add(key)
                self._keep(outcome)
        suffices = self.enough and len(self.offers) >= _OFFERS_FOR_A_SOURCE * self.enough
        if suffices or len(self.offers) >= _MOST_OFFERS:
            self.settle(*_balanced(self.probe.name, self.offers))

    def settle(self, contrasts: Iterable[Contrast], abstentions: Counter[str]) -> None:
        self.generated.offered += len(self.offers)
        self.generated.abstentions += abstentions
        self.offers = []
        for contrast in contrasts:
            self._keep(contrast)

    def result(self, corpus: Corpus) -> Generated:
        """The balanced pairs and then the others, each in the corpus's order."""
        order = {entry.source_id: place for place, entry in enumerate(corpus.entries)}
        contrasts = self.generated.contrasts
        contrasts.sort(key=lambda item: (item.design != "balanced", order.get(item.source_id, 0)))
        kept = {item.phenomenon for item in contrasts if item.design == "balanced"}
        self.generated.unbalanced = sorted(self.with_errors - kept)
        return self.generated

    def _keep(self, contrast: Contrast) -> None:
        self.generated.contrasts.append(contrast)
        self.sources.add(contrast.source_id)


def in_drawn_order(source_ids: Iterable[str], seed: int) -> list[str]:
    """Adding a sentence to a corpus moves no other past another."""
    return sorted(set(source_ids), key=lambda source: digest([seed, source]))


def generate_together(
    requests: Sequence[Request], *, seed: int = 0, enough: int | None = None, parallel: bool = False
) -> list[Generated]:
    """Each probe's contrasts, of all sentences or of the first `enough` that give it any.

    They depend neither on the other requests nor on `parallel`, which needs probes that pickle.
    """
    collectors = [_Collector(request.probe, enough) for request in requests]
    pieces = _pieces(requests, collectors)
    sources = in_drawn_order(pieces, seed)
    work = sum(len(piece.rows) for own in pieces.values() for piece in own)
    if enough:
        work = min(work, _OFFERS_FOR_A_SOURCE * enough * len(requests))
    parallel = parallel and work >= _LEAST_PARALLEL_WORK

    def chunks() -> Iterator[tuple[list[_Piece]]]:
        for start in range(0, len(sources), _SENTENCES_OF_A_CHUNK):
            own = (pieces[source] for source in sources[start : start + _SENTENCES_OF_A_CHUNK])
            wanted = itertools.chain.from_iterable(own)
            if chunk := [piece for piece in wanted if not collectors[piece.request].is_full]:
                yield (chunk,)

    with progress_bar("generating", sum(map(len, pieces.values())), "sentence") as bar:
        for drafts in in_order(_drafts, chunks(), parallel=parallel):
            for request, outcomes in drafts:
                if not collectors[request].is_full:
                    collectors[request].add(outcomes)
            bar.update(len(drafts))
    # The longest work goes first, so that no core waits for it at the end.
    waiting = sorted((one for one in collectors if one.offers), key=lambda one: -len(one.offers))
    rest = [(one.probe.name, one.offers) for one in waiting]
    for collector, found in zip(waiting, in_order(_balanced, rest, parallel=parallel), strict=True):
        collector.settle(*found)
    return [one.result(request.corpus) for one, request in zip(collectors, requests, strict=True)]


def _balanced(probe: str, offers: Sequence[Offer]) -> tuple[list[Contrast], Counter[str]]:
    """Without the pairs themselves, which are slow to send from one process to another."""
    _, contrasts, abstentions = balanced(probe, offers)
    return list(contrasts.values()), abstentions


def _pieces(
    requests: Sequence[Request], collectors: Sequence[_Collector]
) -> dict[str, list[_Piece]]:
    """By sentence. The rows that a probe leaves out are counted as its abstentions."""
    pieces = defaultdict(list)
    for number, (probe, corpus, salt) in enumerate(requests):
        rows = defaultdict(list)
        for selected in probe.select(corpus.entries):
            if isinstance(selected, Entry):
                rows[selected.source_id].append(selected)
            else:
                collectors[number].generated.abstentions[selected.reason] += 1
        for source, own in rows.items():
            pieces[source].append(_Piece(number, probe, own, salt, corpus.name != BUILT_IN))
    return pieces


def _drafts(chunk: Sequence[_Piece]) -> list[tuple[int, list[Outcome]]]:
    native = [_native_rows(piece) for piece in chunk]
    texts: dict[Language, list[str]] = defaultdict(list)
    for piece, rows in zip(chunk, native, strict=True):
        texts[piece.probe.language] += piece.probe.texts_to_parse(rows)
    for language, own in texts.items():
        if own:
            language.parser(list(map(prose_text, own)))
    drafts = []
    for piece, rows in zip(chunk, native, strict=True):
        foreign = Abstention(f"the reference is not in {piece.probe.language.name}")
        left_out = [foreign] * (len(piece.rows) - len(rows))
        drafts.append((piece.request, [*piece.probe.draft(rows, piece.salt), *left_out]))
    return drafts


def _native_rows(piece: _Piece) -> list[Entry]:
    is_foreign = piece.probe.language.is_foreign
    return [
        row for row in piece.rows if not (piece.checks_language and is_foreign(row.correct_text))
    ]
