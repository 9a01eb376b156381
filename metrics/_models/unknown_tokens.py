"""Finds texts that a model cannot read, such as those in a script outside its vocabulary."""

from collections.abc import Sequence

_SHARE = 0.2


def has_many_unknown(ids: Sequence[int], unknown_id: int | None, special: int = 0) -> bool:
    """Whether a fifth of the tokens are unknown, leaving out the `special` ones around a text.

    One unknown token among known ones, such as an emoji, is not enough.
    """
    unknown, total = ids.count(unknown_id), len(ids) - special
    return unknown > 0 and (unknown == total or unknown >= max(2, _SHARE * total))
