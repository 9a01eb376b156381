"""With no reference, only the source can show that an edit is an error. So it narrows the edits."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeGuard

from metricprobe.core.prose import prose_text
from metricprobe.core.text import changed_words, folded_words
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Variant
from metricprobe.probes.editing import apply_edits

_CONTEXT = 2
_SHORT_WORD = 4  # "not" or "all" is somewhere in every source


def grounded(
    outcomes: Iterable[Variant | Abstention], passage: Passage
) -> Iterator[Variant | Abstention]:
    """Drops the errors that the source supports, and prefers those in words that it states."""
    judged = [(one, _verdict(one, passage) if _is_open(one) else None) for one in outcomes]
    stated = {one.phenomenon for one, verdict in judged if verdict == "stated"}
    for one, verdict in judged:
        if verdict == "supported":
            yield Abstention("the source has the edited wording", one.phenomenon)
        elif verdict != "unstated" or one.phenomenon not in stated:
            yield one


def _is_open(one: Variant | Abstention) -> TypeGuard[Variant]:
    """Whether it is one of several errors to choose from. Lists of doses must stay parallel."""
    is_error = isinstance(one, Variant) and one.expect == "prefer_a"
    return isinstance(one, Variant) and is_error and one.alternative and one.dose is None


def _verdict(variant: Variant, passage: Passage) -> Literal["supported", "stated", "unstated"]:
    edited = apply_edits(passage.text, variant.edits, repair=None).text
    old, new = folded_words(passage.text), folded_words(edited)
    changes = changed_words(passage.text, edited)
    has = functools.partial(has_phrase, passage.source or "")

    def is_supported(was: range, now: range) -> bool:
        is_added_phrase = not was and sum(len(new[i]) for i in now) > _SHORT_WORD
        return has(new, now, 0, 0) if is_added_phrase else has(new, now, _CONTEXT, _CONTEXT)

    def is_stated(was: range) -> bool:
        return has(old, was, 1, 0) or has(old, was, 0, 1) if was else has(old, was, 1, 1)

    if changes and all(is_supported(*change) for change in changes):
        return "supported"
    return "stated" if all(is_stated(was) for was, _ in changes) else "unstated"


def has_phrase(text: str, words: Sequence[str], place: range, before: int, after: int) -> bool:
    """Whether a text has the words at `place`, with so many of their neighbours on each side."""
    phrase = words[max(place.start - before, 0) : place.stop + after]
    return f" {' '.join(phrase)} " in _spaced(text)


@functools.lru_cache(maxsize=64)
def _spaced(source: str) -> str:
    return f" {' '.join(folded_words(prose_text(source)))} "
