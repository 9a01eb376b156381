"""Swaps that keep the meaning."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, following
from metricprobe.probes._english.clauses import mentions
from metricprobe.probes._english.grammar import children
from metricprobe.probes._english.word_classes import in_multiword_entry
from metricprobe.probes.reordering.kinds import Name, is_agent, names
from metricprobe.probes.reordering.phrases import (
    simple_phrase,
    swap,
    swap_with_subject,
    words,
)
from metricprobe.probes.reordering.roles import arguments, predicate
from metricprobe.probes.rules import Abstention, Site

_ORDERED = Abstention("the order might matter")


def conjuncts(sentence: Span) -> Iterator[Site]:
    named = list(names(sentence))
    for head in sentence:
        partners = children(head, "conj")
        if head.dep_ in ("conj", "appos", "compound") or len(partners) != 1:
            continue
        first, second = sentence.doc[head.left_edge.i : head.i + 1], simple_phrase(partners[0])
        if not second or sentence.doc[first.end : second.start].text != "and":
            continue
        if not _alike(first, second, named):
            continue
        if mentions(sentence, words("order_matters")) or _shares_modifier(first, second):
            yield _ORDERED
        else:
            yield swap(first, second)


def _alike(first: Span, second: Span, named: list[Name]) -> bool:
    """Two names of one kind, or two short phrases of one shape."""
    kinds = {(name.span.start, name.span.end): name.kind for name in named}
    if kind := kinds.get((first.start, first.end)):
        return kind == kinds.get((second.start, second.end))
    shapes = {tuple(t.lower_ if t.pos_ == "DET" else t.tag_ for t in p) for p in (first, second)}
    if any(token.is_title for token in [*first[1:], *second]):
        return False
    if any(in_multiword_entry(token) for token in first.doc[first.end - 1 : second.start + 1]):
        return False
    if len(shapes) == 1 and shapes <= {("NNS",), ("NN",), ("JJ", "NNS"), ("a", "NN")}:
        return first[0].lower_ != second[0].lower_ or first[0].pos_ == "DET"
    return shapes <= {("the", "NN"), ("the", "NNS")}


def _shares_modifier(first: Span, second: Span) -> bool:
    """Whether a neighbour could belong to just one of the two: "cups of tea and biscuits"."""
    before, after = first.doc[max(first.start - 1, 0) : first.start], following(second)
    if any(t.pos_ not in ("VERB", "AUX", "ADP", "SCONJ") or t.lower_ == "of" for t in before):
        return not first[0].is_sent_start
    is_subject = first.root.dep_.startswith("nsubj") and first[0].is_sent_start
    if after is None or after.text in (".", "!", "?", ";"):
        return False
    return not (is_subject and after.pos_ in ("VERB", "AUX"))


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
