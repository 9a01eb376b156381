"""The repairs that an edit of English calls for: a/an, and the capital that opens a sentence."""

import re
from collections.abc import Sequence

from metricprobe.probes._base.boundaries import takes_capital
from metricprobe.probes.editing import Edit, apply_edits, match_case

_ARTICLE_BEFORE = re.compile(r"(?<![\w'’.-])(an?|An?|AN) +[\"“‘(]?$")
_SILENT_H = re.compile(r"hour|honest|hono|heir")
_CONSONANT_SOUND = re.compile(
    r"eu|ewe|once|one\b|uni(?![nmd])|unidi|unanim|u[bfklrstv][aeiou]|ukr|ugand|uighur|uyghur"
)
_VOWEL_NUMBER = re.compile(r"8|1[18](?:\d\d|(?:,?\d{3})*)(?!\d)")
_LOOKBACK = 24


def repair(before: str, old_start: int, after: str, start: int) -> Edit | None:
    return _capital(before, old_start, after, start) or _article(after, start)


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


def _capital(before: str, old_start: int, after: str, start: int) -> Edit | None:
    letter = after[start : start + 1]
    had_capital = before[old_start : old_start + 1].isupper()
    if had_capital and letter.islower() and takes_capital(before, old_start):
        return Edit(start, start + 1, letter.upper())
    return None


def _article(text: str, position: int) -> Edit | None:
    position += text[position : position + 1] == " "
    found = _ARTICLE_BEFORE.search(text, max(0, position - _LOOKBACK), position)
    if not found or (found[1] == "A" and not takes_capital(text, found.start())):  # vitamin A
        return None
    if not (following := text[position : position + _LOOKBACK]).strip():
        return None
    article = match_case(indefinite_article(following), found[1])
    return None if article == found[1] else Edit(*found.span(1), article)


def edited(text: str, edits: Sequence[Edit]) -> str:
    return apply_edits(text, edits, repair=repair).text if edits else text


def with_apostrophes(new: str, text: str) -> str:
    """Curly ones, if the text has curly marks."""
    return new.replace("'", "’") if re.search("[’“]", text) else new
