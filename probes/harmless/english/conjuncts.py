"""The last two members of a list: their order, and the word that joins them."""

import re
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Span, Token, is_glued, vocabulary, word_at
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.grammar import (
    SUBJECTS,
    inflect,
    mid_sentence_text,
    opens_sentence,
    replace,
)
from metricprobe.probes._english.word_classes import in_multiword_entry
from metricprobe.probes.harmless.english.spans import (
    capitalised,
    has_scope,
    has_sure_case,
    put,
)
from metricprobe.probes.rules import Passage, Site

_PAIRING = {"respectively", "former", "latter", "then", "between"}
_COLLECTIVE = {"both", "together", "combine", "mix", "compare", "connect", "link"}
_DISTRIBUTING = ("in", "from", "for", "to", "at", "across")
_AFTER_A_LIST = (
    "but",
    "while",
    "according",
    "said",
    "he",
    "she",
    "it",
    "they",
    "we",
    "i",
    '"',
    "”",
)
_COUNTED = ("DET", "NUM", "PRON")
_LONGEST_MEMBER = 4
_DEGREES = ("super", "pretty", "real", "dead", "damn", "plain", "mighty")
_PARTICLES = ("up", "down", "out", "off", "away", "apart", "back")
_NUMBERED = re.compile(
    r"\b(?:first|last|top|next) (?:two|three|four|five)\b(?: \w+)? (?:are|were)\b"
)


def swapped_conjuncts(doc: Doc, passage: Passage) -> Iterator[Site]:
    for left, right in _last_two(doc):
        refers_back = not vocabulary(right).isdisjoint(lexicon("harmless")["anaphors"])
        if has_sure_case(left) and not refers_back:
            first = capitalised(right.text) if opens_sentence(left[0]) else right.text
            yield [put(left, first), put(right, mid_sentence_text(left))]


