"""Function words that a parse shows to be optional, or to be interchangeable."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Token, is_question, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import is_tensed
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    children,
    replace,
)
from metricprobe.probes.lang.en.harmless.ellipsis import repeated_words
from metricprobe.probes.lang.en.harmless.redundant import redundant_words
from metricprobe.probes.lang.en.harmless.relatives import optional_relatives, other_relatives
from metricprobe.probes.lang.en.harmless.spans import tokens_of, with_before, without
from metricprobe.probes.lang.en.harmless.verb_groups import other_verb_groups
from metricprobe.probes.lang.en.people import is_human
from metricprobe.probes.lang.en.words import TIMES, WEEKDAYS, mentions


def optional_words(doc: Doc, passage: Passage) -> Iterator[Site]:
    for token in tokens_of(doc):
        if token.dep_ == "ccomp":
            yield from _complementiser(token)
        elif token.dep_ == "advcl":
            yield from _in_order(token)
    yield from optional_relatives(doc)
    yield from repeated_words(doc)
    yield from redundant_words(doc)


def function_words(doc: Doc, passage: Passage) -> Iterator[Site]:
    yield from other_relatives(doc)
    yield from other_verb_groups(doc)
    for token in (token for token in tokens_of(doc) if token.dep_ == "prep"):
        yield from _before_an_event(token)


def _before_an_event(preposition: Token) -> Iterator[Site]:
    """ "After the vote" gives "following the vote", and "before" "prior to"."""
    words = lexicon("harmless")
    new = words["before_events"].get(preposition.lower_)
    is_bare = not preposition.n_lefts and preposition.head.pos_ in ("VERB", "AUX")
    if not new or not is_bare or preposition.head.lemma_ in words["governing_verbs"]:
        return
    if any(noun.lemma_ in words["events"] for noun in children(preposition, "pobj")):
        follows_measure = preposition.i and preposition.nbor(-1).ent_type_ in TIMES
        if not follows_measure and word_at(preposition, -1) not in ("and", "or"):
            yield [replace(preposition, new)]


def _complementiser(verb: Token) -> Iterator[Site]:
    head, first = verb.head, verb.left_edge
    subjects = children(verb, *SUBJECTS, "expl")
    if head.lemma_ not in lexicon("harmless")["bridge_verbs"] or head.pos_ not in ("VERB", "ADJ"):
        return
    follows = first.i == head.i + 1 or _ends_hearer_or_day(head, first)
    if not (follows and subjects and is_tensed(verb)) or is_question(verb.sent):
        return
    start = subjects[0].left_edge
    # "The man who she said was ill" has a gap, and ", he said it was" may be a tag.
    if head.dep_ in ("relcl", "parataxis") or start.tag_[0] == "W" or start.is_punct:
        return
    if first == start and first.lower_ != "that" and not children(verb, "mark"):
        yield with_before(first, "that")
    elif first.text == "that" and first.dep_ == "mark" and start.i == first.i + 1:
        is_light = head.lemma_ in lexicon("harmless")["light_bridge_verbs"]
        rest = verb.doc[start.i : verb.sent.end]
        has_second = any(t.text == "that" and t.nbor(-1).pos_ in ("CCONJ", "PUNCT") for t in rest)
        is_clear = first.i == head.i + 1 or start.pos_ in ("PRON", "DET")
        if is_light and is_clear and not has_second and start.lower_ != "that":
            yield without(first)


def _ends_hearer_or_day(verb: Token, first: Token) -> bool:
    """Whether a reported clause comes right after "told the court" or "said on Friday"."""
    if first.i <= verb.i or not first.nbor(-1).is_alpha or verb.lemma_ not in ("say", "tell"):
        return False
    before = first.nbor(-1)
    is_hearer = verb.lemma_ == "tell" and before in children(verb, "dobj", "dative")
    return is_hearer or before.text in (*WEEKDAYS, "today", "yesterday", "statement")


def _in_order(verb: Token) -> Iterator[Site]:
    words, to, head = lexicon("harmless"), verb.left_edge, verb.head
    if to.lower_ != "to" or to.i + 1 != verb.i:
        return
    if to.is_sent_start and verb.i < head.i:
        if verb.text not in words["asides_with_to"] and head.lemma_ != "be":
            yield with_before(to, "in order")
    elif verb.text in words["purposes"] and head.lemma_ in words["purposeful_verbs"]:
        between = verb.doc[head.i + 1 : to.i]
        # In "paid her to keep quiet", it is the object who acts.
        may_act = any(is_human(noun) for noun in children(head, "dobj", "dative", "nsubjpass"))
        if between and not may_act and not mentions(between, words["before_infinitives"]):
            yield with_before(to, "in order")
