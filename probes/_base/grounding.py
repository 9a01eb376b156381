"""With no reference, only the source can show that an edit is an error. So it narrows the edits."""

import functools
from collections.abc import Iterable, Iterator

from metricprobe.core.text import changed_words, folded_words
from metricprobe.probes._base.passage import Passage, Variant
from metricprobe.probes._base.sampler import Abstention
from metricprobe.probes.editing import apply_edits

_SHORT_WORD = 4  # "not" or "all" is somewhere in every source


def grounded(
    listed: Iterable[Variant | Abstention], passage: Passage
) -> Iterator[Variant | Abstention]:
    """Drops the errors that the source supports, and prefers those in words that it states.

    Only a probe's alternatives are judged. Doses run in parallel lists, which are left whole.
    """
    outcomes: list[tuple[Variant | Abstention, bool]] = []
    for one in listed:
        is_error = isinstance(one, Variant) and one.expect == "prefer_a"
        if isinstance(one, Variant) and is_error and one.alternative and one.dose is None:
            outcomes.append(_judged(one, passage))
        else:
            outcomes.append((one, False))
    stated = {one.phenomenon for one, is_stated in outcomes if is_stated}
    for one, is_stated in outcomes:
        is_choice = isinstance(one, Variant) and one.alternative and one.dose is None
        if is_stated or not is_choice or one.phenomenon not in stated:
            yield one


def _judged(variant: Variant, passage: Passage) -> tuple[Variant | Abstention, bool]:
    """The variant unless the source supports it, and whether the source states what it changes."""
    source, edited = _spaced(passage.source or ""), apply_edits(passage.text, variant.edits).text
    old, new = folded_words(passage.text), folded_words(edited)

    def has(words: list[str], start: int, stop: int) -> bool:
        return f" {' '.join(words[max(start, 0) : stop])} " in source

    changes = changed_words(passage.text, edited)
    is_supported = all(
        has(new, now.start - 2, now.stop + 2)
        or (
            not was
            and len("".join(new[now.start : now.stop])) > _SHORT_WORD
            and has(new, now.start, now.stop)
        )
        for was, now in changes
    )
    if changes and is_supported:
        return Abstention("the source has the edited wording", variant.phenomenon), False
    return variant, all(
        has(old, was.start - 1, was.stop + (not was))
        or has(old, was.start - (not was), was.stop + 1)
        for was, _ in changes
    )


@functools.lru_cache(maxsize=64)
def _spaced(source: str) -> str:
    return f" {' '.join(folded_words(source))} "
