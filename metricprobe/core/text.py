"""Small facts about strings that several layers need."""

import difflib
import functools
import hashlib
import itertools
import json
from collections.abc import Iterable

import regex
from rapidfuzz.distance import Levenshtein, Postfix, Prefix

UNSPACED_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_VISIBLE = regex.compile(r"[^\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]")
_IDEOGRAPHS = r"\p{Han}\p{Hiragana}\p{Katakana}"
_LETTERS = rf"[^\W{_IDEOGRAPHS}]+"
_WORD_OR_MARK = regex.compile(rf"[{_IDEOGRAPHS}]|{_LETTERS}(?:['’]{_LETTERS})*|[^\w\s]")


def is_blank(text: str) -> bool:
    """True when nothing shows: white space, control and zero-width characters only."""
    return not "!" <= text[:1] <= "~" and _VISIBLE.search(text) is None


def without_blanks(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(text for text in texts if not is_blank(text))


def digest(value: object, length: int = 12) -> str:
    """A hash of any JSON-like value that is the same in every process."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def word_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _WORD_OR_MARK.finditer(text)]


def folded_words(text: str) -> list[str]:
    """The words and marks of `word_spans`, without their case."""
    return [word.casefold() for word in _WORD_OR_MARK.findall(text)]


def changed_words(before: str, after: str) -> list[tuple[range, range]]:
    """The stretches that differ, as positions in `word_spans` of each text."""
    return _changes(_words_of_an_original(before), _WORD_OR_MARK.findall(after))


_words_of_an_original = functools.lru_cache(maxsize=64)(_WORD_OR_MARK.findall)
"""Many edits are compared with one text."""


def _changes(old: list[str], new: list[str]) -> list[tuple[range, range]]:
    # Trimming the shared ends keeps one edit in a long document linear.
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if (old or new) and set(old).isdisjoint(new):  # as most edits are, with nothing to match
        return [(range(head, head + len(old)), range(head, head + len(new)))]
    matcher = difflib.SequenceMatcher(None, old, new)
    return [
        (range(head + i, head + j), range(head + k, head + m))
        for tag, i, j, k, m in matcher.get_opcodes()
        if tag != "equal"
    ]


def edited_words(before: str, after: str) -> tuple[tuple[str, str], ...]:
    """What each changed stretch said and what it says now, in lower case."""
    old, new = _words_of_an_original(before), _WORD_OR_MARK.findall(after)
    return tuple(
        (" ".join(old[i.start : i.stop]).lower(), " ".join(new[j.start : j.stop]).lower())
        for i, j in _changes(old, new)
    )


def edit_size(before: str, after: str) -> int:
    """How many words and punctuation marks were replaced, added or removed."""
    return sum(max(len(old), len(new)) for old, new in changed_words(before, after))


def edit_similarity(text: str, references: Iterable[str]) -> float:
    """One minus the normalised Levenshtein distance in characters, to the nearest reference."""
    return max(Levenshtein.normalized_similarity(text, reference) for reference in references)


def source_overlap(text: str, source: str) -> float:
    """The share of a text's distinct words, and pairs of adjacent words, that the source has."""
    own = _words_and_pairs(text)
    return len(own & _words_and_pairs(source)) / max(len(own), 1)


@functools.lru_cache(maxsize=256)
def _words_and_pairs(text: str) -> frozenset[object]:
    words = [word for word in folded_words(text) if word[0].isalnum()]
    return frozenset([*words, *itertools.pairwise(words)])
