"""The last two members of a list: their order, and the word that joins them."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Span, Token, is_glued, vocabulary, word_at
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.grammar import SUBJECTS, mid_sentence_text, opens_sentence, replace
from metricprobe.probes.harmless.english.spans import (
    capitalised,
    has_scope,
    has_sure_case,
    put,
    with_before,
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
            yield [replace(joint, "as well as")]
            if left[0].pos_ != "NUM" and left.start == first.head.i + 1:
                yield with_before(left[0], "both")
            if is_object:
                yield with_before(right[0], first.head.text)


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
    lemmas = sorted(span[-1].lemma_.lower() for span in (left, right))
    fixed = any(sorted(pair.split()) == lemmas for pair in lexicon("harmless")["binomials"])
    ordered = not set(lemmas).isdisjoint(lexicon("harmless")["ordered"]) or lemmas[0] == lemmas[1]
    return not fixed and not ordered and vocabulary(left[0].sent).isdisjoint(_PAIRING)
