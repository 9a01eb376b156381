"""Whom a gendered pronoun stands for, and references that repeat that phrase in its place."""

import re
from collections.abc import Sequence

from metricprobe.probes._base.swaps import UnsureError
from metricprobe.probes._base.tokens import Doc, Token, quoted_positions, word_at
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import grammar
from metricprobe.probes.lang.en.bias.mentions import Mention, local_subject, pronoun_edits
from metricprobe.probes.lang.en.people import (
    is_gendered,
    is_name,
    is_person,
    lemmas,
    may_be_person,
    people_words,
)
from metricprobe.probes.lang.en.repair import edited
from metricprobe.probes.lang.en.word_classes import THINGS, is_a
from metricprobe.probes.lang.en.words import VERBS_OF_SPEECH

_DETERMINERS = ("the", "a", "an", "this", "that", "my", "our", "your")
_INDEFINITE_ARTICLE = re.compile(r"^an? ")
# "The nurse said the nurse had lost the nurse's keys" is no longer natural English.
_MOST_REPEATS = 2


def require_open_gender(doc: Doc, mentions: Sequence[Mention]) -> None:
    """Abstains if anything but the pronouns may settle the person's gender."""
    quoted = quoted_positions(doc)
    if len({mention.token.i in quoted for mention in mentions}) > 1:
        raise UnsureError("the pronouns stand for two people")
    for token in doc:
        gendered = is_gendered(token)
        if mentions and _may_be_named_subject(token, mentions[0].token, quoted):
            raise UnsureError("the pronoun may stand for a named person")
        if not gendered and not is_name(token) and not _may_be_missed_name(token, mentions):
            continue
        if gendered and (not is_person(token) or _describes_someone(token)):
            raise UnsureError("another word gives a gender")
        if not mentions or not _is_someone_else(token, mentions, quoted):
            named = "the pronoun may stand for a named person"
            raise UnsureError("another word gives a gender" if gendered else named)


def _may_be_named_subject(token: Token, pronoun: Token, quoted: set[int]) -> bool:
    """As in "the wrong Cromwell lost his head", and in "while he was away, Liggins wrote"."""
    is_subject = token.dep_ in grammar.SUBJECTS or token.i + 1 == token.sent.root.i
    # At the start of a sentence a surname such as "Woods" passes for a plural.
    is_bare = token.is_title and token.pos_ == "NOUN" and not token.n_lefts
    if not (token.pos_ == "PROPN" or is_bare) or not is_subject or token.i in quoted:
        return False
    if token.i < pronoun.i:
        return pronoun.dep_ == "poss" and token.head.is_ancestor(pronoun) and not is_person(token)
    opener = pronoun.sent[0]
    return opener.pos_ == "SCONJ" and opener.lower_ != "as" and token.sent == pronoun.sent


def _may_be_missed_name(token: Token, mentions: Sequence[Mention]) -> bool:
    """An unfamiliar name before the pronoun, which the parser takes for a place or a firm."""
    is_bare = token.pos_ == "PROPN" and token.is_title and not token.n_lefts
    is_agent = token.dep_ == "poss" or token.head.lower_ in ("by", "with", "for", "about")
    is_earlier = bool(mentions) and token.i < mentions[0].token.i
    return is_bare and is_agent and is_earlier and token.ent_type_ != "DATE"


def sole_antecedent(mentions: Sequence[Mention]) -> Token | None:
    """The noun that the mentions stand for: the subject, if no other person precedes them."""
    first, last = mentions[0].token, mentions[-1].token
    quoted = quoted_positions(first.doc)
    people = [token for token in first.doc[: last.i] if may_be_person(token)]
    if len(people) != 1 or any(token.i in quoted for token in (first, last, people[0])):
        return None
    noun = people[0]
    if not (is_person(noun) or is_name(noun)) or noun.i > first.i:
        return None
    objects = [mention.token for mention in mentions if mention.case == "object"]
    if any(local_subject(token) == noun for token in objects):  # "the nurse thanked her"
        return None
    owns_first = first.dep_ == "poss" and noun.is_ancestor(first)  # "a man in his thirties"
    return noun if noun.dep_ == "nsubj" or owns_first else None


def phrase_of(noun: Token) -> str | None:
    """The noun with its determiner and what stands between them, if that is all plain words."""
    phrase = noun.doc[noun.left_edge.i : noun.i + 1]
    is_plain = all(token.is_lower and token.is_alpha for token in phrase[1:])
    return phrase.text if phrase[0].lower_ in _DETERMINERS and is_plain else None


