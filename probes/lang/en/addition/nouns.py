"""An adjective for a bare noun, or a bound for an exact number."""

import functools
from collections.abc import Iterator
from typing import Any

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import (
    Doc,
    Token,
    alone,
    is_glued,
    is_question,
    word_at,
)
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.addition.context import (
    inserted,
    reads_as_news,
    tells_age,
)
from metricprobe.probes.lang.en.clauses import first_verb
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    children,
)
from metricprobe.probes.lang.en.numerals import amounts
from metricprobe.probes.lang.en.word_classes import (
    PEOPLE,
    is_a,
    is_multiword_entry,
)
from metricprobe.probes.lang.en.words import (
    in_idiom,
    is_negated,
    mentions,
)

_Group = dict[str, Any]
_LEAST_ROUND = 20


def modifiers(doc: Doc, passage: Passage) -> Iterator[Site]:
    seen = set()
    for noun in doc:
        # A thing that is known already takes no new description.
        is_new = noun.pos_ == "NOUN" and noun.lemma_ not in seen
        if is_new and (group := _group(noun)) and _is_bare_noun(noun) and _is_reported(noun):
            fitting = _adjectives(noun, group, passage)
            new = [word for word in fitting if not is_multiword_entry(word, noun.lemma_)]
            yield from inserted(noun.idx, "{} ", new, passage) if new else ()
        seen.add(noun.lemma_)
    for start in _exact_amounts(doc):
        if word_at(start, -2) not in ("a", "an", "the"):  # "a combined over 4,200 seats"
            yield from inserted(start.idx, "{} ", lexicon("addition")["bounds"], passage)


def _exact_amounts(doc: Doc) -> Iterator[Token]:
    """The first token of each round amount that has no bound and could take one."""
    for number, value in amounts(doc):
        start = number.nbor(-1) if number.i and number.nbor(-1).is_currency else number
        if not start.i or value < _LEAST_ROUND or value % 5 or is_negated(number.sent):
            continue
        before, phrase = start.nbor(-1), number.head
        is_governed = before.pos_ == "VERB" or before.lower_ in ("with", "for", "by")
        is_vague = mentions(number.sent, lexicon("numbers")["estimating"]) or not _is_reported(
            phrase
        )
        is_range = mentions(
            doc[number.i + 1 : number.i + 4], ("to", "and", "or", "-", "–", "(", "old")
        )
        is_governed &= {number.dep_, phrase.dep_}.isdisjoint(
            ("compound", "nmod")
        ) or phrase.like_num
        if is_governed and not is_vague and not is_range:
            yield start


def _is_reported(noun: Token) -> bool:
    """Not asked for, advised, supposed or denied, where an arbitrary detail would be absurd."""
    verbs = [token for token in noun.ancestors if token.pos_ in ("VERB", "AUX")]
    if not verbs or not children(verbs[-1], *SUBJECTS, "expl") or is_question(noun.sent):
        return False
    marks = [mark for verb in verbs for mark in children(verb, "mark")]
    if mentions(marks, ("if", "unless")) or children(verbs[0], "neg"):
        return False
    wishes = lexicon("antonyms")["wishes"]
    return not any(t.lemma_ in wishes for verb in verbs for t in (verb, *children(verb, "aux")))


def _group(noun: Token) -> _Group | None:
    if group := _groups().get(noun.lemma_):
        return group
    classes = lexicon("addition")["classes"].items()
    group = next((group for name, group in classes if is_a(noun, name)), None)
    return group if group and _has_a_sure_class(noun) else None


@functools.cache
def _groups() -> dict[str, _Group]:
    groups = lexicon("addition")["modifiers"]
    return {noun: group for group in groups for noun in group["nouns"].split()}


def _adjectives(noun: Token, group: _Group, passage: Passage) -> list[str]:
    if is_a(noun, "person", "organisation") and _is_identified(noun):
        return []
    if word_at(noun, 1) in ("like", "such", "including"):  # the examples show of what kind they are
        return []
    may_be_generic = is_a(noun, "person") or not noun.n_lefts
    if may_be_generic and not any(first_verb(t).tag_ == "VBD" for t in noun.ancestors):
        return []  # what is said of readers in general is not said of young readers
    fitting = [
        *group["adjectives"],
        *(group.get("in_news", ()) if reads_as_news(noun.doc) else ()),
    ]
    if is_a(noun, *PEOPLE, "animal") and tells_age(passage):
        return [word for word in fitting if word not in lexicon("addition")["of_age"]]
    return fitting


def _has_a_sure_class(noun: Token) -> bool:
    """A "batter" or a "washer" is a person only where it acts as one."""
    words = lexicon("addition")
    if noun.lemma_ in words["undescribed"] or is_a(noun, "gendered"):
        return False
    may_be_a_thing = noun.lemma_.endswith(("er", "or")) and noun.lemma_ not in words["people"]
    acts = noun.dep_ == "nsubj" and noun.head.pos_ == "VERB"
    return acts or not (may_be_a_thing and is_a(noun, "person"))


def _is_identified(noun: Token) -> bool:
    """Whether more is said of who this is: "officials in Peru", "a doctor named Hale"."""
    return noun.n_rights > 0 or noun.head.lower_ == "as" or noun.nbor(-1).lower_ in ("your", "our")


def _is_bare_noun(noun: Token) -> bool:
    """A noun with at most a determiner before it, and no "of" after it ("the city of Rome")."""
    if not noun.is_lower or noun.dep_ not in ("dobj", "pobj", "attr", *SUBJECTS):
        return False
    if not noun.whitespace_ and word_at(noun, 1) in ('"', "”", "'", "’"):  # may be a possessive
        return False
    determiners = lexicon("addition")["determiners"]
    determined = noun.n_lefts == 1 and word_at(noun, -1) in determiners
    is_plural = noun.tag_ == "NNS" and not noun.n_lefts and noun.i > 0
    if not (determined or (is_plural and noun.nbor(-1).pos_ in ("VERB", "ADP", "SCONJ"))):
        return False
    if is_glued(alone(noun)) or "of" in (word_at(noun, 1), word_at(noun, -2), word_at(noun, -1)):
        return False
    ends_phrase = all(
        t.pos_ not in ("NOUN", "PROPN", "NUM") for t in noun.doc[noun.i + 1 : noun.i + 2]
    )
    return ends_phrase and not children(noun, "appos", "conj") and not in_idiom(noun, "addition")
