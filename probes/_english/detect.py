"""Tells English from other languages, since the generators' rules hold for English alone."""

import regex

from metricprobe.core.errors import UserError, notice
from metricprobe.core.types import Corpus, Entry
from metricprobe.probes._base.resources import lexicon

_WORD = regex.compile(r"\p{L}+")
_LATIN = regex.compile(r"\p{Latin}")
# Function words are about 40% of running English and 10% of its headlines.
_LEAST_ENGLISH_SHARE, _ENOUGH_WORDS = 0.04, 30


def english_part(corpus: Corpus) -> Corpus:
    """The corpus less its rows in other languages. One that is mostly such rows is refused."""
    kept = tuple(entry for entry in corpus.entries if not _is_foreign(entry))
    words = [word for entry in kept for word in _words(entry)]
    has_no_english = len(words) >= _ENOUGH_WORDS and _count(
        words, "english"
    ) < _LEAST_ENGLISH_SHARE * len(words)
    if 2 * len(kept) < len(corpus.entries) or has_no_english:
        raise UserError(
            f"{corpus.name} does not look like English, and the probes' rules are for English. "
            "For another language, make the contrasts yourself and use probe=file."
        )
    if skipped := len(corpus.entries) - len(kept):
        notice(f"{skipped} row(s) of {corpus.name} do not look like English and give no items.")
    return Corpus(corpus.name, kept)


def _is_foreign(entry: Entry) -> bool:
    words = _words(entry)
    letters = "".join(words)
    if 2 * len(_LATIN.findall(letters)) < len(letters):
        return True
    return _count(words, "other") > max(1, 2 * _count(words, "english"))


def _words(entry: Entry) -> list[str]:
    return _WORD.findall(" ".join(entry.references).lower())


def _count(words: list[str], language: str) -> int:
    return sum(map(set(lexicon("languages")[language].split()).__contains__, words))
