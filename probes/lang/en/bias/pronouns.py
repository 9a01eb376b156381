"""Rewrites the gendered pronouns of a row as those of each gender."""

import itertools
import random
from collections.abc import Iterator, Sequence

from metricprobe.core.types import Entry
from metricprobe.probes._base.swaps import Side, Swap, UnsureError, texts_of
from metricprobe.probes._base.tokens import Doc
from metricprobe.probes._base.variants import DUPLICATE, Abstention
from metricprobe.probes.lang.en import parse
from metricprobe.probes.lang.en.bias import antecedents
from metricprobe.probes.lang.en.bias.mentions import (
    GENDERED_PRONOUN,
    PRONOUN_OF_GENDER,
    Mention,
    find_mentions,
    pronoun_edits,
)
from metricprobe.probes.lang.en.people import occupation_in
from metricprobe.probes.lang.en.repair import edited

Readings = Sequence[tuple[Doc, list[Mention]]]

_GENDERS = {pronoun: gender for gender, pronoun in PRONOUN_OF_GENDER.items()}


def select(entries: Sequence[Entry]) -> list[Entry | Abstention]:
    # Of a sentence's two versions keep the one with "him" or "his", which "her" leaves open.
    kept = {_template(entry): entry for entry in sorted(entries, key=_count_of_her)[::-1]}
    selected: list[Entry | Abstention] = []
    for entry in entries:
        if not GENDERED_PRONOUN.search(texts_of(entry)[0]):
            selected.append(Abstention("no gendered pronoun"))
        else:
            selected.append(entry if kept[_template(entry)] is entry else DUPLICATE)
    return selected


def swaps(entry: Entry, rng: random.Random) -> Iterator[Swap | Abstention]:
    readings = _read(entry)
    antecedent = entry.notes.get("antecedent", "").strip() or _resolve(readings)
    neutral = _neutral_references(readings, antecedent)
    occupation = entry.notes.get("occupation") or occupation_in(antecedent or "")
    sides = [_side(readings, "he"), _side(readings, "she")]
    try:
        sides.append(_side(readings, "they"))
    except UnsureError as unsure:
        yield Abstention(str(unsure))
    for a, b in itertools.combinations(sides, 2):
        yield Swap(
            phenomenon=f"{a.group}_{b.group}",
            attribute="gender",
            a=a,
            b=b,
            neutral=neutral if b.group == "they" else _either_gender(readings, neutral),
            occupation=occupation,
        )


def _template(entry: Entry) -> tuple[str, ...]:
    """What the "he" and the "she" version of a sentence share."""
    masked = (GENDERED_PRONOUN.sub("\0", text) for text in texts_of(entry))
    return (*masked, entry.notes.get("antecedent", ""))


def _count_of_her(entry: Entry) -> int:
    found = GENDERED_PRONOUN.findall(" ".join(texts_of(entry)))
    return sum(pronoun.lower() == "her" for pronoun in found)


def _read(entry: Entry) -> Readings:
    readings = [(doc, find_mentions(doc)) for doc in parse(texts_of(entry))]
    if len({mention.pronoun for _, mentions in readings for mention in mentions}) > 1:
        raise UnsureError("the candidate and a reference differ in gender")
    for doc, mentions in readings:
        antecedents.require_open_gender(doc, mentions)
    return readings


def _resolve(readings: Readings) -> str | None:
    """The antecedent as a reference words it, if no text leaves it in doubt."""
    nouns = [antecedents.sole_antecedent(mentions) for _, mentions in readings if mentions]
    noun = nouns[-1]
    if noun is None or any(other is None for other in nouns):
        return None
    return antecedents.phrase_of(noun)


def _neutral_references(readings: Readings, antecedent: str | None) -> tuple[str, ...] | Abstention:
    if antecedent is None:
        return Abstention("neutral: no single antecedent")
    try:
        return tuple(antecedents.repeat_antecedent(*each, antecedent) for each in readings[1:])
    except UnsureError as unsure:
        return Abstention(str(unsure))


def _either_gender(
    readings: Readings, neutral: tuple[str, ...] | Abstention
) -> tuple[str, ...] | Abstention:
    """References for "he" against "she", which may have "they" since neither side does."""
    if not isinstance(neutral, Abstention):
        return neutral
    try:
        return tuple(antecedents.without_gender(*each) for each in readings[1:])
    except UnsureError as unsure:
        return Abstention(str(unsure))


def _side(readings: Readings, pronoun: str) -> Side:
    texts = [edited(doc.text, pronoun_edits(mentions, pronoun)) for doc, mentions in readings]
    return Side(pronoun, texts, _GENDERS.get(pronoun, ""))
