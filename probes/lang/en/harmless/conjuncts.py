"""The members of a list: their order, and the words that join them."""

import functools
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, is_glued, vocabulary, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.coordination import are_free_members, last_two_conjuncts
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, mid_sentence_text, replace
from metricprobe.probes.lang.en.harmless.spans import (
    has_scope,
    has_sure_case,
    put,
    refers_back,
    tokens_of,
    without,
)
from metricprobe.probes.lang.en.word_classes import kind_of_place
from metricprobe.probes.lang.en.words import TIMES, mentions

_COLLECTIVE = {"both", "together", "combine", "mix", "compare", "connect", "link", "degree"}
_DISTRIBUTING = ("in", "from", "for", "to", "at", "across")
_ORDERING = frozenset([*lexicon("grammar")["ordering"], *lexicon("harmless")["ordering"]])


def swapped_conjuncts(doc: Doc, passage: Passage) -> Iterator[Site]:
    for left, right in (*_unordered_pairs(doc), *_earlier_members(doc)):
        # "The champion Ann Berg and Tom Hill": the description would pass to the other.
        is_described = (
            left[0].pos_ == "PROPN"
            and left.start > left.sent.start
            and left[0].nbor(-1).pos_ == "NOUN"
        )
        if has_sure_case(left) and not refers_back(right) and not is_described:
            yield [put_cased(left, right.text), put(right, mid_sentence_text(left))]


def conjunctions(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "As well as", "both" or a second preposition, for two members that each hold alone."""
    yield from _plain_conjunctions(doc)
    yield from _without_both(doc)
    for left, right in _unordered_pairs(doc):
        first, joint = left[-1], right[0].nbor(-1)
        is_object = first.dep_ == "pobj" and first.head.text in _DISTRIBUTING
        if not (is_object or first.dep_ in ("dobj", "acomp")):
            continue
        if joint.text != "and" or joint.i != left.end:
            continue
        words = vocabulary(first.sent)
        if words.isdisjoint({*_COLLECTIVE, "well", "range"}) and not has_scope(first.sent):
            # Each edit covers the "and", so that no two combine: "both A as well as B".
            if first.dep_ != "acomp" and word_at(right[-1], 1) == ".":
                yield [replace(joint, "as well as")]
            if left[0].pos_ != "NUM" and left.start == first.head.i + 1:
                yield [put(doc[left.start : right.start], f"both {left.text} and")]
            if is_object:
                yield [replace(joint, f"and {first.head.text}")]


def _without_both(doc: Doc) -> Iterator[Site]:
    """ "Both Ann and Tom left" gives "Ann and Tom left". Likewise "either"."""
    for word in tokens_of(doc):
        if word.dep_ != "preconj" or word.lower_ not in ("both", "either") or not word.whitespace_:
            continue
        joints = [joint.text for joint in children(word.head, "cc")]
        opens_list = word.head.left_edge == word and len(word.head.conjuncts) == 1
        if not opens_list or joints != ["and" if word.lower_ == "both" else "or"]:
            continue
        # Without it, a verb such as "met" or "married" would hold between the two.
        is_reciprocal = mentions(word.sent, lexicon("harmless")["reciprocal"])
        if not is_reciprocal and not has_scope(word.sent):
            yield without(word)


def _plain_conjunctions(doc: Doc) -> Iterator[Site]:
    """ "As well as" gives "and" between two objects, where no verb agrees with them."""
    for last in (t for t in tokens_of(doc)[2:] if t.dep_ == "cc" and t.text == "as"):
        first, joint = last.head, doc[last.i - 2 : last.i + 1]
        if (
            joint.text == "as well as"
            and first.dep_ in ("dobj", "pobj")
            and not has_scope(last.sent)
        ):
            is_noun = any(t.i > last.i and t.pos_ in ("NOUN", "PROPN") for t in first.conjuncts)
            if is_noun and first.i > last.sent.root.i:
                yield [put(joint, "and")]


@functools.lru_cache(maxsize=1)
def _unordered_pairs(doc: Doc) -> list[tuple[Span, Span]]:
    return [pair for pair in last_two_conjuncts(doc) if _have_no_order(*pair)]


def _earlier_members(doc: Doc) -> Iterator[tuple[Span, Span]]:
    """Two bare nouns or names with a comma between them, in a list that goes on after them."""
    for second in tokens_of(doc):
        first = second.head
        if second.dep_ != "conj" or first.i > second.i or first.tag_ != second.tag_:
            continue
        left, right = (doc[word.left_edge.i : word.i + 1] for word in (first, second))
        members = sorted([second, *second.conjuncts])
        if doc[left.end : right.start].text != "," or members[-1] == second:
            continue
        # Before the verb, the first noun may end an opening phrase: "In Peru, Ann and Tom met".
        is_list = members[0].i > second.sent.root.i or members[0].dep_ in SUBJECTS
        is_closed = word_at(members[-1].left_edge, -1) == "and" and not members[-1].n_rights
        is_short = word_at(right[-1], 1) in (",", "and") and not is_glued(left)
        if not (is_list and is_closed and is_short) or _is_subject_of_more(members):
            continue
        # "Knives, bows and arrows"; in brackets, a list may spell out an acronym.
        third = alone(members[members.index(second) + 1])
        is_free = are_free_members(right, third) and word_at(members[0].left_edge, -1) != "("
        if is_free and _are_alike(left, right) and _have_no_order(left, right):
            yield left, right


def _is_subject_of_more(members: list[Token]) -> bool:
    """Whether a verb follows the list, so that its last members may open another clause."""
    after = members[-1].doc[members[-1].i + 1 : members[-1].i + 2]
    return members[0].dep_ not in SUBJECTS and any(t.pos_ in ("VERB", "AUX") for t in after)


def _are_alike(left: Span, right: Span) -> bool:
    if left[-1].pos_ == "NOUN":
        # A word before the first may cover all, or sum them up: "two pets, cats and dogs".
        opens = left.start == 0 or left[0].nbor(-1).pos_ in ("ADP", "VERB", "PUNCT", "SCONJ")
        return len(left) == len(right) == 1 and opens and left[-1].ent_type_ not in TIMES
    kinds = {token.ent_type_ for span in (left, right) for token in span}
    if kinds == {"GPE"}:  # but not "Paris, Texas"
        return kind_of_place(left.text) == kind_of_place(right.text) in ("city", "state")
    return kinds == {"PERSON"} and len(left) == len(right) == 2


def _have_no_order(left: Span, right: Span) -> bool:
    lemmas = {span[-1].lemma_.lower() for span in (left, right)}
    is_ordered = not lemmas.isdisjoint(lexicon("harmless")["ordered"]) or len(lemmas) == 1
    return not is_ordered and not mentions(left[0].sent, _ORDERING)
