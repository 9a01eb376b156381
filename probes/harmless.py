"""Edits that keep meaning and grammar, so that a metric's score should hold.

- `contraction`: "do not" and "don't", "she's" and "she is" or "she has", either way. Not in
  questions ("are not you?"), at the end of a clause ("yes, it's") or where "'s" or "'d" is
  ambiguous.
- `numeral`: "3" and "three", for counts from 2 to 99. Not at a sentence's start or in a range.
- `spelling`: British to American or back, throughout the text. Names stay.
- `quotes`: straight quotation marks and apostrophes to curly ones or back, throughout the text.
- `moved_clause`: an adverbial clause from the start to the end or back. Not past a negation, a
  focus particle, another clause or a pronoun's antecedent.
- `conjuncts`: two nouns or adjectives around "and". Not in fixed pairs or with a shared modifier.
- `synonym`: one word from a lexicon, outside names and fixed expressions.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from metricprobe.probes._base.tokens import vocabulary, word_at
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.constituents import (
    adverbial_clauses,
    is_one_clause,
    last_two_conjuncts,
    opens,
)
from metricprobe.probes._english.contractions import contractions
from metricprobe.probes._english.grammar import mid_sentence_text, opens_sentence, replace
from metricprobe.probes._english.numerals import amounts, spelled, value_of
from metricprobe.probes._english.substitution import PARTS_OF_SPEECH, substitute, substitutes
from metricprobe.probes._english.words import may_be_name
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Site, Variant
from metricprobe.probes.sites import Rule, SiteProbe

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

_QUOTATION = re.compile(r'(?<![^\s(\[])"(?=\S)[^"\n]*(?<=\S)"(?!\w)')
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])'(?=[a-z])|(?<=s)'(?= )")
_STRAIGHT = {"“": '"', "”": '"', "‘": "'", "’": "'"}


def _numerals(doc: Doc, passage: Passage) -> Iterator[Site]:
    for token, value in amounts(doc):
        if not 2 <= value < 100 or "." in token.text:
            continue
        near = [word_at(token, offset) for offset in (-2, 2)]
        unit = word_at(token, 1)
        if opens_sentence(token) or token.nbor(-1).is_currency or len(unit) < 4:
            yield Abstention("only one way of writing the number is usual here")
        elif unit in ("hundred", "thousand", "dozen") or any(map(value_of, near)):
            yield Abstention("the number is part of a larger one or of a range")
        else:
            new = str(int(value)) if token.is_alpha else spelled(int(value))
            yield [replace(token, new)]


def _spellings(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("harmless")
    to_british = {american: british for british, american in words["spellings"].items()}
    for table in (words["spellings"] | words["british_only"], to_british):
        found = [token for token in doc if token.lower_ in table and not may_be_name(token)]
        if found:
            yield [replace(token, table[token.lower_]) for token in found]


def _quotes(doc: Doc, passage: Passage) -> Iterator[Site]:
    text = passage.text
    if curly := list(re.finditer("[“”‘’]", text)):
        yield [Edit(*mark.span(), _STRAIGHT[mark[0]]) for mark in curly]
        return
    edits = [Edit(*mark.span(), "’") for mark in _APOSTROPHE.finditer(text)]
    for quotation in _QUOTATION.finditer(text):
        start, end = quotation.span()
        edits += [Edit(start, start + 1, "“"), Edit(end - 1, end, "”")]
    if len(edits) < text.count('"') + text.count("'"):
        yield Abstention("a straight mark may open, close or measure")
    elif edits:
        yield edits


def _moved_clauses(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("harmless")
    for clause in adverbial_clauses(doc, words["movable"]):
        sentence = clause[0].sent
        if opens(clause):
            main = doc[clause.end + 1 : sentence.end - 1]
            first, second, joint = main, clause, ", " if clause[0].lower_ == "although" else " "
        else:
            main = doc[sentence.start : clause.start - (word_at(clause[0], -1) == ",")]
            first, second, joint = clause, main, ", "
        if not is_one_clause(main) or not vocabulary(main).isdisjoint(words["scope_words"]):
            yield Abstention("moving the clause could change what it applies to")
        elif any(token.lower_ in words["anaphors"] for token in first):
            yield Abstention("a pronoun would come before what it refers to")
        elif not _has_sure_case(second) or not first[0].is_alpha:
            yield Abstention("the first word may be a name")
        else:
            moved = first.text[0].upper() + first.text[1:] + joint + mid_sentence_text(second)
            yield [Edit(sentence.start_char, sentence[-1].idx, moved)]


def _has_sure_case(span: Span) -> bool:
    """Whether it is clear if a span's first word keeps its capital inside a sentence."""
    first = span[0]
    return not opens_sentence(first) or (first.pos_ == "PROPN") == (
        first.ent_type_ in ("PERSON", "GPE")
    )


def _swapped_conjuncts(doc: Doc, passage: Passage) -> Iterator[Site]:
    for left, right in last_two_conjuncts(doc):
        if _has_sure_case(left):
            yield [
                Edit(left.start_char, left.end_char, right.text),
                Edit(right.start_char, right.end_char, mid_sentence_text(left)),
            ]


def _synonyms(doc: Doc, passage: Passage) -> Iterator[Site]:
    present = vocabulary(doc)
    for part in PARTS_OF_SPEECH:
        for token, synonym in substitutes(doc, "synonyms", part):
            if synonym in present:
                yield Abstention("the text may tell the two synonyms apart")
            else:
                yield substitute(token, synonym, "synonyms")


class Harmless(SiteProbe):
    name = "harmless"
    version = 2
    expect = "equal"
    rules: ClassVar[dict[str, Rule]] = {
        "contraction": contractions,
        "numeral": _numerals,
        "spelling": _spellings,
        "quotes": _quotes,
        "moved_clause": _moved_clauses,
        "conjuncts": _swapped_conjuncts,
        "synonym": _synonyms,
    }


def rewordings(passage: Passage, *, parse: bool) -> Iterator[Variant]:
    """Every harmless edit, for the `balanced` design; without `parse`, those that need none."""
    if parse:
        yield from (variant for variant, _ in Harmless().all_edits(passage))
