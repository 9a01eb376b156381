"""Finds the forms of "he" and "she" in a parse, and rewrites them as another pronoun."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from metricprobe.probes._base.swaps import UnsureError
from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import grammar
from metricprobe.probes.lang.en.grammar import AUXILIARIES, SUBJECTS, Agreement, Case, children
from metricprobe.probes.lang.en.people import is_hyphenated, is_person, people_words
from metricprobe.probes.lang.en.word_classes import is_a
from metricprobe.probes.lang.en.words import TIMES

GENDERED_PRONOUN = re.compile(r"\b(?:s?he|him|his|hers?|himself|herself)\b", re.IGNORECASE)
PRONOUN_OF_GENDER = {"male": "he", "female": "she"}
_CASES: dict[str, Case] = {
    "he": "subject",
    "she": "subject",
    "him": "object",
    "hers": "possessive",
    "himself": "reflexive",
    "herself": "reflexive",
}
_STARTS_NO_NOUN_PHRASE = ("DET", "ADP", "CCONJ", "SCONJ", "PART", "PRON", "AUX")


@dataclass(frozen=True, slots=True)
class Mention:
    token: Token
    case: Case

    @property
    def pronoun(self) -> str:
        return "he" if self.token.lower_.startswith("hi") or self.token.lower_ == "he" else "she"


def find_mentions(doc: Doc) -> list[Mention]:
    """Every gendered pronoun, as long as all of them can be one person."""
    tokens = [token for token in doc if GENDERED_PRONOUN.fullmatch(token.text)]
    if len(tokens) != len(GENDERED_PRONOUN.findall(doc.text)) or any(map(_is_no_pronoun, tokens)):
        raise UnsureError("a pronoun is part of a name or of another word")
    mentions = [Mention(token, _case(token)) for token in tokens]
    subjects = {mention.token for mention in mentions if mention.case == "subject"}
    if len({mention.pronoun for mention in mentions}) > 1 or any(
        mention.case == "object" and local_subject(mention.token) in subjects
        for mention in mentions
    ):
        raise UnsureError("the pronouns stand for two people")
    return mentions


def pronoun_edits(
    mentions: Sequence[Mention], pronoun: str, after: Token | None = None
) -> list[Edit]:
    """The edits that give each mention as "he", "she" or "they", with its verbs to match.

    `after` is the antecedent, if it is known: no plural before it is a rival to "they".
    """
    edits = [
        grammar.replace(mention.token, str(grammar.pronoun_form(pronoun, mention.case)))
        for mention in mentions
    ]
    if pronoun == "they" and mentions:
        _require_no_rival_plural(mentions, after.i if after else 0)
        edits += _plural_verbs([mention.token for mention in mentions if mention.case == "subject"])
    return edits


def local_subject(token: Token) -> Token | None:
    """The subject of the clause that an object is in, which it cannot be: "he beat him"."""
    for ancestor in token.ancestors:
        if subjects := [subject for subject in children(ancestor, *SUBJECTS) if subject != token]:
            return subjects[0]
        if ancestor.pos_ in ("NOUN", "PROPN"):  # "he read the story about him"
            break
    return None


def _is_no_pronoun(token: Token) -> bool:
    is_joined = is_glued(alone(token), ("/", "-", "@", "#"))
    return is_joined or not (token.is_lower or grammar.opens_sentence(token))


def _case(token: Token) -> Case:
    if token.lower_ in _CASES:
        return _CASES[token.lower_]
    lone: Case = "object" if token.lower_ == "her" else "possessive"
    following = token.nbor() if token.i + 1 < len(token.doc) else None
    if following is None or following.text in ".,;:!?)”":
        return lone
    ends_phrase = following.lower_ in people_words("lone_adverbs") or (
        following.pos_ in _STARTS_NO_NOUN_PHRASE and following.lower_ != "every"
    )
    # Where the parser and the next word disagree ("his and my share", "her will"), trust neither.
    if token.dep_ != "poss":
        if ends_phrase and not is_hyphenated(following):
            return lone
    elif not ends_phrase and token.head.i > token.i and not _may_stand_alone(token):
        return "determiner"
    raise UnsureError('unsure of the case of "her" or "his"')


def _may_stand_alone(token: Token) -> bool:
    """The parser reads "made her cry" and "gave her money" as it does "lost her keys"."""
    if token.lower_ != "her" or token.i == 0 or token.nbor().lower_ == "own":
        return False
    before = token.nbor(-1)
    if before.pos_ in ("VERB", "AUX") and before.lemma_.lower() in people_words(
        "two_complement_verbs"
    ):
        return True
    return before.pos_ in ("VERB", "ADP") and token.nbor().lower_ in people_words(
        "adverbs_or_nouns"
    )


def _require_no_rival_plural(mentions: Sequence[Mention], start: int) -> None:
    first, last = mentions[0].token, mentions[-1].token
    only_owns = all(mention.case == "determiner" for mention in mentions)
    for token in first.doc[start:]:
        is_plural = token.tag_ in ("NNS", "NNPS") and token.ent_type_ not in TIMES
        # "Their arm" is no injuries' arm, but "they fell" may be said of anything.
        is_owner = is_person(token) or is_a(token, "organisation", "animal") or not only_owns
        is_rival = (token.i < first.i and is_owner) or (token.i < last.i and is_person(token))
        if (is_plural and is_rival) or grammar.pronoun_form(token.text, "subject") == "they":
            raise UnsureError('"they" could be taken for someone or something else')


def _plural_verbs(subjects: Sequence[Token]) -> list[Edit]:
    edits: list[Edit] = []
    governed: set[Token] = set()
    for subject in subjects:
        verbs = grammar.finite_verbs(subject)
        own = grammar.agreement_edits(subject, Agreement.PLURAL)
        is_plain = subject.dep_ in SUBJECTS and not children(subject, "conj", "relcl", "appos")
        if own is None or not verbs or not is_plain or _crosses_a_clause(subject, own):
            raise UnsureError('unsure which verbs "they" would change')
        edits += own
        governed.update(verbs)
    for subject in {subject.sent.start: subject for subject in reversed(subjects)}.values():
        rest = subject.doc[subject.i + 1 : subject.sent.end]
        present = any(verb.tag_ == "VBZ" for verb in grammar.finite_verbs(subject))
        if any(token not in governed and _may_be_stray_verb(token, present) for token in rest):
            raise UnsureError('unsure which verbs "they" would change')
    return list(dict.fromkeys(edits))


def _crosses_a_clause(subject: Token, edits: Sequence[Edit]) -> bool:
    """In "he says it opens late and shuts early" the last verb can be either subject's."""
    end = max((edit.start for edit in edits), default=0)
    rest = subject.doc[subject.i + 1 : subject.sent.end]
    return any(token.dep_ in SUBJECTS and token.idx < end for token in rest)


def _may_be_stray_verb(token: Token, present: bool) -> bool:
    """A singular verb with no subject of its own, or one taken for a noun: "and repairs bikes"."""
    if token.tag_ == "VBZ" or token.lower_ == "was":
        verb = token.head if token.dep_ in AUXILIARIES else token
        return not children(verb, *SUBJECTS, "csubj", "expl")
    if not present or token.tag_ != "NNS" or grammar.inflect(token.lemma_, "VBZ") != token.lower_:
        return False
    before = token.nbor(-1)
    return before.pos_ in ("CCONJ", "ADV") or before.text == ","
