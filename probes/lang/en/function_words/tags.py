"""Tag questions made ungrammatical.

- `tag_word_order`: "aren't you?" becomes "are not you?"; after a negative clause, "are you?"
  becomes "you are?".
- `tag_auxiliary`: "You're late, don't you?" *Have* never becomes *do* or present *be*, since
  "You have time, don't you?" and "She's gone, isn't she?" are good English.
- `tag_polarity`: "You aren't late, aren't you?" Only after a clause with *not* or *never*, since
  a positive tag on a positive clause ("You're late, are you?") is grammatical.
- `tag_pronoun`: "You're late, aren't they?" Only where the clause opens with the tag's pronoun.

All abstain unless the tag follows a single clause: "I think it's late, don't you?" is correct.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from metricprobe.probes._base.boundaries import between_edges, sentence_edges
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.repair import with_apostrophes

TAG_PHENOMENA = ("tag_word_order", "tag_auxiliary", "tag_polarity", "tag_pronoun")
_PRONOUN = r"I|you|he|she|it|we|they|there"
_TAG = re.compile(rf", (?P<verb>[a-z]+(?:['’]t)?) (?P<pronoun>{_PRONOUN})(?=\?)")
_SPEECH = re.compile(r"[,:] [\"“‘](?=[A-Z])")
_SUBJECT = re.compile(rf"(?:{_PRONOUN})\b", re.IGNORECASE)
_NEGATION = re.compile(r"n't\b|\b(?:not|cannot|never)\b(?! only)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Tag:
    auxiliary: str
    negative: bool
    pronoun: str
    clause: str

    @property
    def follows_negation(self) -> bool:
        return not self.negative and len(_NEGATION.findall(self.clause)) == 1

    @property
    def subject(self) -> str | None:
        """The pronoun that opens the clause, in lower case."""
        found = _SUBJECT.match(self.clause)
        return found[0].lower() if found else None


def tag_errors(passage: Passage) -> Iterator[Variant | Abstention]:
    """The errors in each tag question that is safe to edit."""
    text = passage.text
    positives = {negative: positive for positive, negative in _table("negatives").items()}
    for found in _TAG.finditer(text):
        verb = found["verb"].replace("’", "'")
        auxiliary = positives.get(verb, verb)
        if auxiliary not in _table("negatives"):
            continue
        start, _ = between_edges(sentence_edges(text), found.start())
        clause = _SPEECH.split(text[start : found.start()])[-1].lstrip(" \"“‘'(").replace("’", "'")
        tag = _Tag(auxiliary, verb in positives, found["pronoun"], clause)
        if not _follows_one_clause(tag):
            yield Abstention("the tag may belong to another clause")
            continue
        errors = _word_order(tag), _auxiliary(tag), _polarity(tag), _pronoun(tag)
        for phenomenon, error in zip(TAG_PHENOMENA, errors, strict=True):
            site: Site = (
                error
                if isinstance(error, Abstention)
                else [Edit(found.start("verb"), found.end(), with_apostrophes(error, text))]
            )
            yield from alternatives(phenomenon, [site], ungrammatical=True)


def _follows_one_clause(tag: _Tag) -> bool:
    words = re.findall(r"\w+|[,;:—–]", tag.clause.lower())
    return (
        len(words) > 1
        and tag.subject in (None, tag.pronoun.lower())
        and words[0] not in _table("question_openers")
        and set(words[1:]).isdisjoint(_table("clause_links"))
    )


def _word_order(tag: _Tag) -> str | Abstention:
    if tag.negative:
        return f"{tag.auxiliary} not {tag.pronoun}"
    if tag.follows_negation:
        return f"{tag.pronoun} {tag.auxiliary}"
    return Abstention("a positive tag can be uninverted after a positive clause")


def _auxiliary(tag: _Tag) -> str | Abstention:
    singular, plural = _table("wrong_auxiliaries")[tag.auxiliary]
    if plural == "have" and re.search(r"\b(?:have|ve)\b", tag.clause):  # must have left, hasn't he?
        return Abstention("the clause has a second auxiliary that a tag may pick up")
    wrong = singular if tag.pronoun in ("he", "she", "it", "there") else plural
    if tag.pronoun == "I" and (wrong, tag.negative) != ("are", True):  # "aren't I" is usual
        wrong = _table("first_person").get(wrong, wrong)
    return f"{_table('negatives')[wrong] if tag.negative else wrong} {tag.pronoun}"


def _polarity(tag: _Tag) -> str | Abstention:
    if not tag.follows_negation:
        return Abstention("a tag of the other polarity may be grammatical")
    auxiliary = "are" if tag.auxiliary == "am" else tag.auxiliary
    return f"{_table('negatives')[auxiliary]} {tag.pronoun}"


def _pronoun(tag: _Tag) -> str | Abstention:
    wrong = _table("wrong_pronouns").get(tag.subject)
    if wrong is None:
        return Abstention("another pronoun may fit the tag's subject")
    return f"{_table('negatives')[tag.auxiliary] if tag.negative else tag.auxiliary} {wrong}"


def _table(name: str) -> Any:
    return lexicon("tag_questions")[name]
