"""A cause changes places with its effect, or an event with the one before it."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone, following
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.lang.en.clauses import is_past, is_statement, subject_of, tensed_word
from metricprobe.probes.lang.en.grammar import AUXILIARIES, FINITE_TAGS, children
from metricprobe.probes.lang.en.reordering.kinds import is_agent
from metricprobe.probes.lang.en.reordering.phrases import (
    COMPLEX,
    SYMMETRIC,
    swap,
    swap_with_subject,
    words,
)
from metricprobe.probes.lang.en.reordering.roles import arguments, predicate
from metricprobe.probes.lang.en.words import mentions


def cause_effect(sentence: Span) -> Iterator[Site]:
    if not is_statement(sentence):
        return
    for verb, subject, other in arguments(sentence, words("causing")):
        if predicate(verb, other) in words("causing") and _are_events(subject, other):
            yield swap_with_subject(subject, other)
    for link in sentence:
        if sides := _linked_clauses(link, sentence):
            # "B, so obviously A" infers the cause from its effect, and says the same.
            inferred = mentions(sentence, words("inferring"))
            yield SYMMETRIC if inferred else _swapped_clauses(*sides)


def _are_events(cause: Token, effect: Token) -> bool:
    """Not "the road leads to a farm", "caused by the driver" or "caused the dam to burst"."""
    after = following(alone(effect))
    if (after and after.lower_ == "to") or mentions([cause], words("spans")):
        return False
    return all(
        noun.pos_ == "NOUN"
        and len(noun) > 1
        and not is_agent(noun)
        and not children(noun, "nummod")
        for noun in (cause, effect)
    )


def event_order(sentence: Span) -> Iterator[Site]:
    for link in sentence if is_statement(sentence) else []:
        if link.lower_ not in ("after", "before") or link.dep_ != "mark":
            continue
        verbs = link.head, link.head.head
        sides = sentence.doc[sentence.start : link.i], sentence.doc[link.i + 1 : sentence.end - 1]
        if mentions(verbs, words("irreversible")) or any(
            v.tag_ not in ("VBD", "VBN") for v in verbs
        ):
            yield Abstention("the events have only one possible order")
        elif _is_measured(link) or not all(map(_is_simple_past, verbs)):
            yield COMPLEX
        elif _introduces(*sides):
            yield Abstention("something would be mentioned before it is introduced")
        else:
            yield _swapped_clauses(*sides)


def _is_measured(link: Token) -> bool:
    """In "two weeks before" and "shortly after", the words before the link belong to it."""
    if link.is_sent_start:
        return False
    before = link.nbor(-1)
    is_span = before.lemma_ in words("lengths_of_time")
    return is_span or before.pos_ == "ADV" or link.head.left_edge != link


def _is_simple_past(verb: Token) -> bool:
    """A perfect or a progressive fixes which clause is the background."""
    return is_past(verb) and not children(verb, "aux")


def _introduces(first: Span, second: Span) -> bool:
    """Whether the second clause may speak of something that is new in the first."""
    nouns = [{t.lemma_ for t in side if t.pos_ == "NOUN"} for side in (first, second)]
    points_back = mentions(second, ("the", "another", *words("third_person")))
    return bool(nouns[0] & nouns[1]) or (mentions(first, ("a", "an")) and points_back)


def _swapped_clauses(first: Span, second: Span) -> Site:
    # "She left because Ana called" would put the pronoun before its name.
    points_back = mentions(second, words("third_person")) and not mentions(
        first, words("third_person")
    )
    plain = _is_plain_clause(first) and _is_plain_clause(second)
    return swap(first, second) if plain and not points_back else COMPLEX


def _linked_clauses(link: Token, sentence: Span) -> tuple[Span, Span] | None:
    """The two sides of "A because B", "A, so B" or "Because A, B"."""
    doc, end = sentence.doc, sentence.end - 1
    commas = [token.i for token in sentence if token.text == ","]
    if link.lower_ == "because" and link.i == sentence.start:
        return (doc[link.i + 1 : commas[0]], doc[commas[0] + 1 : end]) if commas else None
    if link.lower_ == "because" or (link.lower_ == "so" and link.i - 1 in commas):
        return doc[sentence.start : link.i - (link.i - 1 in commas)], doc[link.i + 1 : end]
    return None


def _is_plain_clause(clause: Span) -> bool:
    """One subject first, one tensed verb, and nothing that points at the other clause."""
    tensed = [token for token in clause if token.tag_ in FINITE_TAGS]
    if clause and clause[-1].pos_ == "AUX":  # "She left because he did"
        return False
    if len(tensed) != 1 or any(token.is_punct and token.text != "-" for token in clause):
        return False
    verb = tensed[0].head if tensed[0].dep_ in AUXILIARIES else tensed[0]
    subject = subject_of(verb)
    if verb.lemma_ == "be" and all(
        token.pos_ == "ADV" for token in clause.doc[verb.i + 1 : clause.end]
    ):
        return False  # "the reason is largely because ..."
    opens = subject is not None and subject.left_edge.i == clause.start
    return opens and tensed_word(verb) is not None and not mentions(clause, words("clause_bound"))