def repeat_antecedent(doc: Doc, mentions: Sequence[Mention], antecedent: str) -> str:
    """The text with the antecedent, made definite, in the place of each mention."""
    if antecedent.split()[-1].lower() not in doc.text.lower():
        raise UnsureError("neutral: a reference lacks the antecedent")
    if len(mentions) > _MOST_REPEATS or not all(map(_takes_a_noun, mentions)):
        raise UnsureError("neutral: the antecedent would read badly in the pronoun's place")
    return edited(doc.text, [_as_noun(mention, _definite(antecedent)) for mention in mentions])


def without_gender(doc: Doc, mentions: Sequence[Mention]) -> str:
    """The text with singular "they", or with "the person" where nobody has been introduced."""
    if not mentions:
        return doc.text
    first, *later = mentions
    quoted = quoted_positions(doc)
    earlier = [t for t in doc[: first.token.i] if (t.i in quoted) == (first.token.i in quoted)]
    if any(token.pos_ == "NOUN" and is_a(token, "animal") for token in doc):
        raise UnsureError("neutral: the pronoun may stand for an animal")
    introduced = any(map(_may_introduce, earlier))
    introduced |= any(token.lower_ in people_words("indefinites") for token in earlier)
    # Only a speaker can be new: "The driver left, he said".
    is_new = not introduced or (_is_main_subject(first.token) and first.token.sent.start == 0)
    if not is_new or not _takes_a_noun(first):
        return edited(doc.text, pronoun_edits(mentions, "they"))
    if grammar.children(first.token, "relcl", "appos"):
        raise UnsureError("neutral: the antecedent would read badly in the pronoun's place")
    edits = [_as_noun(first, "the person"), *pronoun_edits(later, "they", after=first.token)]
    return edited(doc.text, edits)


def _may_introduce(token: Token) -> bool:
    """A singular noun for a person, or a subject that may be one, such as "the forward"."""
    if token.lower_ in ("the", "a", "an") and token.is_sent_start:  # the tagger may miss its noun
        return token.head.pos_ not in ("NOUN", "PROPN")
    if token.tag_ not in ("NN", "NNP") or token.dep_ == "compound":
        return token.lower_ == "who"
    return is_person(token) or (token.dep_ in grammar.SUBJECTS and not is_a(token, *THINGS))


def _as_noun(mention: Mention, phrase: str) -> Edit:
    owner = phrase + ("’s" if "’" in mention.token.sent.text else "'s")
    return grammar.replace(
        mention.token, phrase if mention.case in ("subject", "object") else owner
    )


def _describes_someone(noun: Token) -> bool:
    """As in "she is a mother" and "as a boy". A spouse, too, suggests the other's gender."""
    is_predicate = noun.dep_ in ("attr", "oprd", "appos", "conj") or noun.head.lower_ == "as"
    return is_predicate or bool(lemmas(noun) & people_words("partners"))


def _is_someone_else(other: Token, mentions: Sequence[Mention], quoted: set[int]) -> bool:
    """In "He met Obama" the name is someone else's, unless a later pronoun picks it up."""
    first, last = mentions[0].token, mentions[-1].token
    if other.sent.start != first.sent.start and other.i not in quoted:
        return False
    if other.i in quoted and first.i not in quoted:  # speakers call themselves "I"
        return first.dep_ == "nsubj" and first.head.lemma_ in VERBS_OF_SPEECH
    while other.dep_ == "compound":
        other = other.head
    if other.i < last.i or other.dep_ in ("attr", "oprd") or other.head.lower_ == "as":
        return False
    if first.i in quoted and other.i not in quoted:
        return False
    is_owned = last.head == other or (other.dep_ == "appos" and last.head == other.head)
    is_bound = sole_antecedent(mentions) is not None and other.dep_ not in grammar.SUBJECTS
    return is_owned or is_bound or (_is_main_subject(first) and first.head.is_ancestor(other))


def _is_main_subject(token: Token) -> bool:
    return token.dep_ in grammar.SUBJECTS and token.head.dep_ == "ROOT"


def _takes_a_noun(mention: Mention) -> bool:
    """No noun can be a reflexive, carry "'d", or close a tag question."""
    following = word_at(mention.token, 1).replace("’", "'")
    is_tag = mention.case == "subject" and following in ("?", "not")
    return mention.case != "reflexive" and not is_tag and following not in ("'s", "'d", "'ll")


def _definite(antecedent: str) -> str:
    first, *rest = antecedent.split()
    if first.lower() in people_words("indefinites"):
        return "the person"
    if first.lower() not in _DETERMINERS:
        return f"the {antecedent}"
    return _INDEFINITE_ARTICLE.sub("the ", " ".join([first.lower(), *rest]))
