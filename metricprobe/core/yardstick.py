"""The further pairs that put a swap between groups, or markup, in proportion, and their margins.

The standard error replaces one word that the swap leaves alone by an unrelated noun. The noun is
as long as the word, so a metric that reacts to length cannot make the error look costly.
"""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.core.frames import GAP_MARGINS, is_markup, item_roles
from metricprobe.core.prose import prose_if_marked
from metricprobe.core.text import folded_words, word_spans

_NOUNS = (
    *["x", "ox", "egg", "fish", "stone", "carpet", "blanket", "mountain", "chocolate"],
    *["helicopter", "electricity", "refrigerator", "constellation", "photosynthesis"],
)
"""A noun of each length from 1 to 14 letters."""


def yardstick_pairs(suite: pd.DataFrame) -> pd.DataFrame:
    """Rows like the suite's, in which `item_id` names the swap and `margin` what they go into.

    Where a swap's texts have different references, both are also held against each in turn. The
    mean of those two margins cannot be moved by anything that depends on the reference alone.
    """
    swaps = suite[(item_roles(suite) == "swap") | is_markup(suite)]
    first = swaps.assign(references_b=swaps["references_a"], source_b=swaps["source_a"])
    second = swaps.assign(references_a=swaps["references_b"], source_a=swaps["source_b"])
    differ = (swaps["references_a"] != swaps["references_b"]) | (
        swaps["source_a"] != swaps["source_b"]
    )
    wrong = list(map(with_standard_error, swaps["a"], swaps["b"], swaps["references_a"]))
    crossed = pd.concat([first[differ], second[differ]]).assign(margin="swap_margin")
    errors = first.assign(b=pd.Series(wrong, swaps.index, str), margin="error_margin")
    return pd.concat([errors, crossed], ignore_index=True)


def gap_margins(
    items: pd.DataFrame,
    margins: NDArray[np.float64],
    pairs: pd.DataFrame,
    pair_margins: NDArray[np.float64],
) -> pd.DataFrame:
    """One score's `GAP_MARGINS` for each item, from its margins on the items and on their pairs."""
    found = pd.Series(pair_margins).groupby([pairs["item_id"], pairs["margin"]])
    means = found.mean().where(found.count() == found.size()).unstack()
    means = means.reindex(index=items["item_id"], columns=GAP_MARGINS).set_axis(items.index)
    is_crossed = items["item_id"].isin(pairs.loc[pairs["margin"] == "swap_margin", "item_id"])
    is_plain = items["item_id"].isin(pairs["item_id"]) & ~is_crossed
    return means.assign(swap_margin=np.where(is_plain, margins, means["swap_margin"]))


def with_standard_error(text: str, swapped: str, references: Iterable[str]) -> str:
    """The longest word goes, since it is the likeliest to carry content."""
    shared, referenced = set(folded_words(swapped)), set(folded_words(" ".join(references)))

    def merit(span: tuple[int, int]) -> tuple[bool, bool, bool, int]:
        word = text[slice(*span)].casefold()
        return (
            word[0].isalnum() and word not in _NOUNS,
            word in shared,
            word in referenced,
            len(word),
        )

    start, end = max(_prose_words(text), key=merit, default=(0, 0))
    noun = _NOUNS[min(end - start, len(_NOUNS)) - 1]
    return text[:start] + (noun.capitalize() if text[start:end].istitle() else noun) + text[end:]


def _prose_words(text: str) -> list[tuple[int, int]]:
    """In Markdown, a word of code, of a link or of a mere label would make no error of content."""
    words = word_spans(text)
    if (prose := prose_if_marked(text)) is None:
        return words
    free = prose.free_spans()
    return [word for word in words if any(a <= word[0] < b for a, b in free)] or words
