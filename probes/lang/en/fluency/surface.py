"""Errors that need no parse. Each function gives edits that do not overlap."""

import random
import re
from collections.abc import Iterator

from metricprobe.probes._base.boundaries import takes_capital
from metricprobe.probes._base.language import SUBSTITUTES, Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes.editing import Edit, match_case
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.shared.form import truncations

_LONG_WORD = re.compile(r"(?<![\w'’/@.-])[a-z]{5,}(?![\w'’/@-])")
_ONE_TYPO_APART = frozenset(lexicon("fluency")["one_typo_apart"])
_NEXT_WORD = re.compile(r" \w")
_WORD_PAIR = re.compile(r"(?<!\S)(?=([A-Za-z][a-z]*) ([A-Za-z]{2,})(?:[,;:.!?]?(?:\s|$)))")


def surface_errors(passage: Passage) -> Iterator[Variant]:
    for _ in range(SUBSTITUTES):
        yield Variant("typos", typos(passage.text, passage.rng))
    yield Variant("repetition", repetitions(passage.text))
    yield Variant("shuffling", inversions(passage.text))
    yield Variant("truncation", truncations(passage.text))


def typos(text: str, rng: random.Random) -> list[Edit]:
    """Names are spared, and no typo gives another word: "meters" for "metres", or "trail"."""
    edits = []
    for word in _LONG_WORD.finditer(text):
        places = [
            at
            for at in range(word.start() + 1, word.end() - 2)
            if text[at] != text[at + 1]
            and text[at : at + 2] not in ("re", "er")
            and text[word.start() : at] + text[at + 1] + text[at] + text[at + 2 : word.end()]
            not in _ONE_TYPO_APART
        ]
        if places:
            at = rng.choice(places)
            edits.append(Edit(at, at + 2, text[at + 1] + text[at]))
    return edits


def repetitions(text: str) -> list[Edit]:
    """Pairs, since one word said twice can be good English: "very very", "had had"."""
    return [
        Edit(pair.end(2), pair.end(2), f" {pair[1].lower()} {pair[2]}")
        for pair in _bound_pairs(text)
    ]


def inversions(text: str) -> list[Edit]:
    """Only words that have a fixed place move, since many other orders are grammatical."""
    return [
        Edit(pair.start(1), pair.end(2), f"{match_case(pair[2], pair[1])} {pair[1].lower()}")
        for pair in _bound_pairs(text)
    ]


def _bound_pairs(text: str) -> Iterator[re.Match[str]]:
    """An article, possessive or preposition with the word after it; no two pairs overlap."""
    words, end = lexicon("fluency"), 0
    for pair in _WORD_PAIR.finditer(text):
        first, second = pair[1], pair[2].lower()
        if (
            pair.start() >= end
            and first.lower() in words["introducers"]
            and (first.islower() or takes_capital(text, pair.start()))  # not "vitamin A"
            and second not in (*words["movable"], first.lower(), "which", "whom")
            and not _may_become_a_verb(pair)
        ):
            end = pair.end(2)
            yield pair


def _may_become_a_verb(pair: re.Match[str]) -> bool:
    """As in "on closing the price", "have revised a copy" and "to control the room"."""
    has_next_word = _NEXT_WORD.match(pair.string, pair.end(2)) is not None
    after_to = pair.string.endswith(" to ", 0, pair.start())
    return has_next_word and (after_to or pair[2].endswith(("ing", "ed")))
