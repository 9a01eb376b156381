"""Cuts sequences into batches of like length under a token budget."""

from collections.abc import Sequence


def length_batches(lengths: Sequence[int], budget: int, *, padded: bool) -> list[list[int]]:
    """Indices into `lengths`, longest first. A sequence over the budget goes alone."""
    batches: list[list[int]] = []
    used = budget
    for index in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
        cost = lengths[batches[-1][0]] if padded and batches else lengths[index]
        if not batches or used + cost > budget:
            batches.append([])
            used, cost = 0, lengths[index]
        batches[-1].append(index)
        used += cost
    return batches


def even_batches(lengths: Sequence[int], budget: int) -> list[list[int]]:
    """Unpadded batches of like size, since even one of a few tokens reads every weight."""
    count = max(1, -(-sum(lengths) // budget))
    return length_batches(lengths, sum(lengths) // count + max(lengths, default=0), padded=False)
