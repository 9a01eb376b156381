"""A detail that no correct wording supports, put where it reads naturally.

- `modifier`: an adjective that suits a bare noun ("the bridge" to "the wooden bridge").
- `time`: a date for a past event that has none.
- `relative_clause`: a fact about the person who is the subject.
- `attribution`: a source for a past event that cites none.

Abstains where any correct wording has the detail, a time or a source already.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from metricprobe.probes._base.tokens import (
    Doc,
    Span,
    Token,
    all_vocabulary,
    alone,
    is_glued,
    vocabulary,
    word_at,
)
from metricprobe.probes._english import lexicon, parse
from metricprobe.probes._english.constituents import is_one_clause, is_plain_statement
from metricprobe.probes._english.grammar import FINITE_TAGS, SUBJECTS, children, mid_sentence_text
from metricprobe.probes._english.words import is_negated
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Site
from metricprobe.probes.sites import Rule, SiteProbe


def _modifiers(doc: Doc, passage: Passage) -> Iterator[Site]:
    present = all_vocabulary(doc, passage)
    for noun in filter(_is_bare_noun, doc):
        for group in lexicon("addition")["modifiers"]:
            if noun.lemma_ in group["nouns"]:
                yield from _inserted(noun.idx, "{} ", group["adjectives"], present, passage)


def _times(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    dated_elsewhere = any(_tells_time(other[:]) for other in parse(passage.counterparts))
    for sentence in _past_statements(doc):
        if sentence.root.lemma_ not in words["events"] or is_negated(sentence):
            continue
        if dated_elsewhere or _tells_time(sentence):
            yield Abstention("a correct wording has a time already")
            continue
        for time in passage.a_few(words["times"]):
            if is_one_clause(sentence):
                yield [Edit(sentence[-1].idx, sentence[-1].idx, f" {time}")]
            else:  # at the end it could attach to another verb
                yield _prefixed(sentence, time)


def _relative_clauses(doc: Doc, passage: Passage) -> Iterator[Site]:
    words, present = lexicon("addition"), all_vocabulary(doc, passage)
    for sentence in _past_statements(doc):
        for subject in children(sentence.root, *SUBJECTS):
            described = subject.lemma_ in words["people"] and subject.left_edge.lower_ == "the"
            named = subject.ent_type_ == "PERSON" and sentence.root.lemma_ in words["reporting"]
            given = any(subject.left_edge.text in n for n in lexicon("entities")["person"]["given"])
            before_verb = subject.nbor().tag_ in FINITE_TAGS and subject.nbor().is_alpha
            if (described or named or given) and before_verb and not subject.n_rights:
                end = subject.idx + len(subject)
                yield from _inserted(end, ", {},", words["relative_clauses"], present, passage)


def _attributions(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    cited_elsewhere = vocabulary(token for other in parse(passage.counterparts) for token in other)
    for sentence in _past_statements(doc):
        own = vocabulary(sentence)
        if sentence.root.lemma_ not in words["events"] or own & {"i", "we", "you", "my", "our"}:
            continue
        if any(word in own or word in cited_elsewhere for word in words["reporting"]):
            yield Abstention("a correct wording has a source already")
        else:
            yield from (_prefixed(sentence, source) for source in passage.a_few(words["sources"]))


def _is_bare_noun(noun: Token) -> bool:
    """An article and a noun that heads its phrase, with no "of" after it ("the city of Rome")."""
    if noun.pos_ != "NOUN" or not noun.is_lower or word_at(noun, -1) not in ("the", "a", "an"):
        return False
    argument = noun.dep_ in ("dobj", "pobj", *SUBJECTS) and noun.n_lefts == 1
    free = not is_glued(alone(noun)) and word_at(noun, 1) != "of"
    return argument and free and word_at(noun, -2) != "of" and not children(noun, "appos")


def _past_statements(doc: Doc) -> Iterator[Span]:
    for sentence in filter(is_plain_statement, doc.sents):
        tensed = [*children(sentence.root, "aux", "auxpass"), sentence.root][0]
        if tensed.tag_ == "VBD" and (tensed == sentence.root or tensed.lemma_ != "have"):
            yield sentence


def _tells_time(span: Span) -> bool:
    dated = any(token.ent_type_ in ("DATE", "TIME", "EVENT") or token.is_digit for token in span)
    return dated or not vocabulary(span).isdisjoint(lexicon("addition")["time_words"])


def _inserted(
    position: int, frame: str, details: Sequence[str], present: set[str], passage: Passage
) -> list[Site]:
    new = [detail for detail in details if detail.split()[-1].lower() not in present]
    if not new:
        return [Abstention("a correct wording has the detail already")]
    return [[Edit(position, position, frame.format(detail))] for detail in passage.a_few(new)]


def _prefixed(sentence: Span, phrase: str) -> Site:
    first = sentence[0]
    if children(sentence.root, *SUBJECTS, "expl")[0].left_edge != first:
        return Abstention("the sentence has an opening phrase already")
    if first.pos_ not in ("DET", "PRON", "NUM") and not first.ent_type_:
        return Abstention("the first word may be a name")
    opening = f"{phrase[0].upper()}{phrase[1:]}, {mid_sentence_text(alone(first))}"
    return [Edit(first.idx, first.idx + len(first), opening)]


class Addition(SiteProbe):
    name = "addition"
    version = 2
    rules: ClassVar[dict[str, Rule]] = {
        "modifier": _modifiers,
        "time": _times,
        "relative_clause": _relative_clauses,
        "attribution": _attributions,
    }
