"""Two correct texts of a user's often differ in a detail, which may be as large as a probe's error.

So the `hard` design sets a second text against an error only where that text plainly says what the
reference says: as a whole, and at the place of the error.
"""

import functools

import regex

from metricprobe.core.prose import prose_text
from metricprobe.core.text import edited_words, folded_words
from metricprobe.probes._base.boundaries import takes_capital
from metricprobe.probes._base.variants import Abstention

_FIGURE_OR_NAME = regex.compile(r"\d+|\p{Lu}\p{L}+")
_WORD = regex.compile(r"\d+|\p{L}+")
_WITH_CAPITALISED_NOUNS = ("de", "lb")
_LEAST_SHARED = 0.6
"""Of either text's words, the share that the other must have. A short one may still lack one."""
_SHORT_WORD, _STEM = 3, 5


def doubt_of_second_text(
    second: str, reference: str, wrong: str | None, language: str
) -> Abstention | None:
    """`wrong` is the reference with an error of meaning, and None for any other error."""
    second, reference = prose_text(second), prose_text(reference)
    if not _agree(second, reference, language):
        return Abstention("hard: the second text may say something else than the reference")
    if wrong is not None and not _sides_with(second, reference, prose_text(wrong)):
        return Abstention("hard: the second text does not confirm the edited words")
    return None


@functools.lru_cache(maxsize=64)
def _agree(one: str, other: str, language: str) -> bool:
    shared = len(_stems(one) & _stems(other))
    most = max(len(_stems(one)), len(_stems(other)))
    return (
        (shared >= _LEAST_SHARED * most or shared == most - 1 > 0)
        and _figures_and_names(one, language) <= _words(other)
        and _figures_and_names(other, language) <= _words(one)
    )


def _sides_with(second: str, reference: str, wrong: str) -> bool:
    """Whether it has the words that the error takes out, and none that the error brings in."""
    lost, brought = _stems(reference) - _stems(wrong), _stems(wrong) - _stems(reference)
    if not lost and not brought:  # a short word was changed, or words were moved
        lost = _stems(" ".join(old for old, _ in edited_words(reference, wrong)))
        lost |= {word for word in _words(reference) - _words(wrong) if word.isalnum()}
    known = _stems(second) | _words(second)
    return lost <= known and brought.isdisjoint(known)


def _figures_and_names(text: str, language: str) -> set[str]:
    has_names = language not in _WITH_CAPITALISED_NOUNS
    return {
        found[0].casefold()
        for found in _FIGURE_OR_NAME.finditer(text)
        if found[0].isdigit() or (has_names and not takes_capital(text, found.start()))
    }


def _words(text: str) -> set[str]:
    return set(_WORD.findall(" ".join(folded_words(text))))


def _stems(text: str) -> set[str]:
    """The beginnings of its words, but for short words of an alphabet, which are seldom content."""
    return {word[:_STEM] for word in _words(text) if len(word) > _SHORT_WORD or not word.isascii()}
