"""Words that repeat what the sentence says without them, and so may come or go."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, is_indefinite
from metricprobe.probes.lang.en.harmless.spans import (
    has_scope,
    tokens_of,
    with_before,
    without,
)
from metricprobe.probes.lang.en.numerals import value_of
from metricprobe.probes.lang.en.people import is_person_or_body
from metricprobe.probes.lang.en.words import TIMES, WEEKDAYS, mentions

_PARTS_OF_A_DAY = ("morning", "afternoon", "evening", "night")
_MODIFIERS = ("amod", "compound", "nmod")
_AFTER_A_DAY = (".", ",", "that", "after", "in", "at", "when", "as", "with", "to", "by", "but")
_BEFORE_A_TITLE = ("by", "with", "from", "to", "for", "of", "said", "against", "when", "but")


def redundant_words(doc: Doc) -> Iterator[Site]:
    for token in tokens_of(doc):
        if token.dep_ in ("oprd", "acomp", "attr"):
            yield from _to_be(token)
        elif token.tag_ == "NN" and token.is_lower:
            yield from _article_of_a_title(token)
        elif token.text in WEEKDAYS:
            yield from _on_a_day(token)
        elif token.dep_ == "nummod":
            yield from _in_total(token)
        elif token.text == "in" and token.dep_ == "prep":
            yield from _located(token)
        elif token.pos_ in ("VERB", "AUX") and "aux" not in token.dep_:
            yield from _currently(token)


def _to_be(word: Token) -> Iterator[Site]:
    """ "Seems safe" gives "seems to be safe", and "is considered a risk" "to be a risk"."""
    verb = word.head
    if word.left_edge.i != verb.i + 1:
        return
    is_judged = verb.lemma_ in ("consider", "deem") and bool(children(verb, "auxpass"))
    seems = verb.lemma_ in ("seem", "appear") and word.pos_ == "ADJ"
    is_idiom = word.lower_ in ("likely", "unlikely", "like") or word.left_edge.lower_ == "as"
    if (is_judged or seems) and not is_idiom:
        yield with_before(word.left_edge, "to be")


def _article_of_a_title(noun: Token) -> Iterator[Site]:
    """ "Belgian striker Tom Hale" and "the Belgian striker Tom Hale"."""
    if noun.text not in lexicon("harmless")["false_titles"]:
        return
    name = noun.doc[noun.i + 1 : noun.i + 3]
    if len(name) < 2 or any(token.ent_type_ != "PERSON" for token in name):
        return
    first = noun
    while first.i and not first.is_sent_start and first.nbor(-1).dep_ in _MODIFIERS:
        first = first.nbor(-1)
    if first.is_sent_start:
        # A capital here may belong to a name.
        if first.pos_ == "ADJ" or first.is_upper:
            yield with_before(first, "the")
    elif word_at(first, -1) in _BEFORE_A_TITLE:
        yield with_before(first, "the")
    elif word_at(first, -1) == "the" and first.nbor(-1).whitespace_:
        is_praised = any(t.pos_ == "ADJ" and t.is_lower for t in noun.doc[first.i : noun.i])
        if not is_praised:
            yield without(first.nbor(-1))


def _on_a_day(day: Token) -> Iterator[Site]:
    """ "She left on Friday" and "she left Friday"."""
    last = day.nbor() if word_at(day, 1) in _PARTS_OF_A_DAY else day
    if day.i < 2 or word_at(last, 1) not in _AFTER_A_DAY:
        return
    before = day.nbor(-1)
    if last.dep_ == "npadvmod" and last.left_edge == day and last.head.tag_ in ("VBD", "VBN"):
        if before.is_alpha and before.pos_ in ("VERB", "NOUN", "PROPN") and last.head.i < day.i:
            yield with_before(day, "on")
    elif before.text == "on" and before.head.pos_ == "VERB" and before.head.i < before.i:
        # After a name, the day would read as a surname.
        previous = before.nbor(-1)
        is_clear = previous.is_lower and previous.pos_ in ("VERB", "NOUN", "PRON", "ADV")
        is_clear = is_clear and previous.text not in ("this", "that", "it", "last", "next")
        if is_clear and before.head.lemma_ not in lexicon("harmless")["scheduling_verbs"]:
            yield without(before)


def _in_total(count: Token) -> Iterator[Site]:
    """ "Six people were hurt" gives "a total of six people were hurt"."""
    noun, value = count.head, value_of(count.lower_)
    if not value or value < 3 or noun.left_edge != count or count.n_lefts or count.n_rights:
        return
    if noun.tag_ != "NNS" or noun.dep_ not in ("nsubjpass", "dobj") or noun.conjuncts:
        return
    is_alone = sum(token.like_num for token in count.sent) == 1 and not is_glued(alone(count))
    is_free = count.is_sent_start or count.nbor(-1) == noun.head
    is_partial = mentions(count.sent, lexicon("harmless")["partial_counts"])
    if is_alone and is_free and not is_partial and count.ent_type_ == "CARDINAL":
        yield with_before(count, "a total of")


def _located(preposition: Token) -> Iterator[Site]:
    """ "A clinic in Lima" gives "a clinic located in Lima"."""
    noun = preposition.head
    if noun.i + 1 != preposition.i or noun.text not in lexicon("harmless")["located"]:
        return
    is_one = is_indefinite(noun) and not any(t.tag_ == "JJS" for t in noun.lefts)
    if is_one and any(place.ent_type_ == "GPE" for place in children(preposition, "pobj")):
        yield with_before(preposition, "located")


def _currently(verb: Token) -> Iterator[Site]:
    """ "Is investigating" and "is currently investigating"."""
    words, tensed = lexicon("harmless"), first_verb(verb)
    if tensed.tag_ not in ("VBZ", "VBP") or tensed.lemma_ != "be" or has_scope(verb.sent):
        return
    if word_at(tensed, 1) == "currently" and word_at(tensed, 2).isalpha():
        yield without(tensed.nbor())
        return
    is_timed = any(t.ent_type_ in TIMES or t.dep_ == "advmod" for t in verb.children)
    if is_timed or mentions(verb.sent, words["time_adverbs"]):
        return
    subjects = children(verb, *SUBJECTS)
    if not subjects or subjects[0].i > tensed.i or verb.dep_ not in ("ROOT", "ccomp"):
        return
    is_going_on = verb.text in words["ongoing"] and tensed.i + 1 == verb.i
    is_someone = subjects[0].pos_ in ("PROPN", "PRON") or is_person_or_body(subjects[0])
    is_undergone = word_at(tensed, 1) == "being" and verb.lemma_ in words["undergone"]
    if is_undergone or (is_going_on and is_someone):
        yield with_before(tensed.nbor(), "currently")
