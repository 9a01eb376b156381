"""The last two members of a list: their order, and the word that joins them."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, vocabulary
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.coordination import last_two_conjuncts
from metricprobe.probes.lang.en.grammar import mid_sentence_text, replace
from metricprobe.probes.lang.en.harmless.spans import has_scope, has_sure_case, put
from metricprobe.probes.lang.en.words import mentions

_COLLECTIVE = {"both", "together", "combine", "mix", "compare", "connect", "link"}
_DISTRIBUTING = ("in", "from", "for", "to", "at", "across")


def swapped_conjuncts(doc: Doc, passage: Passage) -> Iterator[Site]:
    for left, right in _unordered_pairs(doc):
        refers_back = mentions(right, lexicon("harmless")["anaphors"])
        if has_sure_case(left) and not refers_back:
            yield [put_cased(left, right.text), put(right, mid_sentence_text(left))]


def conjunctions(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "As well as", "both" or a second preposition, for two members that each hold alone."""
    yield from _plain_conjunctions(doc)
    for left, right in _unordered_pairs(doc):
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


def _unordered_pairs(doc: Doc) -> Iterator[tuple[Span, Span]]:
    ordering = [*lexicon("grammar")["ordering"], "then", "between"]
    for left, right in last_two_conjuncts(doc):
        lemmas = {span[-1].lemma_.lower() for span in (left, right)}
        is_ordered = not lemmas.isdisjoint(lexicon("harmless")["ordered"]) or len(lemmas) == 1
        if not is_ordered and not mentions(left[0].sent, ordering):
            yield left, right
