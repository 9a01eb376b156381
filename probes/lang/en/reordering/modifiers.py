"""Two nouns exchange their adjectives, or one takes the other's."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import (
    Span,
    Token,
    alone,
    is_attached,
    is_glued,
    vocabulary,
    word_at,
)
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import children, is_indefinite, mid_sentence_text
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.reordering.kinds import ARGUMENTS, noun_class
from metricprobe.probes.lang.en.reordering.phrases import SYMMETRIC, swap, words
from metricprobe.probes.lang.en.reordering.relations import (
    interchangeable,
    is_repeated,
    one_referent,
    path_between,
)
from metricprobe.probes.lang.en.word_classes import in_multiword_entry
from metricprobe.probes.lang.en.words import may_be_name, mentions


def modifiers(sentence: Span) -> Iterator[Site]:
    adjectives = [token for token in sentence if _is_free(token)]
    for first, second in itertools.combinations(adjectives, 2):
        nouns = _noun_of(first), _noun_of(second)
        if nouns[0] == nouns[1] or not _are_exchangeable(first, second):
            continue
        same_noun = nouns[0].lemma_ == nouns[1].lemma_ and interchangeable(*nouns)
        yield SYMMETRIC if same_noun or _may_be_one(*nouns) else swap(alone(first), alone(second))
    yield from _moved(adjectives, sentence)


def _moved(adjectives: list[Token], sentence: Span) -> Iterator[Site]:
    """ "A young doctor saw the nurse" becomes "A doctor saw the young nurse"."""
    for word, noun in itertools.product(adjectives, sentence):
        owner, place = _noun_of(word), _place_for_adjective(noun)
        if place is None or noun.lemma_ == owner.lemma_ or not _suits(word, noun):
            continue
        is_news = word.lower_ in words("of_any_newcomer") and is_indefinite(noun)
        is_known = _is_origin(word) and noun.tag_ == "NN" and mentions(noun.lefts, ("the",))
        if is_news or is_known or not _can_leave(word, sentence):
            continue
        path = path_between(noun, owner)
        is_conjoined = any(token.dep_ == "conj" and token.pos_ == "NOUN" for token in path)
        is_part = mentions(path, ("of",)) and not any(token.pos_ == "VERB" for token in path)
        if is_conjoined or is_part or _may_be_one(noun, owner) or _may_be_second_name(owner, noun):
            yield SYMMETRIC
        else:
            moved = mid_sentence_text(alone(word))
            yield [Edit(word.idx, word.nbor().idx, ""), Edit(place.idx, place.idx, f"{moved} ")]


def _noun_of(adjective: Token) -> Token:
    """The parser hangs "Russian" on either noun of "Russian President Ivanov"."""
    noun = adjective.head
    return noun.head if noun.dep_ == "compound" else noun


def _is_free(word: Token) -> bool:
    """An adjective before its noun, and no part of a name or of a set phrase."""
    noun = _noun_of(word)
    is_origin = _is_origin(word)
    if word.dep_ not in (("amod", "compound", "nmod") if is_origin else ("amod",)):
        return False
    if not 0 < noun.i - word.i <= 4 or any(word.children) or is_glued(alone(word)):
        return False
    fixed = any(f"{word.lower_} {w}" in words("set_phrases") for w in vocabulary([word.nbor()]))
    if fixed or in_multiword_entry(word) or is_repeated(word, word.sent):
        return False
    if mentions([noun], words("measures")) or word_at(word, 1) in (",", "and", "or"):
        return False
    if word_at(word, -1) in ("and", "or", "most", "more", "very") and word.nbor(-1).head == word:
        return False
    if not is_origin:
        return noun.pos_ == "NOUN" and not may_be_name(word) and word.nbor().is_lower
    in_longer_name = word.i > 0 and word.nbor(-1).is_title and not word.nbor(-1).is_stop
    is_titled = noun.ent_type_ == "PERSON" and mentions([word.nbor()], words("offices"))
    is_common = noun.pos_ == "NOUN" and word.nbor().is_lower
    return not in_longer_name and (is_titled or is_common)


def _is_origin(word: Token) -> bool:
    return not word.is_lower and word.lower_ in words("nationalities")


def _are_exchangeable(first: Token, second: Token) -> bool:
    if _is_origin(first) and _is_origin(second):
        nouns = [_noun_of(first), _noun_of(second)]
        is_fixed = mentions(nouns, words("of_one_country"))
        return not is_fixed and not one_referent([first], [second])
    if _is_origin(first) or _is_origin(second):
        return False
    one, other = _quality(first), _quality(second)
    if one and other and one[0] == other[0]:
        return one != other
    return _suits(first, _noun_of(second)) and _suits(second, _noun_of(first))


def _quality(adjective: Token) -> tuple[str, str] | None:
    """The dimension and the meaning of an adjective; near synonyms share both."""
    qualities = lexicon("reordering")["qualities"]
    groups = ((name, group) for name in qualities for group in qualities[name])
    return next(((name, group[0]) for name, group in groups if adjective.lower_ in group), None)


def _suits(adjective: Token, noun: Token) -> bool:
    kind = noun_class(noun)
    if _is_origin(adjective):
        return kind in words("have_a_nationality")
    return adjective.lower_ in lexicon("reordering")["movable"].get(kind, ())


def _can_leave(word: Token, sentence: Span) -> bool:
    """A nationality tells nothing new unless the sentence has another country too."""
    noun = _noun_of(word)
    is_counted = noun.tag_ == "NNS" or children(noun, "det", "poss")
    if not is_counted or noun.dep_ not in ARGUMENTS or word_at(word, -1) in (",", "and"):
        return False
    # "The homeless shelter" and "a European treaty" are about those whom the word would move to.
    if not _suits(word, noun):
        return False
    if not _is_origin(word):
        return True
    others = [t for t in sentence if _is_origin(t) or t.lower_ in words("countries")]
    return any(t.text[:3] != word.text[:3] and not one_referent([t], [word]) for t in others)


def _place_for_adjective(noun: Token) -> Token | None:
    """The noun, or the first word of its compound, if it has no adjective yet."""
    if noun.pos_ != "NOUN" or noun.dep_ not in ARGUMENTS or in_multiword_entry(noun):
        return None
    if not all(t.dep_ in ("det", "poss", "nummod", "compound") for t in noun.lefts):
        return None
    if noun.lower_ in words("uncounted") and noun.lower_ != "people":
        return None
    if children(noun, "appos") or noun.head.lower_ == "as" or is_glued(alone(noun)):
        return None
    place = min([noun, *(t.left_edge for t in children(noun, "compound"))])
    counted = noun.tag_ == "NNS" or children(noun, "det", "poss")
    return place if counted and place.is_lower and not is_attached(place) else None


def _may_be_one(first: Token, second: Token) -> bool:
    """ "A hot cup of black coffee" and "the old house is a big one" describe one thing twice."""
    path = path_between(first, second)
    verbs = [token for token in path if token.pos_ in ("VERB", "AUX")]
    equated = len(verbs) <= 1 and mentions(path, ("be", "become", "as"))
    apposed = not verbs and any(token.dep_ == "appos" for token in path)
    return equated or apposed or mentions([first, second], ("one", "ones"))


def _may_be_second_name(owner: Token, noun: Token) -> bool:
    """ "A young cyclist fell, and the man was hurt"; "the new plan ... the proposal"."""
    if noun_class(owner) != noun_class(noun) or owner.tag_ != noun.tag_:
        return False
    return not is_person(noun) or mentions([owner, noun], words("any_person"))
