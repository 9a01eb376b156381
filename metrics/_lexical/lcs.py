"""Longest common subsequences, a whole column of the table at a time (Hyyrö 2004).

A column is one integer: bit i is clear where the table grows from row i to row i + 1. Two
documents of n words thus take n steps, and n² bits at most in place of n² Python objects.
"""

from collections import deque
from collections.abc import Iterator, Sequence


class Subsequences:
    """What other texts share with one reference, in order."""

    def __init__(self, reference: Sequence[str]) -> None:
        self._reference = reference
        self._places: dict[str, int] = {}
        for position, word in enumerate(reference):
            self._places[word] = self._places.get(word, 0) | 1 << position

    def length(self, candidate: Sequence[str]) -> int:
        (last,) = deque(self._columns(candidate), maxlen=1)
        return len(self._reference) - last.bit_count()

    def positions(self, candidate: Sequence[str]) -> Iterator[int]:
        """The reference's side of one longest subsequence: the one that rouge-score picks."""
        columns = list(self._columns(candidate))
        row, column = len(self._reference), len(candidate)
        while row and column:
            if self._reference[row - 1] == candidate[column - 1]:
                row, column = row - 1, column - 1
                yield row
            elif columns[column] >> (row - 1) & 1:
                row -= 1
            else:
                column -= 1

    def _columns(self, candidate: Sequence[str]) -> Iterator[int]:
        column = every_row = (1 << len(self._reference)) - 1
        yield column
        for word in candidate:
            matches = column & self._places.get(word, 0)
            column = ((column + matches) | (column - matches)) & every_row
            yield column
