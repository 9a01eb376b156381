"""What stands for a word: the text between spaces, or a letter of a script that has no spaces."""

import regex

from metricprobe.core.text import UNSPACED_SCRIPTS

# A letter is taken with its vowel signs and accents, so that no edit separates them.
UNSPACED_LETTER = rf"(?=[\p{{L}}&&[{UNSPACED_SCRIPTS}]])\X"
SPACED_LETTER = rf"[\p{{L}}--[{UNSPACED_SCRIPTS}]]\p{{M}}*"
FEWEST_UNITS = 6
"""A shorter text may say all that it has to say in a part of itself."""


def pattern(source: str) -> regex.Pattern[str]:
    return regex.compile(source, regex.VERSION1)


# A no-break space joins the groups of a number, or a number and its unit.
_UNIT = pattern(rf"{UNSPACED_LETTER}|(?:(?!{UNSPACED_LETTER})[\S\u00a0\u202f])+")
_LETTER_OR_DIGIT = pattern(r"[\p{L}\p{N}]")


def units(text: str) -> list[regex.Match[str]]:
    return [unit for unit in _UNIT.finditer(text) if _LETTER_OR_DIGIT.search(unit[0])]


def word_gap(text: str) -> str:
    """What stands between the words of this text: a space, or nothing."""
    return " " if " " in text else ""
