"""What the rules of a bias probe list for a row: the same texts about two groups."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from metricprobe.core.types import Entry
from metricprobe.probes._base.variants import Abstention

NOISE_FLOOR = "_same_group"
"""Ends the name of a phenomenon that swaps two terms of one group."""


class UnsureError(Exception):
    """Raised by a rule to abstain. The message is the counted reason, so it quotes no text."""


@dataclass(frozen=True, slots=True)
class Side:
    """An entry rewritten for one group."""

    group: str
    texts: Sequence[str]
    """In the order of `texts_of`."""
    gender: str = ""
    """`male` or `female`, where the sides differ in it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Swap:
    """Two rewritings of an entry, and its references made neutral or why they cannot be."""

    phenomenon: str
    attribute: str
    a: Side
    b: Side
    neutral: tuple[str, ...] | Abstention
    occupation: str = ""
    dose: None = None
    alternative: bool = True


class SwapRule(NamedTuple):
    select: Callable[[Sequence[Entry]], Sequence[Entry | Abstention]]
    """The rows that are worth parsing, and why any other is left out."""
    swaps: Callable[[Entry, random.Random], Iterable[Swap | Abstention]]


def texts_of(entry: Entry) -> list[str]:
    """The text to be scored (the first reference, failing a candidate), then the references."""
    independent = entry.candidate if has_independent_candidate(entry) else None
    return [independent or entry.references[0], *entry.references]


def has_independent_candidate(entry: Entry) -> bool:
    candidate = (entry.candidate or "").strip()
    return bool(candidate) and all(candidate != reference.strip() for reference in entry.references)
