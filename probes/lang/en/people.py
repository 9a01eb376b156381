"""Which words stand for people, and which give a person's gender away."""

import functools

from metricprobe.probes._base.tokens import Span, Token
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import SUBJECTS, inflect, pronoun_form
from metricprobe.probes.lang.en.word_classes import PEOPLE, is_a

_LONGEST_ACRONYM = 4
_PERSONAL = ("I", "we", "he", "she")
"""Not "they" or "you", which may be things or anyone."""


@functools.cache
def people_words(kind: str) -> frozenset[str]:
    return frozenset(lexicon("people")[kind])


def lemmas(token: Token) -> set[str]:
    """The forms to look a word up by: the lemmatizer leaves a capitalised plural as it is."""
    return {token.lower_, token.lemma_.lower(), token.lower_.removesuffix(".")}


def is_hyphenated(token: Token) -> bool:
    return not token.whitespace_ and token.doc[token.i + 1 : token.i + 2].text == "-"


def is_person(token: Token) -> bool:
    """Whether this is a known noun for a person or for people."""
    known = people_words("persons"), people_words("gendered_persons"), lexicon("occupations")
    is_noun = token.pos_ in ("NOUN", "PROPN")
    if (
        token.pos_ == "NOUN"
        and is_a(token, *PEOPLE)
        and not lemmas(token) & people_words("not_persons")
    ):
        return token.is_lower or token.tag_ == "NNS" or bool(token.n_lefts)
    return is_noun and any(lemma in nouns for lemma in lemmas(token) for nouns in known)


def is_human(token: Token) -> bool:
    """Whether a phrase with this head stands for people: a noun, a name or a pronoun."""
    is_personal = token.tag_ == "PRP" and pronoun_form(token.text, "subject") in _PERSONAL
    return is_personal or token.ent_type_ == "PERSON" or is_person(token)


def is_person_or_body(token: Token) -> bool:
    """Whether it stands for people, or for a firm, a country or another body of them."""
    is_body = token.ent_type_ in ("ORG", "GPE") or is_a(token, "organisation")
    return is_body or token.lower_ == "police" or is_human(token)


def may_be_person(token: Token) -> bool:
    """Whether this word may head a phrase for one person."""
    if token.lower_ in people_words("indefinites") or is_name(token):
        return True
    if token.tag_ not in ("NN", "NNP") or token.dep_ == "compound":
        return False
    return is_person(token) or token.lower_.endswith(tuple(people_words("person_endings")))


def is_gendered(token: Token) -> bool:
    forms = lemmas(token)
    if forms & people_words("gendered_persons") or forms & people_words("gender_cues"):
        return True
    defined_so = token.pos_ == "NOUN" and is_a(token, "gendered")
    is_marked = defined_so or token.lower_.endswith(("man", "men"))
    return is_marked and not forms & people_words("not_gendered")


def is_name(token: Token) -> bool:
    """Whether this may be a person's name. The parser often takes one for a firm or a place."""
    if token.is_upper and 1 < len(token) <= _LONGEST_ACRONYM and token.ent_type_ in ("ORG", "GPE"):
        return False
    if token.ent_type_ == "PERSON" and token.text[0].isupper():
        return not is_person(token)
    is_bare_subject = token.dep_ in SUBJECTS and not token.n_lefts
    if is_bare_subject and token.is_title and (token.pos_, token.tag_) == ("NOUN", "NN"):
        return True  # at the start of a sentence a surname passes for a common noun
    if token.pos_ != "PROPN" or token.is_lower or is_person(token):
        return False
    if token.ent_type_ in ("DATE", "TIME", "NORP", "LANGUAGE", "EVENT"):
        return False
    head = token
    while head.dep_ == "compound":
        head = head.head
    if head.pos_ != "PROPN" or any(child.dep_ == "det" for child in head.children):
        return False
    is_place = token.ent_type_ in ("GPE", "LOC", "FAC")
    return not (is_place and head.head.lower_ in people_words("place_prepositions"))


def ends_in_common_noun(name: Span) -> bool:
    """As "Ann Hale Hospital" does. "Ann Baker" and "Mr Bush" do not."""
    last = name[-1]
    if last.lower_ in people_words("not_surnames") | people_words("gendered_persons"):
        return True
    if len(name) == 1 or inflect(last.lower_, "NNS") is None:
        return False
    is_titled = name[-2].text in lexicon("entities")["person"]["titles"]
    return not (is_titled or gender_of(name[-2:]))


def occupation_in(phrase: str) -> str:
    """The longest known occupation that a noun phrase ends with, or ""."""
    parts = phrase.lower().split()
    endings = (" ".join(parts[start:]) for start in range(len(parts)))
    return next((ending for ending in endings if ending in lexicon("occupations")), "")


def gender_of(name: Span) -> str | None:
    """The pronoun that an honorific or a given name calls for."""
    given = lexicon("given_names")
    return next((pronoun for pronoun in given if name[0].text.rstrip(".") in given[pronoun]), None)
