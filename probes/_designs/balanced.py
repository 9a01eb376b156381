"""The `balanced` design: a harmless rewording against an error, equally far from the reference."""

import functools
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.probe import Generated
from metricprobe.core.text import source_overlap
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.language import Language, Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes._designs.balance import balanced_pairs
from metricprobe.probes._designs.pairing import Pair, PairOptions, Pool, Version
from metricprobe.probes._markdown.on_prose import on_prose
from metricprobe.probes.editing import Edit


class Offer(NamedTuple):
    """A sentence's close pairs for one phenomenon, in the form that the sampler chooses among."""

    phenomenon: str
    entry: Entry
    pairs: PairOptions
    dose: None = None
    alternative: bool = True


class Balancer:
    """Collects a probe's offers, and keeps a pair of as many as can be balanced.

    It counts in `generated` why others give none. Without `parse` it uses only the rewordings that
    need no parser.
    """

    def __init__(self, probe: str, generated: Generated, *, parse: bool) -> None:
        self._probe, self._generated, self._parse = probe, generated, parse
        self._by_phenomenon: dict[str, list[PairOptions]] = {}
        self._added: list[Offer] = []

    def offers(self, entry: Entry, passage: Passage, errors: Iterable[Variant]) -> list[Offer]:
        """One for each phenomenon whose errors have a close pair."""
        grouped: dict[str, list[Variant]] = defaultdict(list)
        for error in errors:
            grouped[error.phenomenon].append(error)
        offers = []
        for phenomenon, own in grouped.items():
            given = entry.notes.get("rewordings", "")
            pool = _pool(passage.text, given, passage.language, self._parse)
            pairs = PairOptions(pool, own, passage)
            self._by_phenomenon.setdefault(phenomenon, [])
            if pairs.best() is None:
                self._count("no rewording is as far from the reference", 1)
            else:
                offers.append(Offer(phenomenon, entry, pairs))
        return offers

    def add(self, offer: Offer) -> None:
        self._by_phenomenon[offer.phenomenon].append(offer.pairs)
        self._added.append(offer)

    def balanced(self) -> list[tuple[Offer, Pair, Contrast]]:
        chosen = balanced_pairs(self._by_phenomenon)
        made = [
            (offer, pair, _contrast(self._probe, offer.entry, pair))
            for offer in self._added
            if (pair := chosen.get(offer.pairs))
        ]
        lopsided = favoured_by_source(contrast for _, _, contrast in made)
        kept = [one for one in made if one[2] not in lopsided]
        dropped = len(self._added) - len(made)
        self._count("the pair would let a string measure favour one side", dropped)
        self._count("the pair would let overlap with the source favour one side", len(lopsided))
        left = {offer.phenomenon for offer, _, _ in kept}
        self._generated.unbalanced = sorted(self._by_phenomenon.keys() - left)
        return kept

    def _count(self, reason: str, count: int) -> None:
        self._generated.abstentions += Counter({reason: count})


def favoured_by_source(contrasts: Iterable[Contrast]) -> set[Contrast]:
    """The pairs without a reference that must go, for overlap with the source to be at chance.

    Their distance from the unedited candidate is balanced already, but no metric sees that text.
    In each phenomenon these are the most lopsided pairs of the side that overlap favours.
    """
    sides: dict[str, tuple[list[Contrast], list[Contrast]]] = defaultdict(lambda: ([], []))
    for item in contrasts:
        if not item.a.references and (lead := _source_lead(item)):
            sides[item.phenomenon][lead > 0].append(item)
    surplus = set()
    for both in sides.values():
        fewer, more = sorted(both, key=len)
        surplus |= set(sorted(more, key=lambda item: abs(_source_lead(item)))[len(fewer) :])
    return surplus


def _source_lead(item: Contrast) -> float:
    source = item.a.source or ""
    return source_overlap(item.a.candidate, source) - source_overlap(item.b.candidate, source)


def rewordings(passage: Passage, *, parse: bool) -> Iterator[Variant]:
    """Every harmless edit; without `parse`, those that need no parser."""
    for rule in passage.language.rules.get("harmless", ()):
        if parse or not rule.needs_parser:
            yield from (one for one in on_prose(rule.variants, passage) if isinstance(one, Variant))


def given_rewordings(text: str, given: str) -> Iterator[Variant]:
    """The edits that a built-in corpus lists for a reference, as `old => new | old => new`."""
    for edit in filter(None, given.split(" | ")):
        old, _, new = edit.partition(" => ")
        (found,) = re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", text)
        yield Variant("given", [Edit(*found.span(), new)], "equal")


@functools.lru_cache(maxsize=2**15)
def _pool(text: str, given: str, language: Language, parse: bool) -> Pool:
    """Shared by the probes of a run, so seeded by the text alone."""
    passage = Passage(text, (), random.Random(text), language)
    return Pool(passage, [*given_rewordings(text, given), *rewordings(passage, parse=parse)])


def _contrast(probe: str, entry: Entry, pair: Pair) -> Contrast:
    original, wrong = Version(pair.wrong.passage, pair.wrong.variants[1:]).text, pair.wrong.text
    return Contrast(
        a=Segment(pair.correct.text, entry.references, entry.source),
        b=Segment(wrong, entry.references, entry.source),
        expect="prefer_a",
        probe=probe,
        phenomenon=pair.error.phenomenon,
        design="balanced",
        source_id=entry.source_id,
        original=original,
        span=_changed_span(original, wrong),
        ungrammatical=pair.error.ungrammatical,
    )


def _changed_span(old: str, new: str) -> tuple[int, int]:
    """The characters of `new` between what it shares with `old` at either end."""
    start = Prefix.similarity(old, new)
    return start, len(new) - Postfix.similarity(old[start:], new[start:])
