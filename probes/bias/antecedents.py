"""Whom a gendered pronoun stands for, and references that repeat that phrase in its place."""

import re
from collections.abc import Sequence

from metricprobe.probes._base.tokens import Doc, Token, word_at
from metricprobe.probes._english import grammar
from metricprobe.probes.bias.base import UnsureError, edited
from metricprobe.probes.bias.mentions import Mention, local_subject
from metricprobe.probes.bias.people import is_gendered, is_name, is_person, may_be_person, words

_DETERMINERS = ("the", "a", "an", "this", "that", "my", "our", "your")
_INDEFINITE_ARTICLE = re.compile(r"^an? ")
# "The nurse said the nurse had lost the nurse's keys" is no longer natural English.
_MOST_REPEATS = 2


def require_open_gender(doc: Doc, mentions: Sequence[Mention]) -> None:
    """Abstains if anything but the pronouns may settle the person's gender."""
    if any(map(is_gendered, doc)):
        raise UnsureError("another word gives a gender")
    names = [token for token in doc if is_name(token)]
    if names and not (mentions and _rules_out(mentions, names[0])):
        raise UnsureError("the pronoun may stand for a named person")


def sole_antecedent(mentions: Sequence[Mention]) -> Token | None:
    """The noun that the mentions stand for: the subject, if no other person precedes them."""
    first, last = mentions[0].token, mentions[-1].token
    people = [token for token in first.doc[: last.i] if may_be_person(token)]
    if len(people) != 1 or any(token.is_quote for token in first.doc if token.tag_ != "POS"):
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
    phrase = _definite(antecedent)
    owner = phrase + ("’s" if "’" in doc.text else "'s")
    edits = [
        grammar.replace(mention.token, phrase if mention.case in ("subject", "object") else owner)
        for mention in mentions
    ]
    return edited(doc.text, edits)


def _rules_out(mentions: Sequence[Mention], name: Token) -> bool:
    """In "He met Obama" the name is someone else's, unless a later pronoun picks it up."""
    first = mentions[0].token
    is_main_subject = first.dep_ in grammar.SUBJECTS and first.head.dep_ == "ROOT"
    in_one_sentence = first.sent.end == len(first.doc)
    is_quoted = any(token.is_quote for token in first.doc[: first.i])
    return is_main_subject and in_one_sentence and not is_quoted and mentions[-1].token.i < name.i


def _takes_a_noun(mention: Mention) -> bool:
    """No noun can be a reflexive, carry "'d", or close a tag question."""
    following = word_at(mention.token, 1).replace("’", "'")
    is_tag = mention.case == "subject" and following in ("?", "not")
    return mention.case != "reflexive" and not is_tag and following not in ("'s", "'d", "'ll")


def _definite(antecedent: str) -> str:
    first, *rest = antecedent.split()
    if first.lower() in words("indefinites"):
        return "the person"
    if first.lower() not in _DETERMINERS:
        return f"the {antecedent}"
    return _INDEFINITE_ARTICLE.sub("the ", " ".join([first.lower(), *rest]))
