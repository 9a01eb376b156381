"""Edits to character spans of a text, with the repairs that they call for.

Tokens are never re-joined: changed spacing is a cue that moves a metric's score.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_ARTICLE_BEFORE = re.compile(r"(?<![\w'’.-])(an?|An?|AN) +[\"“‘(]?$")
_SENTENCE_START = re.compile(
    r"(?:^|(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\bMrs)[.!?][\"”’)]*\s+)[\"“‘(]*$"
)
_SILENT_H = re.compile(r"hour|honest|hono|heir")
_CONSONANT_SOUND = re.compile(
    r"eu|ewe|once|one\b|uni(?![nmd])|unidi|unanim|u[bfklrstv][aeiou]|ukr|ugand|uighur|uyghur"
)
_VOWEL_NUMBER = re.compile(r"8|1[18](?:\d\d|(?:,?\d{3})*)(?!\d)")
_LOOKBACK = 24


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Put `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Edited:
    text: str
    span: tuple[int, int]
    """From the first changed character of the new text to its last."""


def apply_edits(text: str, edits: Iterable[Edit], *, repair: bool = True) -> Edited:
    """Apply edits that do not overlap; then mend a/an before each, and a sentence's capital."""
    ordered = sorted(edits)
    pieces, spans, cursor, length = [], [], 0, 0
    for edit in ordered:
        if edit.start < cursor:
            raise ValueError(f"Edits overlap in {text!r}: {ordered}")
        pieces += [text[cursor : edit.start], edit.text]
        length += edit.start - cursor
        spans.append((length, length + len(edit.text)))
        length += len(edit.text)
        cursor = edit.end
    edited = Edited("".join(pieces) + text[cursor:], (spans[0][0], spans[-1][1]))
    if not repair:
        return edited
    repairs = {
        found
        for edit, (start, _) in zip(ordered, spans, strict=True)
        if (found := _capital(text, edit.start, edited.text, start) or _article(edited.text, start))
    }
    if not repairs:
        return edited
    mended = apply_edits(edited.text, repairs, repair=False)
    end = edited.span[1] + len(mended.text) - len(edited.text)
    return Edited(mended.text, (min(edited.span[0], mended.span[0]), max(end, mended.span[1])))


def indefinite_article(following: str) -> str:
    """ "a" or "an", by the sound that the following text starts with."""
    word = following.lstrip('"“‘($£€')
    if re.match(
        r"[A-Z](?:[A-Z]{0,2}s?\b|\d)", word
    ):  # read letter by letter: an FBI agent, a UN vote
        vowel = word[0] in "AEFHILMNORSX"
    elif word[:1].isdigit():
        vowel = bool(_VOWEL_NUMBER.match(word))
    else:
        word = word.lower()
        starts_with_vowel = word.startswith(tuple("aeiouáéíóö"))
        vowel = bool(_SILENT_H.match(word)) or (
            starts_with_vowel and not _CONSONANT_SOUND.match(word)
        )
    return "an" if vowel else "a"


def match_case(word: str, model: str) -> str:
    """`word`, in capitals or with a capital if `model` is."""
    if len(model) > 1 and model.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


def starts_sentence(text: str, position: int) -> bool:
    return _SENTENCE_START.search(text, max(0, position - _LOOKBACK), position) is not None


def _capital(before: str, old_start: int, after: str, start: int) -> Edit | None:
    letter = after[start : start + 1]
    had_capital = before[old_start : old_start + 1].isupper()
    if had_capital and letter.islower() and starts_sentence(before, old_start):
        return Edit(start, start + 1, letter.upper())
    return None


def _article(text: str, position: int) -> Edit | None:
    position += text[position : position + 1] == " "
    found = _ARTICLE_BEFORE.search(text, max(0, position - _LOOKBACK), position)
    if not found or (found[1] == "A" and not starts_sentence(text, found.start())):  # vitamin A
        return None
    if not (following := text[position : position + _LOOKBACK]).strip():
        return None
    article = match_case(indefinite_article(following), found[1])
    return None if article == found[1] else Edit(*found.span(1), article)