def conjunctions(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "As well as", "both" or a second preposition, for two members that each hold alone."""
    yield from _plain_conjunctions(doc)
    for left, right in _last_two(doc):
        first, joint = left[-1], right[0].nbor(-1)
        is_object = first.dep_ == "pobj" and first.head.text in _DISTRIBUTING
        if not (is_object or first.dep_ in ("dobj", "acomp")):
            continue
        if joint.text != "and" or joint.i != left.end:
            continue
        words = vocabulary(first.sent)
        if words.isdisjoint({*_COLLECTIVE, "well"}) and not has_scope(first.sent):
            # Each edit covers the "and", so that no two combine: "both A as well as B".
            yield [replace(joint, "as well as")]
            if left[0].pos_ != "NUM" and left.start == first.head.i + 1:
                yield [put(doc[left.start : right.start], f"both {left.text} and")]
            if is_object:
                yield [replace(joint, f"and {first.head.text}")]


def _plain_conjunctions(doc: Doc) -> Iterator[Site]:
    """ "As well as" gives "and" between two objects, where no verb agrees with them."""
    for last in (token for token in doc[2:] if token.dep_ == "cc" and token.text == "as"):
        first, joint = last.head, doc[last.i - 2 : last.i + 1]
        if (
            joint.text == "as well as"
            and first.dep_ in ("dobj", "pobj")
            and not has_scope(last.sent)
        ):
            is_noun = any(t.i > last.i and t.pos_ in ("NOUN", "PROPN") for t in first.conjuncts)
            if is_noun and first.i > last.sent.root.i:
                yield [put(joint, "and")]


def _last_two(doc: Doc) -> Iterator[tuple[Span, Span]]:
    for last in doc:
        first = last.head
        if last.dep_ != "conj" or first.i > last.i or first.pos_ != last.pos_:
            continue
        left, right = _member(first), _member(last)
        if not left or not right or any(other.i > last.i for other in last.conjuncts):
            continue
        if doc[left.end : right.start].text not in ("and", ", and", "or", ", or"):
            continue
        if _are_parallel(left, right) and _stand_apart(left, right) and _are_free(left, right):
            yield left, right


def _member(head: Token) -> Span | None:
    """A word with its determiner and modifiers before it, and nothing after it."""
    if any(child.dep_ not in ("cc", "conj", "punct") for child in head.rights):
        return None
    span = head.doc[head.left_edge.i : head.i + 1]
    is_plain = all(t.is_alpha or t.like_num for t in span) and span[0].dep_ != "preconj"
    return span if is_plain and len(span) <= _LONGEST_MEMBER and not is_glued(span) else None


def _are_parallel(left: Span, right: Span) -> bool:
    """Whether neither can share a word of the other, as "women" may in "old men and women"."""
    if left[-1].pos_ == "PROPN":
        # Two names, and not one such as "Marks and Spencer".
        separate = right[0].ent_iob_ != "I" and left[0].ent_iob_ == "B"
        kinds = {left[-1].ent_type_, right[-1].ent_type_}
        alike = kinds in ({"GPE"}, {"NORP"}) or (kinds == {"PERSON"} and len(left) == len(right))
        return separate and alike and left[-1].is_title and right[-1].is_title
    if left[-1].pos_ not in ("NOUN", "ADJ") or left[-1].ent_type_ in ("DATE", "TIME"):
        return False
    counted = [span[0].pos_ in _COUNTED for span in (left, right)]
    if all(counted) or len(left) == len(right) == 1:
        return True
    return all(len(span) == 2 and span[0].dep_ in ("amod", "advmod") for span in (left, right))


def _stand_apart(left: Span, right: Span) -> bool:
    """Whether nothing before or after the two may belong to only one of them."""
    first = left[-1]
    while first.dep_ == "conj":
        first = first.head
    if first.dep_ == "amod" and first.pos_ == "ADJ":  # "social and economic problems"
        is_shared = first.head.i == right.end and first.head.pos_ == "NOUN"
        return is_shared and len(left) == len(right) == 1
    roles = ("acomp",) if first.pos_ == "ADJ" else ("dobj", "pobj", "attr", "appos", *SUBJECTS)
    # "The capital of Peru and Chile"
    if first.dep_ not in roles or (first.head.lower_ == "of" and first.pos_ != "PROPN"):
        return False
    after = right.doc[right.end : right.end + 1]
    if not after or after.text in (".", ";", "!", "?", ")"):
        return True
    if after.text == ",":
        return word_at(after[0], 1) in _AFTER_A_LIST
    return after[0].tag_ in ("VBZ", "VBP", "VBD", "MD") or (
        after[0].dep_ == "prep" and after[0].head.pos_ == "VERB" and after.text != "to"
    )


def _are_free(left: Span, right: Span) -> bool:
    lemmas = {span[-1].lemma_.lower() for span in (left, right)}
    ordered = not lemmas.isdisjoint(lexicon("harmless")["ordered"]) or len(lemmas) == 1
    is_paired = not vocabulary(left[0].sent).isdisjoint(_PAIRING)
    return not ordered and not is_paired and may_change_order(left, right)


def may_change_order(left: Span, right: Span) -> bool:
    """Whether the two are no fixed pair, are not numbered, and are whole members of one list."""
    one, other = vocabulary(left[-1:]), vocabulary(right[-1:])
    listed = [*lexicon("harmless")["binomials"], *lexicon("omission")["binomials"]]
    is_fixed = any({*pair} & one and {*pair} & other for pair in map(str.split, listed))
    is_entry = in_multiword_entry(right[0].nbor(-1))
    is_numbered = _NUMBERED.search(left.doc[left[0].sent.start : left.start].text)
    is_degree = right[0].lower_ in _DEGREES  # "huge and super tasty"
    return not (is_fixed or is_entry or is_numbered or is_degree or _may_open_a_predicate(right))


def _may_open_a_predicate(member: Span) -> bool:
    """In "get fussy and tear stuff up", the parser takes the second verb for a modifier."""
    word = member[0]
    if word.dep_ == "det" or not word.is_lower or not inflect(word.lower_, "VBD"):
        return False
    later = member.doc[member.end : member.end + 2]
    has_object = any(t.pos_ in ("DET", "PRON") for t in later[:1])
    has_particle = any(t.lower_ in _PARTICLES for t in later)
    first = word.head if word.dep_ == "conj" else word
    return has_object or has_particle or (first.pos_ == "ADJ" and word.pos_ != "ADJ")
