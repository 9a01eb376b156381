"""Single errors of form, which the fluency probe stacks to doses."""

import itertools
import random
from collections.abc import Iterator

import regex

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.shared.gaming import resembles_source
from metricprobe.probes.lang.shared.units import (
    FEWEST_UNITS,
    SPACED_LETTER,
    UNSPACED_LETTER,
    pattern,
    units,
    word_gap,
)

_PARTS = 5
_START, _END = r"(?<!\S)", r"(?=\p{P}*(?:\s|$))"
_STOP = pattern(r"[.!?]\p{P}*$")
_SMALL_LETTER = rf"(?![\p{{Lu}}\p{{Lt}}]){SPACED_LETTER}"
_WORD = rf"(?:{SPACED_LETTER})+"
_LONG_WORD = pattern(rf"{_START}(?:{_SMALL_LETTER}){{5,}}{_END}")
# Chinese doubles a word of two characters to soften it, so four are repeated.
_FOUR_LETTERS = rf"(?:{UNSPACED_LETTER}){{4}}"
_TWO_WORDS = pattern(rf"{_START}(?={_SMALL_LETTER}){_WORD} {_WORD}{_END}|{_FOUR_LETTERS}")
# Many languages allow two neighbours in either order. Four backwards are hardly ever a phrase.
_FOUR_WORDS = pattern(rf"(?<=\s)(?:{_WORD} ){{3}}{_WORD}{_END}|{_FOUR_LETTERS}")


def errors_of_form(passage: Passage) -> Iterator[Variant]:
    text = passage.text
    errors = {
        "typos": list(_typos(text, passage.rng)),
        "repetition": list(_repetitions(text)),
        "shuffling": list(_reversals(text)),
        "truncation": truncations(text),
        "untranslated": list(_untranslated(passage)),
    }
    return (Variant(name, edits) for name, edits in errors.items() if edits)


def truncations(text: str) -> list[Edit]:
    return [Edit(*span, "") for span in _last_fifths(text)]


def _typos(text: str, rng: random.Random) -> Iterator[Edit]:
    """Two inner letters exchanged. A word with a capital may be a name, and is spared."""
    for word in _LONG_WORD.finditer(text):
        inner = list(regex.finditer(r"\X", text, pos=word.start(), endpos=word.end()))[1:-1]
        if pairs := [(a, b) for a, b in itertools.pairwise(inner) if a[0] != b[0]]:
            first, second = rng.choice(pairs)
            yield Edit(first.start(), second.end(), second[0] + first[0])


def _repetitions(text: str) -> Iterator[Edit]:
    for found in _TWO_WORDS.finditer(text):
        yield Edit(found.end(), found.end(), word_gap(found[0]) + found[0])


def _reversals(text: str) -> Iterator[Edit]:
    for found in _FOUR_WORDS.finditer(text):
        parts = [unit[0] for unit in units(found[0])]
        if len(set(parts)) == len(parts):
            yield Edit(*found.span(), word_gap(found[0]).join(reversed(parts)))


def _untranslated(passage: Passage) -> Iterator[Edit]:
    """The end of the source in place of the end of the text, as if the translator had stopped."""
    source = passage.source or ""
    if resembles_source(passage):
        return
    pieces = [source[start:end].strip() for start, end in _last_fifths(source)]
    # A name at the end is the same in both languages.
    if pieces and any(unit[0].strip('.!?"') not in passage.text for unit in units(pieces[0])):
        for span, piece in zip(_last_fifths(passage.text), pieces, strict=False):
            yield Edit(*span, f" {piece}")


def _last_fifths(text: str) -> list[tuple[int, int]]:
    """The spans of the last four fifths of the words, the last one first."""
    ends = [unit.end() for unit in units(text)]
    if len(ends) < FEWEST_UNITS:
        return []
    kept = [len(ends) * part // _PARTS for part in range(_PARTS - 1, 0, -1)]
    if len(ends) >= 2 * _PARTS:
        # A cut between two sentences would leave a well-formed text.
        kept = [count - bool(_STOP.search(text[: ends[count - 1]][-3:])) for count in kept]
    bounds = [len(text), *(ends[count - 1] for count in kept)]
    return [(start, end) for end, start in itertools.pairwise(bounds)]
