"""Words that comment on a whole clause, and so can stand before its subject or after it."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit, uncapitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb, is_plain_statement
from metricprobe.probes.lang.en.constituents import closes
from metricprobe.probes.lang.en.grammar import FINITE_TAGS, SUBJECTS, children, noun_phrase
from metricprobe.probes.lang.en.harmless.spans import (
    fronted,
    has_scope,
    plain_phrase,
    refers_back,
    unfronted,
)
from metricprobe.probes.lang.en.words import mentions

_LONGEST_SUBJECT, _LONGEST_ASIDE = 7, 12


def moved_aside(aside: Span) -> Iterator[Site]:
    """ "However, the plan failed" and "The plan, however, failed"."""
    verb, doc = aside[0].sent.root, aside.doc
    subject, tensed = children(verb, *SUBJECTS)[0], first_verb(verb)
    if word_at(aside[-1], 1) != "," or subject.pos_ not in ("NOUN", "PROPN"):
        return
    is_inside = word_at(aside[0], -1) == "," and aside.end + 1 == tensed.i
    if is_inside and subject.i < aside.start:
        is_plain = "," not in doc[subject.left_edge.i : aside.start - 1].text
        if is_plain and not refers_back(aside) and (moved := fronted(aside)):
            yield [moved[0], Edit(aside[0].nbor(-1).idx, aside[-1].nbor().idx + 1, "")]
    elif (phrase := plain_phrase(subject, _LONGEST_SUBJECT)) and (removal := unfronted(aside)):
        is_adjacent = phrase.end == tensed.i and phrase[-1].whitespace_
        if is_adjacent and not refers_back(phrase) and not has_scope(phrase):
            end = phrase.end_char
            yield [removal, Edit(end, end, f", {uncapitalised(aside.text)},")]


def moved_asides(sentence: Span) -> Iterator[Site]:
    """A source, a concession, a linking phrase, or a participle that describes the subject."""
    for head in children(sentence.root, "prep", "advcl"):
        aside = noun_phrase(head)
        if not aside or aside[0] != head or not 1 < len(aside) <= _LONGEST_ASIDE:
            continue
        if any(t.tag_ in FINITE_TAGS or (t.is_punct and t.text != "-") for t in aside):
            continue
        if head.lower_ == "according" and not mentions(aside, lexicon("harmless")["norms"]):
            yield from moved_aside(aside)
            yield from _source_at_the_other_end(aside, sentence)
        elif _is_aside(head, aside):
            yield from moved_aside(aside)


def _is_aside(head: Token, phrase: Span) -> bool:
    words = lexicon("harmless")
    if head.dep_ == "advcl":  # "given the cost" and "assuming" do not describe the subject
        return head.tag_ in ("VBG", "VBN") and head.lemma_.lower() in words["describing_verbs"]
    is_link = phrase.text.lower() in words["linking_phrases"]
    takes_gerund = head.lower_ == "after" and phrase[1].tag_ == "VBG"
    return is_link or takes_gerund or head.lower_ in ("despite", "unlike", "like")


def _source_at_the_other_end(source: Span, sentence: Span) -> Iterator[Site]:
    """ "According to Ann, it rained" and "It rained, according to Ann"."""
    if children(sentence.root, "conj", "ccomp", "advcl") or not is_plain_statement(sentence):
        return
    if any(token.dep_ == "relcl" for token in sentence):
        return
    if removal := unfronted(source):
        end = sentence[-2].idx + len(sentence[-2])
        if not refers_back(sentence.doc[source.end : sentence.end]):
            yield [removal, Edit(end, end, f", {uncapitalised(source.text)}")]
    elif closes(source) and word_at(source[0], -1) == "," and not refers_back(source):
        yield fronted(source)
