"""The members of a list, and whether each stands on its own."""

import re
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Span, Token, is_glued, vocabulary, word_at
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import FINITE_TAGS, SUBJECTS, inflect
from metricprobe.probes.lang.en.word_classes import in_multiword_entry
from metricprobe.probes.lang.en.words import TIMES

_COUNTED = ("DET", "NUM", "PRON")
_LONGEST_MEMBER = 4
_DEGREES = ("super", "pretty", "real", "dead", "damn", "plain", "mighty")
_PARTICLES = ("up", "down", "out", "off", "away", "apart", "back")
_NUMBERED = re.compile(
    r"\b(?:first|last|top|next) (?:two|three|four|five)\b(?: \w+)? (?:are|were)\b"
)


def last_two_conjuncts(doc: Doc) -> Iterator[tuple[Span, Span]]:
    """The phrases on each side of "and" or "or", where neither shares a word with the other."""
    for last in doc:
        first = last.head
        if last.dep_ != "conj" or first.i > last.i or first.pos_ != last.pos_:
            continue
        left, right = _member(first), _member(last)
        if not left or not right or any(other.i > last.i for other in last.conjuncts):
            continue
        if doc[left.end : right.start].text not in ("and", ", and", "or", ", or"):
            continue
        if (
            _are_parallel(left, right)
            and _stand_apart(left, right)
            and are_free_members(left, right)
        ):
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
    if left[-1].pos_ not in ("NOUN", "ADJ") or left[-1].ent_type_ in TIMES:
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
        return word_at(after[0], 1) in lexicon("harmless")["after_a_list"]
    return after[0].tag_ in FINITE_TAGS or (
        after[0].dep_ == "prep" and after[0].head.pos_ == "VERB" and after.text != "to"
    )


def are_free_members(left: Span, right: Span) -> bool:
    """Whether the two are no fixed pair, are not numbered, and are whole members of one list."""
    one, other = vocabulary(left[-1:]), vocabulary(right[-1:])
    binomials = lexicon("grammar")["binomials"]
    is_fixed = any({*pair} & one and {*pair} & other for pair in map(str.split, binomials))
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
