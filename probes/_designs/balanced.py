"""The `balanced` design: a harmless rewording against an error, equally far from the reference."""

import functools
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.text import source_overlap
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.language import Language, Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes._designs.balance import balanced_pairs
from metricprobe.probes._designs.correct_texts import REWORDING
from metricprobe.probes._designs.pairing import Pair, PairOptions, Pool
from metricprobe.probes._markdown.on_prose import on_prose
from metricprobe.probes.editing import Edit


class Offer(NamedTuple):
    """A sentence's close pairs for one phenomenon, in the form that the sampler chooses among."""

    phenomenon: str
    entry: Entry
    pairs: PairOptions
    dose: None = None
    alternative: bool = True


class Unmatched(NamedTuple):
    """A sentence's errors of one phenomenon, none of which has a close pair."""

    phenomenon: str
    reason: str = "no rewording is as far from the reference"


class Balanced(NamedTuple):
    pairs: dict[int, Pair]
    """By the place of its offer."""
    contrasts: dict[int, Contrast]
    abstentions: Counter[str]


def offers_for(
    entry: Entry, passage: Passage, errors: Iterable[Variant], *, parse: bool
) -> Iterator[Offer | Unmatched]:
    """One for each phenomenon. Without `parse`, only rewordings that need no parser are used."""
    grouped: dict[str, list[Variant]] = defaultdict(list)
    for error in errors:
        grouped[error.phenomenon].append(error)
    for phenomenon, own in grouped.items():
        given = entry.notes.get("rewordings", ""), entry.notes.get(REWORDING, "")
        pairs = PairOptions(_pool(passage.text, *given, passage.language, parse), own, passage)
        yield Unmatched(phenomenon) if pairs.best() is None else Offer(phenomenon, entry, pairs)


def balanced(probe: str, offers: Sequence[Offer]) -> Balanced:
    """A pair of as many of a probe's offers as can be balanced, and why the others give none."""
    by_phenomenon = defaultdict(list)
    for offer in offers:
        by_phenomenon[offer.phenomenon].append(offer.pairs)
    chosen = balanced_pairs(by_phenomenon)
    pairs = {place: chosen[one.pairs] for place, one in enumerate(offers) if one.pairs in chosen}
    made = {place: _contrast(probe, offers[place].entry, pair) for place, pair in pairs.items()}
    lopsided = favoured_by_source(made.values())
    reasons = {
        "the pair would let a string measure favour one side": len(offers) - len(made),
        "the pair would let overlap with the source favour one side": len(lopsided),
    }
    kept = {place: contrast for place, contrast in made.items() if contrast not in lopsided}
    return Balanced({place: pairs[place] for place in kept}, kept, +Counter(reasons))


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


@functools.lru_cache(maxsize=256)
def _pool(text: str, edits: str, rewording: str, language: Language, parse: bool) -> Pool:
    """Shared by the probes of a run, so seeded by the text alone."""
    passage = Passage(text, (), random.Random(text), language)
    # A user's rewording replaces the whole text, so that no other edit joins it.
    whole = [Variant("given", [Edit(0, len(text), rewording)], "equal", repair=False)]
    listed = [*given_rewordings(text, edits), *rewordings(passage, parse=parse)]
    return Pool(passage, listed, given=whole if rewording else [])


def _contrast(probe: str, entry: Entry, pair: Pair) -> Contrast:
    original, wrong = pair.wrong.with_only(pair.wrong.variants[1:]).text, pair.wrong.text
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
