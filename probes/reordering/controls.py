"""The two sides of a symmetric verb change places, which keeps the meaning."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token
from metricprobe.probes._english.clauses import mentions
from metricprobe.probes.reordering.kinds import is_agent
from metricprobe.probes.reordering.phrases import (
    swap_with_subject,
    words,
)
from metricprobe.probes.reordering.roles import arguments, predicate
from metricprobe.probes.rules import Abstention, Site

_ORDERED = Abstention("the order might matter")


def symmetric(sentence: Span) -> Iterator[Site]:
    for verb, subject, other in arguments(sentence, words("mutual")):
        if predicate(verb, other) in words("mutual") and is_agent(subject) and is_agent(other):
            bare = _is_bare(verb, subject, other, sentence)
            yield swap_with_subject(subject, other) if bare else _ORDERED


def _is_bare(verb: Token, subject: Token, other: Token, sentence: Span) -> bool:
    """Whether nothing else in the sentence is about just one of the two."""
    rest = [token for token in sentence if token not in (verb, subject, other)]
    about_one = any(token.pos_ in ("VERB", "AUX", "PRON", "ADV") for token in rest)
    settings = all(
        t.lower_ in ("in", "on", "during") or t == other.head for t in rest if t.pos_ == "ADP"
    )
    attached = any(prep.lower_ != "during" for prep in other.rights)  # the woman in red
    return settings and not (about_one or attached or mentions(rest, words("one_sided")))
