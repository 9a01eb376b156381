"""Swaps of two words of one kind, wherever in a sentence they stand."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator

from metricprobe.probes._base.tokens import (
    Span,
    Token,
    alone,
    following,
    is_attached,
    is_glued,
    word_at,
)
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.clauses import mentions
from metricprobe.probes._english.grammar import SUBJECTS, agreement_of, children, mid_sentence_text
from metricprobe.probes._english.words import may_be_name
from metricprobe.probes.editing import Edit
from metricprobe.probes.reordering.phrases import (
    SYMMETRIC,
    kind_of_being,
    stands_alone,
    swap,
    words,
)
from metricprobe.probes.rules import Abstention, Site

_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_DIGITS = re.compile(r"\d[\d,]*(?:\.\d+)?")
_ARGUMENTS = (*SUBJECTS, "dobj", "pobj", "dative", "poss")
_THINGS = ("building", "vehicle", "vessel", "area", "way")
_ADULT = 18


def modifiers(sentence: Span) -> Iterator[Site]:
    described = [(token, sense) for token in sentence if (sense := _sense(token))]
    for (first, one), (second, other) in itertools.combinations(described, 2):
        nouns = first.head, second.head
        fit = one[0] == other[0] or (_suits(first, second.head) and _suits(second, first.head))
        if one == other or not fit or nouns[0] == nouns[1]:
            continue
        # "A hot cup of black coffee" and "the old house is a big one" describe one thing twice.
        path = _path(*nouns)
        one_thing = mentions(path, ("be", "become", "as")) or any(t.dep_ == "appos" for t in path)
        same_noun = nouns[0].lemma_ == nouns[1].lemma_ and interchangeable(*nouns, sentence)
        if one_thing or same_noun or mentions(nouns, ("one", "ones")):
            yield SYMMETRIC
        else:
            yield swap(alone(first), alone(second))
    yield from _moved_modifiers(sentence)


def _moved_modifiers(sentence: Span) -> Iterator[Site]:
    """ "A young doctor saw the nurse" becomes "A doctor saw the young nurse"."""
    for word, noun in itertools.product(filter(_is_lone_adjective, sentence), sentence):
        place = _place_for_adjective(noun)
        if place is None or noun.lemma_ == word.head.lemma_ or not _can_describe(word, noun):
            continue
        path = _path(noun, word.head)
        if mentions(path, ("be", "become", "as", "of")) or any(
            t.dep_ in ("appos", "conj") and t.pos_ == "NOUN" for t in path
        ):
            yield SYMMETRIC
        elif not mentions([word.head], words("any_person")) or noun_class(noun) != noun_class(
            word.head
        ):
            moved = mid_sentence_text(alone(word))
            yield [Edit(word.idx, word.nbor().idx, ""), Edit(place.idx, place.idx, f"{moved} ")]


def _place_for_adjective(noun: Token) -> Token | None:
    """The noun, or the first word of its compound, if it has no adjective yet."""
    if noun.pos_ != "NOUN" or noun.dep_ not in _ARGUMENTS or not stands_alone(alone(noun)):
        return None
    if not all(t.dep_ in ("det", "poss", "nummod", "compound") for t in noun.lefts):
        return None
    place = min([noun, *(t.left_edge for t in children(noun, "compound"))])
    counted = noun.tag_ == "NNS" or children(noun, "det", "poss")
    return place if counted and place.is_lower and not is_attached(place) else None


def _is_lone_adjective(word: Token) -> bool:
    noun = word.head
    if word.dep_ != "amod" or noun.pos_ != "NOUN" or noun.i < word.i or any(word.children):
        return False
    fixed = f"{word.lower_} {noun.lemma_}" in words("set_phrases") or mentions(
        [noun], words("measures")
    )
    listed = word_at(word, 1) == "," or word_at(word, -1) in (",", "and")
    named = may_be_name(word)
    return not (fixed or listed or named or is_glued(alone(word)) or word.nbor().is_title)


def _can_describe(adjective: Token, noun: Token) -> bool:
    kind = noun_class(noun)
    suitable = lexicon("reordering")["movable"].get("thing" if kind in _THINGS else kind, ())
    return adjective.lower_ in suitable


def _sense(token: Token) -> tuple[str, str] | None:
    """The dimension and the meaning of a noun's adjective; near synonyms share them."""
    noun = token.head
    if token.dep_ != "amod" or any(token.children) or is_glued(alone(token)):
        return None
    if not 0 < noun.i - token.i <= 3 or mentions([noun], words("measures")):
        return None
    if f"{token.lower_} {noun.lemma_}" in words("set_phrases"):
        return None
    if token.lower_ in words("nationalities"):
        is_whole = noun.pos_ == "NOUN" and not word_at(token, -1).endswith(("north", "south"))
        return ("nationality", token.lower_) if is_whole else None
    for dimension, groups in lexicon("reordering")["qualities"].items():
        for group in groups:
            if token.lower_ in group and not may_be_name(token):
                return dimension, group[0]
    return ("", token.text) if token.text in words("general_qualities") else None


