"""A person's name and the description beside it, in either order."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Span, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.grammar import FINITE_TAGS, children, mid_sentence_text
from metricprobe.probes.lang.en.harmless.spans import (
    has_sure_case,
    plain_phrase,
    put,
    refers_back,
    tokens_of,
)
from metricprobe.probes.lang.en.people import is_person

_LONGEST_DESCRIPTION = 10


def swapped_appositions(doc: Doc) -> Iterator[Site]:
    """ "Ann Hale, the mayor, said" and "The mayor, Ann Hale, said"."""
    for word in tokens_of(doc):
        head = word.head
        if word.dep_ != "appos" or head.dep_ not in ("nsubj", "nsubjpass") or head.conjuncts:
            continue
        second = plain_phrase(word, _LONGEST_DESCRIPTION)
        if not second or word_at(second[0], -1) != "," or len(children(head, "appos")) > 1:
            continue
        first = doc[head.left_edge.i : second.start - 1]
        if not first or "," in first.text or word.conjuncts or not _ends_subject(second):
            continue
        is_pair = any(_is_name(a) and _describes(b) for a, b in [(first, second), (second, first)])
        if is_pair and has_sure_case(first) and not refers_back(second):
            yield [put_cased(first, second.text), put(second, mid_sentence_text(first))]


def _ends_subject(phrase: Span) -> bool:
    after = phrase.doc[phrase.end : phrase.end + 2]
    is_before_verb = len(after) == 2 and after[0].text == "," and after[1].tag_ in FINITE_TAGS
    return is_before_verb or after[:1].text == "."


def _is_name(phrase: Span) -> bool:
    return len(phrase) > 1 and all(token.ent_type_ == "PERSON" for token in phrase)


def _describes(phrase: Span) -> bool:
    noun = phrase.root
    has_clause = any(token.pos_ in ("VERB", "AUX") or token.is_quote for token in phrase)
    is_one = noun.tag_ == "NN" and phrase[0].pos_ != "ADV" and bool(children(noun, "det", "poss"))
    return is_one and is_person(noun) and not has_clause
