"""Adverbs that move within their clause."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb
from metricprobe.probes.lang.en.constituents import cut, is_one_clause
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    FINITE_TAGS,
    SUBJECTS,
    children,
    mid_sentence_text,
)
from metricprobe.probes.lang.en.harmless.asides import moved_aside
from metricprobe.probes.lang.en.harmless.spans import (
    fronted,
    has_scope,
    put,
    short_phrase,
    statements_of,
    tokens_of,
    unfronted,
)

_PLAIN_AUXILIARIES = ("has", "have", "had", "will", "is", "are", "was", "were")


def moved_adverbs(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("harmless")
    for sentence in statements_of(doc):
        for adverb in children(sentence.root, "advmod"):
            if not (adverb.n_lefts or adverb.n_rights or is_glued(alone(adverb))):
                yield from _within_the_statement(adverb, sentence)
    for adverb in (token for token in tokens_of(doc)[1:] if token.dep_ == "advmod"):
        if adverb.text in words["beside_auxiliaries"]:
            yield from _past_the_auxiliary(adverb)
        elif adverb.text in words["manner_adverbs"]:
            yield from _past_the_participle(adverb)


def _within_the_statement(adverb: Token, sentence: Span) -> Iterator[Site]:
    words, verb = lexicon("harmless"), sentence.root
    if adverb.lower_ in words["connectives"]:
        yield from moved_aside(alone(adverb))
    is_mobile = adverb.lower_ in words["mobile_adverbs"]
    is_manner = adverb.lower_ in words["manner_adverbs"]
    if not (is_mobile or is_manner) or children(verb, "conj") or has_scope(sentence):
        return
    # The parser takes "this recently redrawn map" for a clause, and may miss an earlier one.
    is_first = not any(t.tag_ in FINITE_TAGS for t in verb.doc[sentence.start : first_verb(verb).i])
    if is_mobile and is_first and children(verb, *SUBJECTS)[0].lower_ not in ("this", "that"):
        yield from _between_front_and_verb(adverb)
    if is_manner and is_one_clause(sentence):
        yield from _between_verb_and_end(adverb)


def _past_the_auxiliary(adverb: Token) -> Iterator[Site]:
    """ "Has also won" and "also has won"."""
    verb, doc = adverb.head, adverb.doc
    first = first_verb(verb)
    if first.text not in _PLAIN_AUXILIARIES or first == verb or abs(first.i - adverb.i) != 1:
        return
    # Before the auxiliary, most are stilted.
    is_named = all(subject.pos_ != "PRON" for subject in children(verb, *SUBJECTS))
    is_usual = adverb.text == "also" and first.lemma_ == "have" and is_named
    if first.i < adverb.i and not is_usual:
        return
    both = doc[min(first.i, adverb.i) : max(first.i, adverb.i) + 1]
    follows_subject = both.start and both[0].nbor(-1) in children(verb, *SUBJECTS)
    if follows_subject and not adverb.n_lefts and not children(verb, "neg"):
        yield [put(both, f"{both[1].text} {both[0].text}")]


def _between_front_and_verb(adverb: Token) -> Iterator[Site]:
    verb = adverb.head
    is_medial = verb.i == adverb.i + 1 or (verb.lemma_ == "be" and verb.i == adverb.i - 1)
    if (
        is_medial
        and not adverb.is_sent_start
        and "," not in verb.doc[verb.sent.start : verb.i].text
    ):
        yield fronted(alone(adverb))
    elif removal := unfronted(alone(adverb)):
        auxiliaries = children(verb, *AUXILIARIES)
        place = first_verb(verb).nbor() if auxiliaries or verb.lemma_ == "be" else verb
        if place.idx > removal.end and word_at(place, -1) != "," and not place.is_punct:
            yield [removal, Edit(place.idx, place.idx, mid_sentence_text(alone(adverb)) + " ")]


def _between_verb_and_end(adverb: Token) -> Iterator[Site]:
    verb, last = adverb.head, adverb.sent[-2]
    if adverb == last and verb.lemma_ != "be" and children(verb, "dobj"):
        yield [Edit(verb.idx, verb.idx, adverb.text + " "), cut(alone(adverb))]
    elif (
        adverb.i + 1 == verb.i
        and last in children(verb, "dobj")
        and short_phrase(last)
        and not adverb.is_sent_start
    ):
        end = last.idx + len(last)
        yield [cut(alone(adverb)), Edit(end, end, " " + adverb.text)]


def _past_the_participle(adverb: Token) -> Iterator[Site]:
    """ "Is widely used in" and "is used widely in"."""
    verb = adverb.head
    if verb.tag_ != "VBN" or abs(verb.i - adverb.i) != 1 or adverb.n_lefts or adverb.n_rights:
        return
    both = adverb.doc[min(verb.i, adverb.i) : max(verb.i, adverb.i) + 1]
    is_passive = any(be.i == both.start - 1 for be in children(verb, "auxpass"))
    is_closed = word_at(both[-1], 1) in (".", "in", "by", "on", "at", "after", "throughout")
    if is_passive and is_closed and not verb.conjuncts and not children(verb, "neg", "prt"):
        yield [put(both, f"{both[1].text} {both[0].text}")]
