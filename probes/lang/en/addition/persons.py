"""An age, or a fact in a relative clause, for the person who is the subject."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import (
    Doc,
    Span,
    Token,
    quoted_positions,
)
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.addition.context import inserted, is_past_statement, tells_age
from metricprobe.probes.lang.en.clauses import is_plain_statement, is_statement
from metricprobe.probes.lang.en.grammar import (
    FINITE_TAGS,
    SUBJECTS,
    children,
)
from metricprobe.probes.lang.en.people import (
    ends_in_common_noun,
    gender_of,
    is_person,
)
from metricprobe.probes.lang.en.word_classes import (
    kind_of_place,
)
from metricprobe.probes.lang.en.words import (
    VERBS_OF_SPEECH,
    mentions,
)


def ages(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "Ann Hale said" gives "Ann Hale, 43, said"."""
    words = lexicon("addition")
    for name in (entity for entity in doc.ents if entity.label_ == "PERSON" and len(entity) > 1):
        last, verb = name[-1], name[-1].head
        is_subject = last.dep_ in SUBJECTS and not last.n_rights and verb.i > last.i
        before_verb = is_subject and last.nbor().tag_ in FINITE_TAGS and last.nbor().is_alpha
        is_told = before_verb and is_statement(name.sent) and last.i not in quoted_positions(doc)
        if is_told and _is_surely_a_person(name) and not tells_age(passage):
            fitting = words["ages_in_sport" if mentions(doc, words["sport_words"]) else "ages"]
            for age in passage.a_few(fitting):
                yield [Edit(name.end_char, name.end_char, f", {age},")]


def _is_surely_a_person(name: Span) -> bool:
    """The parser takes many a shop or district for a person, so its label is not enough."""
    last, before = name[-1], name.doc[max(0, name.start - 1) : name.start]
    if not (name[0].is_title and last.is_title and last.is_alpha) or ends_in_common_noun(name):
        return False
    if before and before[0].pos_ == "NOUN":  # "singer Ann Hale", but "the travel agency Ann Hale"
        return is_person(before[0])
    speaks = last.head.lemma_ in VERBS_OF_SPEECH and not any(kind_of_place(t.text) for t in name)
    return speaks or bool(gender_of(name))


def relative_clauses(doc: Doc, passage: Passage) -> Iterator[Site]:
    for sentence in doc.sents:
        for subject in children(sentence.root, *SUBJECTS):
            clauses = lexicon("addition")["relative_clauses"].get(subject.tag_)
            opens = subject.left_edge.i == sentence.start and subject.i < sentence.root.i
            if not clauses or not opens or subject.n_rights or not _is_someone_known(subject):
                continue
            before_verb = subject.nbor().tag_ in FINITE_TAGS and subject.nbor().is_alpha
            is_told = before_verb and is_plain_statement(sentence) and is_past_statement(sentence)
            if is_told and not tells_age(passage):  # a child has no such past
                yield from inserted(subject.idx + len(subject), ", {},", clauses, passage)


def _is_someone_known(subject: Token) -> bool:
    phrase = subject.doc[subject.left_edge.i : subject.i + 1]
    if subject.pos_ == "NOUN":
        return subject.lemma_ in lexicon("addition")["people"] and phrase[0].lower_ == "the"
    speaks = subject.ent_type_ == "PERSON" and subject.head.lemma_ in VERBS_OF_SPEECH
    return (speaks or bool(gender_of(phrase))) and not ends_in_common_noun(phrase)
