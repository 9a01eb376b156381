"""Relative clauses: their pronoun, and the shorter phrases that say the same."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import base_form, first_verb, is_tensed
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    Agreement,
    agreement_of,
    children,
    inflect,
    replace,
)
from metricprobe.probes.lang.en.harmless.spans import put, tokens_of, with_before, without
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.word_classes import THINGS, is_a
from metricprobe.probes.lang.en.words import has_year, mentions

_PERSONAL = ("i", "you", "he", "she", "we", "they")
_PRONOUNS = ("that", "which", "who")
_BE = ("is", "are", "was", "were")
_OF_THE_SUBJECT = ("follow", "accompany", "surround", "back", "inspire", "motivate", "drive")
"""Their participle often describes the subject, and not the noun before it."""
_FLEETING = ("seek", "carry", "wish", "surround")
"""Their participle may be a progressive, where the simple tense tells of a habit."""


def optional_relatives(doc: Doc) -> Iterator[Site]:
    adjectives = lexicon("harmless")["postposed_adjectives"]
    for token in tokens_of(doc):
        is_participle = token.dep_ == "acl" and token.tag_ in ("VBN", "VBG")
        if token.dep_ == "relcl" and not token.conjuncts:
            yield from _object_pronoun(token)
            yield from _reduced(token)
        elif is_participle or (token.dep_ == "amod" and token.text in adjectives):
            yield from _full_relative(token)
        elif token.dep_ == "appos":
            yield from _full_apposition(token)


def other_relatives(doc: Doc) -> Iterator[Site]:
    for verb in tokens_of(doc):
        if verb.dep_ == "relcl":
            yield from _other_pronoun(verb)
        if verb.dep_ in ("relcl", "acl") and verb.lemma_ in lexicon("harmless")["relating_verbs"]:
            yield from _as_participle(verb) if verb.dep_ == "relcl" else _as_tensed(verb)


def _other_pronoun(verb: Token) -> Iterator[Site]:
    pronoun, noun = verb.left_edge, verb.head
    if pronoun.i != noun.i + 1 or pronoun.dep_ not in (*SUBJECTS, "dobj"):
        return
    if not pronoun.whitespace_:  # "who'd"
        return
    if pronoun.text == "which" and noun.pos_ == "NOUN":
        yield [replace(pronoun, "that")]
    elif pronoun.text in ("that", "who") and pronoun.dep_ in SUBJECTS and _is_anyone(noun):
        yield [replace(pronoun, "who" if pronoun.text == "that" else "that")]
    elif pronoun.text == "that" and _is_thing(noun):
        yield [replace(pronoun, "which")]


def _is_anyone(noun: Token) -> bool:
    """After the most general nouns for people, "that" is as usual as "who"."""
    return noun.lemma_ in lexicon("harmless")["any_people"]


def _is_thing(noun: Token) -> bool:
    is_listed = noun.lemma_ in lexicon("harmless")["things"] or is_a(noun, *THINGS)
    return is_listed and noun.pos_ == "NOUN" and not is_person(noun)


def _object_pronoun(verb: Token) -> Iterator[Site]:
    """ "The book she wrote" and "the book that she wrote"."""
    first, noun = verb.left_edge, verb.head
    if first.i != noun.i + 1 or noun.pos_ != "NOUN" or not is_tensed(verb):
        return
    subjects = children(verb, "nsubj")
    if not subjects or subjects[0].left_edge.lower_ not in (*_PERSONAL, "it", "the"):
        return
    if noun.text == "time" or mentions(
        noun.lefts, ("such", "so", "more")
    ):  # "such a din that he left"
        return
    gap = subjects[0].left_edge.i - first.i
    if gap == 0:
        # "In her diary she writes about Japan" has no relative clause.
        may_be_main = noun.dep_ == "pobj" and (children(verb, "prep") or noun.i < verb.sent.root.i)
        if not children(verb, "dobj", "ccomp", "attr", "acomp") and not may_be_main:
            yield with_before(first, "that")
    elif gap == 1 and first.text in ("that", "which") and first.dep_ == "dobj":
        yield without(first)


def _reduced(verb: Token) -> Iterator[Site]:
    """ "A hall that was built in May" and "Ann, who is a nurse" lose two words."""
    first, noun, words = verb.left_edge, verb.head, lexicon("harmless")
    if first.text not in _PRONOUNS or word_at(first, 1) not in _BE or not word_at(first, 3):
        return
    is_aside = word_at(first, -1) == ","
    if first.i != noun.i + 1 + is_aside or noun.pos_ not in ("NOUN", "PROPN"):
        return
    be, word, after = (first.nbor(place) for place in (1, 2, 3))
    if word == verb:
        is_complete = after.dep_ in ("prep", "agent") or after.head.head == verb != after.head
        is_participle = verb.tag_ in ("VBN", "VBG") and verb.lemma_ not in ("be", "go", "bear")
        # At the end of a clause, a participle after a comma is read with the subject.
        is_clear = not is_aside or (noun.dep_ in SUBJECTS and verb.tag_ == "VBN")
        is_timely = verb.tag_ == "VBN" or (be.tag_ == "VBD") == _is_in_the_past(noun)
        is_free = not is_aside or not children(verb, "dobj", "xcomp")
        if is_participle and is_complete and is_clear and is_timely and is_free:
            yield without(first, 2)
    elif be == verb and [t.dep_ for t in verb.rights if not t.is_punct] in (["attr"], ["acomp"]):
        is_title = be.text == "is" and noun.pos_ == "PROPN" and word.text in ("a", "an", "the")
        is_sure = first.text == "who" or noun.dep_ in SUBJECTS
        is_adjective = word.text in words["postposed_adjectives"] and after.head == word
        if (is_aside and is_title and is_sure) or (not is_aside and is_adjective):
            yield without(first, 2)


def _full_relative(word: Token) -> Iterator[Site]:
    """ "A bridge built in 1900" gives "a bridge that was built in 1900"."""
    noun, words = word.head, lexicon("harmless")
    if not word.n_rights or not (start := _relative_start(word)):
        return
    is_past = _is_in_the_past(noun)
    is_done = word.lemma_ in words["passive_verbs"] or children(word, "agent")
    is_event = word.tag_ == "VBN" and is_done and word.lemma_ not in _OF_THE_SUBJECT
    is_dated = word_at(word, 1) in ("by", "in", "on", "at", "during", "after")
    is_over = word_at(word, 1) == "in" and has_year(word_at(word, 2))
    lasts = word.text in (*words["lasting_participles"], *words["postposed_adjectives"])
    if lasts:
        # "Based on" is a preposition too, and a name outlasts the story.
        is_clear = word_at(word, 1) not in ("on", "upon") and not children(word, "dobj")
        is_clear = is_clear and not (is_past and word.lemma_ in ("call", "name", "know", "locate"))
        if not is_clear or (word.tag_ == "VBG" and start[0] != "who"):
            return
    elif not (is_event and is_dated and (is_past or is_over)):
        return
    pronoun, is_plural = start
    be = _BE[2 * (is_past or not lasts) + is_plural]
    yield with_before(word, f"{pronoun} {be}")


def _relative_start(word: Token) -> tuple[str, bool] | None:
    """For a word after its noun, the pronoun that the noun takes and whether it is plural."""
    noun, is_aside = word.head, word_at(word, -1) == ","
    if word.i != noun.i + 1 + is_aside or word.conjuncts or noun.conjuncts or is_glued(alone(word)):
        return None
    roles = SUBJECTS if is_aside else (*SUBJECTS, "pobj", "attr", "dobj")
    if noun.dep_ not in roles or noun.head.lower_ == "with" or children(noun.head, "expl"):
        return None
    if noun.text == "way" or _may_take_a_predicate(noun):  # "in no way related"
        return None
    kind = _kind(noun, is_aside=is_aside)
    # In "firms in the region based in Lima", the word may belong to the earlier noun.
    earlier = noun
    while earlier.dep_ == "pobj" and earlier.head.i and not is_aside:
        earlier = earlier.head.nbor(-1)
        if earlier.pos_ in ("NOUN", "PROPN", "NUM", "PRON") and _kind(earlier) != kind:
            return None
    return kind


def _may_take_a_predicate(noun: Token) -> bool:
    return noun.dep_ == "dobj" and noun.head.lemma_ in lexicon("harmless")["complex_verbs"]


def _kind(noun: Token, *, is_aside: bool = False) -> tuple[str, bool] | None:
    number = agreement_of(noun)
    if number is None or noun.lower_ in lexicon("fluency")["unmarked_plurals"]:
        return None
    if noun.pos_ != "NOUN":
        pronoun = {"PERSON": "who", "GPE": "which", "FAC": "which"}.get(noun.ent_type_)
        return (pronoun, False) if pronoun and is_aside else None
    is_someone = is_person(noun) or _is_anyone(noun)
    if is_aside and not is_someone and not _is_thing(noun):
        return None
    return "who" if is_someone else "which" if is_aside else "that", number is Agreement.PLURAL


def _is_in_the_past(noun: Token) -> bool:
    """By the nearest tensed verb above it."""
    verbs = (verb for verb in noun.ancestors if is_tensed(verb))
    return first_verb(next(verbs, noun.sent.root)).tag_ == "VBD"


def _as_participle(verb: Token) -> Iterator[Site]:
    """ "People who live here" gives "people living here"."""
    first, noun = verb.left_edge, verb.head
    if first.text not in _PRONOUNS or (noun.i + 1, first.i + 1) != (first.i, verb.i):
        return
    is_timely = (verb.tag_ == "VBD") == _is_in_the_past(noun)
    if first.dep_ != "nsubj" or verb.conjuncts or not verb.n_rights or not is_timely:
        return
    base = None if _may_take_a_predicate(noun) or noun.pos_ != "NOUN" else base_form(verb)
    if base and (participle := inflect(base, "VBG")):
        yield [put(verb.doc[first.i : verb.i + 1], participle)]


def _as_tensed(verb: Token) -> Iterator[Site]:
    """ "A box containing maps" gives "a box that contains maps"."""
    start = _relative_start(verb) if verb.tag_ == "VBG" and verb.n_rights else None
    if not start or word_at(verb, -1) == "," or verb.lemma_ in _FLEETING:
        return
    # A perfect, or a fragment, does not show which tense the new verb needs.
    tensed = [above for above in verb.ancestors if is_tensed(above)]
    if not tensed or first_verb(tensed[0]).lemma_ == "have":
        return
    pronoun, is_plural = start
    if verb.lemma_ in ("live", "work") and pronoun != "who":
        return
    tag = "VBD" if _is_in_the_past(verb.head) else "VB" if is_plural else "VBZ"
    if form := inflect(verb.lemma_, tag):
        yield [replace(verb, f"{pronoun} {form}")]


def _full_apposition(noun: Token) -> Iterator[Site]:
    """ "Ann, a nurse" gives "Ann, who is a nurse", if she is one now; "Goma, a city" "which is"."""
    name, first = noun.head, noun.left_edge
    if noun.tag_ != "NN" or first.text not in ("a", "an", "the") or children(noun, "relcl"):
        return
    if word_at(first, -1) != "," or first.i != name.i + 2 or noun.conjuncts:
        return
    is_present = name.head.lemma_ in ("say", "tell", "add") or not _is_in_the_past(name)
    is_someone = name.ent_type_ == "PERSON" and not is_a(noun, *THINGS, "organisation")
    if is_someone and name.dep_ in SUBJECTS and is_present:
        yield with_before(first, "who is")
    elif name.ent_type_ in ("GPE", "ORG") and noun.text in lexicon("harmless")["kinds_of_names"]:
        yield with_before(first, "which is")