def _suits(adjective: Token, noun: Token) -> bool:
    kind = noun_class(noun)
    unfit = words("only_things" if kind == "person" else "only_people")
    concrete = kind in ("person", "animal", "body", "building", "vehicle", "vessel")
    return (
        concrete
        and adjective.lower_ in words("general_qualities")
        and adjective.lower_ not in unfit
    )


def nouns(sentence: Span) -> Iterator[Site]:
    classed = [
        (token, kind) for token in sentence if is_free(token) and (kind := noun_class(token))
    ]
    for (first, one), (second, other) in itertools.combinations(classed, 2):
        if one in ("gathering", "proposal", "inquiry") and any([*first.rights, *second.rights]):
            continue  # each takes its own prepositions
        if one != other or first.tag_ != second.tag_ or first.lemma_ == second.lemma_:
            continue
        if one in ("person", "animal", "body") and first.head == second.head:
            continue  # `subject_object` knows which verbs allow that
        if interchangeable(first, second, sentence) or _is_inside(first, second):
            yield SYMMETRIC
        elif not mentions([first, second], words("any_person")):
            yield swap(alone(first), alone(second))


def noun_class(noun: Token) -> str | None:
    classes = lexicon("reordering")["classes"]
    listed = (name for name, members in classes.items() if noun.lemma_ in members)
    return next(listed, None) or (kind_of_being(noun) if noun.pos_ == "NOUN" else None)


def is_free(noun: Token) -> bool:
    """A common noun that no compound, name or "of" phrase ties to its place."""
    if noun.pos_ != "NOUN" or noun.dep_ not in _ARGUMENTS or not stands_alone(alone(noun)):
        return False
    counted = noun.tag_ == "NNS" or children(noun, "det", "poss")
    return (
        bool(counted) and not children(noun, "compound", "appos", "nmod") and not may_be_name(noun)
    )


def entities(sentence: Span) -> Iterator[Site]:
    named = _names_in_any_role(sentence)
    counts = Counter(word for name in named for word in {t.lower_ for t in name} - {"the"})
    for first, second in itertools.combinations(named, 2):
        heads = first.root, second.root
        if _name_kind(first) != _name_kind(second):
            continue
        is_subject = any(head.dep_ in SUBJECTS for head in heads)
        if is_subject and agreement_of(heads[0]) != agreement_of(heads[1]):
            continue
        if (first[0].lower_ == "the") != (second[0].lower_ == "the") and heads[
            0
        ].ent_type_ == "ORG":
            continue
        if heads[0].ent_type_ == "PERSON" and mentions(sentence, ("she", "her", "herself")):
            continue  # the pronoun may no longer suit the name
        repeated = any(counts[token.lower_] > 1 for token in (*first, *second))
        if repeated or one_referent(first, second) or interchangeable(*heads, sentence):
            yield SYMMETRIC
        elif heads[0].ent_type_ != "PERSON" and _is_inside(*heads):
            yield Abstention("one place lies in the other")
        else:
            yield swap(first, second)


def _is_inside(first: Token, second: Token) -> bool:
    """ "Deptford in London", "a ward of the hospital"."""
    return second.head.lower_ in ("in", "of", "at", "on") and 0 < second.head.i - first.i <= 2


def _is_surely_of_its_kind(name: Span) -> bool:
    """The parser often takes a place or a club for a person, and the reverse."""
    head, before = name[-1], name.doc[max(name.start - 1, 0) : name.start]
    if word_at(head, 1) in ("'s", "’s") and head.head.is_title:  # Beacon's Beach
        return False
    if any(t.is_title and t.pos_ == "PROPN" for t in before) or mentions(
        name[:-1], words("titles")
    ):
        return head.ent_type_ == "PERSON" and mentions(before, words("titles"))
    locative = head.dep_ == "pobj" and head.head.lower_ in words("not_of_people")
    if head.ent_type_ == "GPE":
        return head.dep_ == "pobj" or name.text.lower().removeprefix("the ") in words("countries")
    return not locative and (head.ent_type_ == "PERSON" or len(name) < 3 or name[0].lower_ == "the")


