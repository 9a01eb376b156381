"""Swaps of two words of one kind, wherever in a sentence they stand."""

import itertools
import re
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone, following, is_attached
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.clauses import mentions
from metricprobe.probes._english.grammar import SUBJECTS, agreement_of, children
from metricprobe.probes.reordering.phrases import SYMMETRIC, stands_alone, swap, words
from metricprobe.probes.rules import Site

_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_DIGITS = re.compile(r"\d[\d,.]*")


def modifiers(sentence: Span) -> Iterator[Site]:
    described = [(token, sense) for token in sentence if (sense := _sense(token))]
    for (first, one), (second, other) in itertools.combinations(described, 2):
        nouns = first.head, second.head
        if one == other or (one[0] == "nationality") != (other[0] == "nationality"):
            continue
        # "A hot cup of black coffee" and "the old house is a big one" describe one thing twice.
        path = _path(*nouns)
        one_thing = mentions(path, ("of", "be", "become", "as")) or any(
            t.dep_ == "appos" for t in path
        )
        if one_thing or nouns[0].lemma_ == nouns[1].lemma_ or mentions(nouns, ("one", "ones")):
            yield SYMMETRIC
        else:
            yield swap(alone(first), alone(second))


def _sense(token: Token) -> tuple[str, str] | None:
    """The kind and the meaning of a noun's only adjective; near synonyms share them."""
    noun = token.head
    if token.dep_ != "amod" or noun.pos_ != "NOUN" or any(token.children) or is_attached(token):
        return None
    if children(noun, "amod") != [token] or not token.whitespace_ or noun.i - token.i not in (1, 2):
        return None
    if f"{token.lower_} {noun.lemma_}" in words("set_phrases") or mentions(
        [noun], words("measures")
    ):
        return None
    if token.lower_ in words("nationalities"):
        return "nationality", token.lower_
    senses = (group[0] for group in lexicon("reordering")["qualities"] if token.lower_ in group)
    return next((("quality", sense) for sense in senses), None)


def entities(sentence: Span) -> Iterator[Site]:
    for first, second in itertools.combinations(names(sentence), 2):
        heads = first.root, second.root
        if _name_kind(first) != _name_kind(second):
            continue
        is_subject = any(head.dep_ in SUBJECTS for head in heads)
        if is_subject and agreement_of(heads[0]) != agreement_of(heads[1]):
            continue
        if _one_referent(first, second) or _interchangeable(*heads, sentence):
            yield SYMMETRIC
        else:
            yield swap(first, second)


def names(sentence: Span) -> list[Span]:
    """Names of people and places that are whole noun phrases, with their "the"."""
    found = []
    for head in sentence:
        if head.ent_type_ not in ("PERSON", "GPE") or head.pos_ != "PROPN":
            continue
        name = sentence.doc[head.left_edge.i : head.i + 1]
        proper = name[1:] if name[0].lower_ == "the" and head.ent_type_ == "GPE" else name
        whole = all(_is_name_word(token, head) for token in proper)
        if head.head.lower_ == "of" and head.head.head.is_title:  # the Republic of Congo
            continue
        argument = head.dep_ in (*SUBJECTS, "dobj", "pobj", "dative", "conj")
        if whole and argument and stands_alone(name) and not children(head, "appos", "relcl"):
            found.append(name)
    return found


def _name_kind(name: Span) -> str:
    """Countries are a kind apart: landing in a city is landing in its country too."""
    is_country = name.text.lower().removeprefix("the ") in words("countries")
    return "country" if is_country else name.root.ent_type_


def _is_name_word(token: Token, head: Token) -> bool:
    spelt = token.text[0].isupper() and token.text.replace(".", "").isalpha()
    return spelt and token.ent_type_ == head.ent_type_


def _one_referent(first: Span, second: Span) -> bool:
    """Whether two names share a word, or are a country and the capital that speaks for it."""
    one, other = ({token.lower_ for token in name} - {"the"} for name in (first, second))
    aliases = (set(group) for group in lexicon("reordering")["one_referent"])
    return bool(one & other) or any(one & group and other & group for group in aliases)


def numbers(sentence: Span) -> Iterator[Site]:
    for first, second in itertools.combinations(filter(_is_count, sentence), 2):
        near = (
            first.head.lemma_ == second.head.lemma_ and second.i - first.i < 5
        )  # 3 feet by 4 feet
        if (
            near
            or first.head == second.head
            or mentions(sentence[: second.i - sentence.start], ("between",))
        ):
            yield SYMMETRIC
        elif _value(first) != _value(second):
            yield swap(alone(first), alone(second))


def _is_count(token: Token) -> bool:
    """A whole number other than one, or a decimal, that counts the plural after it."""
    if token.dep_ != "nummod" or _value(token) in (None, "1") or _YEAR.fullmatch(token.text):
        return False
    before, noun = token.doc[max(token.i - 1, 0) : token.i], token.head
    joined = is_attached(token) or any(word.like_num for word in before) or children(token, "conj")
    counted = (noun.tag_ == "NNS" and bool(token.whitespace_)) or noun.lower_ in ("%", "percent")
    ranged = any(word.like_num for word in token.children)
    return counted and noun.i > token.i and not (joined or ranged or token.nbor().like_num)


def _value(token: Token) -> str | None:
    if _DIGITS.fullmatch(token.text):
        return token.text.replace(",", "")
    value: str | None = lexicon("reordering")["number_words"].get(token.lower_)
    return value


def dates(sentence: Span) -> Iterator[Site]:
    dated = [(token, kind) for token in sentence if (kind := _date_kind(token))]
    for (first, one), (second, other) in itertools.combinations(dated, 2):
        if one != other or first.text == second.text:
            continue
        ranged = (
            mentions(sentence.doc[first.i : second.i], ("to", "through")) and second.i - first.i < 6
        )
        if ranged or _interchangeable(first, second, sentence):
            yield SYMMETRIC
        else:
            yield swap(alone(first), alone(second))


def _date_kind(token: Token) -> str | None:
    after = following(alone(token))
    hyphenated = after is not None and after.text in ("-", "–", "/", "'s", "’s")
    if token.ent_type_ not in ("DATE", "TIME") or is_attached(token) or hyphenated:
        return None
    if _YEAR.fullmatch(token.text):
        return "year"
    return next((kind for kind in ("weekdays", "months") if token.text in words(kind)), None)


def _interchangeable(first: Token, second: Token, sentence: Span) -> bool:
    """Whether the two may be members of one list, or partners in a symmetric relation."""
    path = _path(first, second)
    listed = any(
        t.dep_ == "appos" or (t.dep_ == "conj" and t.pos_ not in ("VERB", "AUX")) for t in path
    )
    between = sentence.doc[first.i + 1 : second.left_edge.i]
    only_joined = not any(t.pos_ in ("VERB", "AUX", "NOUN", "ADJ") for t in between) and (
        not between or any(t.pos_ in ("CCONJ", "PUNCT") for t in between)
    )
    verbs = [token.lemma_ for token in path if token.pos_ in ("VERB", "AUX")]
    parallel = len(set(verbs)) < len(verbs) or verbs == ["be"]
    return (
        listed
        or only_joined
        or parallel
        or mentions(sentence, words("symmetric"))
        or mentions(path, ("with", "as", "like"))
    )


def _path(first: Token, second: Token) -> list[Token]:
    """The tokens on the way from one to the other through the tree."""
    up, down = [first, *first.ancestors], [second, *second.ancestors]
    meeting = [token for token in up if token in down][:1]
    return [token for token in up + down if (token in up) != (token in down)] + meeting
