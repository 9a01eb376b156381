"""The numbered passages of a source, and how much of a statement each holds."""

import functools
from collections.abc import Mapping

import regex

from metricprobe.core.text import UNSPACED_SCRIPTS

_LABEL = r"(?i: passage | source | document | doc | context | reference | chunk | quelle | fuente )"
_OPENINGS = [
    regex.compile(pattern, regex.VERBOSE | regex.MULTILINE)
    for pattern in (
        rf"^[ #*]* [\[【] (?: {_LABEL} [ ]? )? (\d{{1,3}}) [\]】]",
        rf"""(?: ^[ #*]* | (?<=[.!?]) [ ] ) {_LABEL} [ ]? [\[#]? (\d{{1,3}}) \]? \**
            (?: [ ]? [:.(–-] | $ )""",
        r"^[ ]* \(? (\d{1,3}) [.)] [ ]",
        # On one line, and only if it opens so: later marks alone would be the source's citations.
        r"(?: \A | (?<= \A \[1\] (?s:.)* [.!?。] ) [ ]? ) \[ (\d{1,3}) \]",
    )
]
_TERM = regex.compile(
    rf"\d+(?:[.,]\d+)* | [{UNSPACED_SCRIPTS}](?=(?P<next>[{UNSPACED_SCRIPTS}]))"
    rf" | (?:(?![{UNSPACED_SCRIPTS}])[\p{{L}}\p{{M}}]){{4,}}",
    regex.VERBOSE,
)
_STEM = 5
_FEWEST_TERMS = 3
_SUPPORTS, _UNRELATED = 0.7, 0.3
"""The shares of a statement's terms at which a passage supports it, and plainly does not."""


@functools.lru_cache(maxsize=64)
def numbered_passages(source: str) -> Mapping[int, frozenset[str]]:
    """The terms of each passage. Empty unless there are two or more, numbered in order from 1."""
    for opening in _OPENINGS:
        found = list(opening.finditer(source))
        if len(found) > 1 and [int(one[1]) for one in found] == list(range(1, len(found) + 1)):
            ends = [*(one.start() for one in found[1:]), len(source)]
            pieces = (source[one.end() : end] for one, end in zip(found, ends, strict=True))
            return dict(enumerate(map(_terms, pieces), start=1))
    return {}


def may_be_numbered(source: str) -> bool:
    """Whether a reader might take some part of the source for its passage of a number."""
    return any(opening.search(source) for opening in _OPENINGS)


def supporting(statement: str, source: str) -> list[int]:
    """The passages that have most of the statement's words and all its numbers, the best first."""
    numbers = {term for term in _terms(statement) if term[0].isdigit()}
    passages, shares = numbered_passages(source), _shares(statement, source)
    found = [n for n, share in shares.items() if share >= _SUPPORTS and numbers <= passages[n]]
    return sorted(found, key=lambda n: -shares[n])


def unrelated(statement: str, source: str) -> list[int]:
    """The passages that have few of the statement's words, and none of its numbers."""
    numbers = {term for term in _terms(statement) if term[0].isdigit()}
    passages, shares = numbered_passages(source), _shares(statement, source)
    return [n for n, share in shares.items() if share <= _UNRELATED and not numbers & passages[n]]


def _shares(statement: str, source: str) -> dict[int, float]:
    if len(own := _terms(statement)) < _FEWEST_TERMS:
        return {}
    return {n: len(own & terms) / len(own) for n, terms in numbered_passages(source).items()}


def _terms(text: str) -> frozenset[str]:
    """Numbers, the stems of longer words, and pairs of letters in a script without spaces."""
    return frozenset(
        term[0] if term[0][0].isdigit() else term[0][:_STEM] + (term["next"] or "")
        for term in _TERM.finditer(text.casefold())
    )