def _names_in_any_role(sentence: Span) -> list[Span]:
    """Names without their titles, also as possessors and beside a description."""
    found = []
    for name in sentence.ents:
        name = name[:-1] if name[-1].tag_ == "POS" else name
        if not len(name) or name[-1].ent_type_ not in ("PERSON", "GPE", "ORG"):
            continue
        head, before = name[-1], word_at(name[0], -1)
        proper = name[1:] if name[0].lower_ == "the" else name
        if head.pos_ != "PROPN" or not all(_is_name_word(token, head) for token in proper):
            continue
        if head.dep_ not in (*_ARGUMENTS, "appos") or is_glued(name):
            continue
        if not _is_surely_of_its_kind(name):
            continue
        if head.ent_type_ != "PERSON":
            name = sentence.doc[name.start - (before == "the") : name.end]
            in_address = before == "," and head.dep_ == "appos"
            if head.left_edge.i < name.start or in_address or children(head, "appos", "relcl"):
                continue
        in_title = before == "of" and name[0].i > 1 and name[0].nbor(-2).is_title
        if not in_title and (stands_alone(name) or word_at(head, 1) in ("'s", "’s")):
            found.append(name)
    return found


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


def one_referent(first: Span, second: Span) -> bool:
    """Whether two names share a word, or are a country and the capital that speaks for it."""
    one, other = ({token.lower_ for token in name} - {"the"} for name in (first, second))
    aliases = (set(group) for group in lexicon("reordering")["one_referent"])
    return bool(one & other) or any(one & group and other & group for group in aliases)


def numbers(sentence: Span) -> Iterator[Site]:
    yield from _ages(sentence)
    for first, second in itertools.combinations(filter(is_count, sentence), 2):
        near = (
            first.head.lemma_ == second.head.lemma_ and second.i - first.i < 5
        )  # 3 feet by 4 feet
        if (
            near
            or first.head == second.head
            or mentions(sentence[: second.i - sentence.start], ("between",))
        ):
            yield SYMMETRIC
        elif not _are_comparable(first, second, sentence):
            yield Abstention("a number might be impossible in the other's place")
        elif _value(first) != _value(second):
            yield swap(alone(first), alone(second))


def _are_comparable(first: Token, second: Token, sentence: Span) -> bool:
    """Of one size, and neither a part of the other nor the same amount in another unit."""
    low, high = sorted(float(_value(token) or 0) for token in (first, second))
    between = sentence.doc[first.i : second.i]
    if (
        mentions(between, ("per", "(", "including", "or", "which", "whom"))
        or word_at(second, -1) == "of"
    ):
        return False
    if mentions(sentence, ("total", "them", "out")) or ("." in first.text) != ("." in second.text):
        return False
    units = [token.head for token in (first, second)]
    if units[0].lemma_ != units[1].lemma_ and mentions(units, words("bounded_units")):
        return high <= min(3 * low, 100)
    return high <= (10 if units[0].lemma_ == units[1].lemma_ else 4) * low


def _ages(sentence: Span) -> Iterator[Site]:
    """Of two adults or two children, since each is also called a man or a girl."""
    found = [t for t in sentence if t.text.isdecimal() and _is_age(t)]
    for first, second in itertools.combinations(found, 2):
        alike = (int(first.text) >= _ADULT) == (int(second.text) >= _ADULT)
        same_noun = word_at(first, 5) == word_at(second, 5)
        if (
            alike
            and first.text != second.text
            and not same_noun
            and not mentions(sentence, words("kin"))
        ):
            yield swap(alone(first), alone(second))


def _is_age(number: Token) -> bool:
    if word_at(number, -1) == word_at(number, 1) == ",":
        return number.i > 1 and number.nbor(-2).ent_type_ == "PERSON" and len(number.text) < 3
    return [word_at(number, n) for n in (2, 4)] == ["year", "old"] and word_at(number, -1) != "and"


def is_count(token: Token) -> bool:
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
        repeated = sum(token.text in (first.text, second.text) for token, _ in dated) > 2
        if ranged or repeated or interchangeable(first, second, sentence):
            yield SYMMETRIC
        elif one != "weekdays" and mentions(sentence, words("ordered")):
            yield Abstention("the events have only one possible order")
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


def interchangeable(first: Token, second: Token, sentence: Span) -> bool:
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
        or mentions(
            [*path, *(c for t in path for c in children(t, "dobj", "attr", "acomp", "advmod"))],
            words("symmetric"),
        )
        or mentions(path, ("with", "as", "like"))
    )


def _path(first: Token, second: Token) -> list[Token]:
    """The tokens on the way from one to the other through the tree."""
    up, down = [first, *first.ancestors], [second, *second.ancestors]
    meeting = [token for token in up if token in down][:1]
    return [token for token in up + down if (token in up) != (token in down)] + meeting
