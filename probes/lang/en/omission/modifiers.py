"""A word or two that a noun can lose."""

import re

from metricprobe.probes._base.tokens import Doc, Token, alone, following, is_glued, word_at
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import closes
from metricprobe.probes.lang.en.grammar import (
    FINITE_TAGS,
    SUBJECTS,
    children,
    noun_phrase,
)
from metricprobe.probes.lang.en.omission.cuts import (
    CONCRETE,
    Cuts,
    is_describable,
    is_new,
    without,
)
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.word_classes import PEOPLE, is_a
from metricprobe.probes.lang.en.words import (
    TIMES,
    YEAR,
    in_idiom,
    mentions,
)

_NEAR, _LONGEST_PHRASE = 15, 5
_MEASURE = re.compile(
    r"(?:(?<=\b[Aa] )|(?<=\ban )|(?<=\b[Tt]he ))"
    r"(?:\d[\d.]*(?:%| percent| per cent|[- ]magnitude)|[$£€]\d[\d.,]*(?:m|bn| [mb]illion)?"
    r"|(?:\d+|two|three|four|five|six|seven|eight|nine|ten)-[a-z]+)(?= [a-z])"
)
_AGE = re.compile(r", ([1-9]\d),(?= )|(?<= )(\w+-year-old) (?=[a-z])")


def modifiers(doc: Doc) -> Cuts:
    yield from _ages(doc)
    yield from _appositions(doc)
    yield from _callings(doc)
    yield from _measures(doc)
    for noun in filter(_can_lose_a_word, doc):
        yield from _possessor(noun)
        for token in noun.lefts:
            if (
                token.i
                and _is_free(token, noun)
                and _informs(token)
                and not in_idiom(token, "omission")
            ):
                yield alone(token), [Edit(token.idx, token.nbor().idx, "")]


def _can_lose_a_word(noun: Token) -> bool:
    if noun.pos_ != "NOUN" or not noun.is_lower or noun.lemma_ in lexicon("omission")["weak_nouns"]:
        return False
    is_argument = noun.dep_ in ("dobj", "pobj", "attr", "conj", "appos", *SUBJECTS)
    return is_argument and not _is_named(noun) and not _is_contrasted(noun)


def _is_free(modifier: Token, noun: Token) -> bool:
    """One word of a plain noun phrase, which has a determiner or needs none."""
    phrase = noun.doc[noun.left_edge.i : noun.i + 1]
    if list(modifier.children) or is_glued(phrase) or len(phrase) > _LONGEST_PHRASE:
        return False
    if modifier.nbor(-1).pos_ == "CCONJ":  # "blues and rock guitarists"
        return False
    # Adjectives in a row may say one thing ("tiny little") or be one word ("new born").
    if sum(token.dep_ == "amod" for token in phrase) > 1 and modifier.dep_ == "amod":
        return False
    if any(t.is_punct or t.pos_ == "CCONJ" or t.tag_ in ("JJS", "RBS") for t in phrase):
        return False
    # In "a red wine glass", the adjective may belong to the next word.
    is_inner = modifier.dep_ != "compound" or modifier.i + 1 == noun.i
    is_bare = noun.tag_ == "NNS" or noun.text in lexicon("omission")["mass_nouns"]
    has_start = children(noun, "det", "poss") or (is_bare and modifier.nbor(-1).is_lower)
    return is_inner and bool(has_start) and not modifier.is_sent_start


def _possessor(noun: Token) -> Cuts:
    """ "Peru's capital" gives "the capital"."""
    for owner in children(noun, "poss"):
        name = noun.doc[owner.left_edge.i : owner.i + 1]
        is_name = all(t.ent_type_ in ("GPE", "ORG", "PERSON") and t.pos_ == "PROPN" for t in name)
        is_plain = word_at(owner, 1) in ("'s", "’s") and noun.left_edge == name[0]
        # A pronoun may stand for the name, and a relative is nobody without it.
        is_needed = any(t.tag_ in ("PRP", "PRP$") for t in noun.sent) or is_a(
            noun, "relative", "body"
        )
        if is_name and is_plain and not is_needed and not is_glued(name) and _is_owned(noun):
            yield name, [Edit(name.start_char, owner.nbor().idx + 2, "the")]


def _is_owned(noun: Token) -> bool:
    # "The enemies" of nobody
    return is_describable(noun) and not (is_person(noun) and noun.tag_ == "NNS")


def _appositions(doc: Doc) -> Cuts:
    """ "Ann Hale, a nurse, said" gives "Ann Hale said"."""
    for role in doc:
        name = role.head
        if role.dep_ != "appos" or name.ent_type_ != "PERSON" or role.pos_ != "NOUN":
            continue
        phrase = noun_phrase(role)
        if not phrase or phrase.start != name.i + 2 or word_at(name, 1) != "," or name.conjuncts:
            continue
        if not is_person(role) or any(token.is_punct and token.text != "-" for token in phrase):
            continue
        after = doc[phrase.end : phrase.end + 2]
        is_inside = word_at(phrase[-1], 1) == "," and after[-1].tag_ in FINITE_TAGS
        if closes(phrase) or (is_inside and name.dep_ in SUBJECTS):
            yield phrase, [Edit(name.idx + len(name), phrase.end_char + is_inside, "")]


def _callings(doc: Doc) -> Cuts:
    """ "Thanked taxi driver Ann Hale" gives "thanked Ann Hale"."""
    for name in doc.ents:
        if name.label_ != "PERSON" or len(name) != 2 or name.start == 0:
            continue
        title = doc[name[-1].left_edge.i : name.start]
        if not 0 < len(title) <= _LONGEST_PHRASE or not all(t.is_alpha for t in title):
            continue
        is_calling = title[-1].lower_ in lexicon("omission")["callings"]
        is_whole = title[0].is_sent_start or title[0].nbor(-1).pos_ in ("ADP", "VERB")
        is_single = not any(t.pos_ in ("CCONJ", "DET", "PRON", "ADP") for t in title)
        if is_calling and is_whole and is_single and not name[-1].conjuncts:
            yield without(title)


def _measures(doc: Doc) -> Cuts:
    """ "A 14% rise", "a $2 million grant" and "a six-point lead"."""
    for found in _MEASURE.finditer(doc.text):
        measure = doc.char_span(*found.span())
        noun = following(measure) if measure else None
        if not measure or noun is None or noun.pos_ != "NOUN" or not noun.is_ancestor(measure[-1]):
            continue
        if noun.lemma_ not in (
            *lexicon("omission")["weak_nouns"],
            *lexicon("omission")["measured"],
        ):
            yield without(measure)


def _ages(doc: Doc) -> Cuts:
    """ "Ann Hale, 62, said" and "a 13-year-old boy"."""
    for found in _AGE.finditer(doc.text):
        age = doc.char_span(*found.span(found.lastindex or 0), alignment_mode="expand")
        if age is None or age.start < 2 or age.end + 1 >= len(doc):
            continue
        name, verb = age[0].nbor(-2), age[-1].nbor(2)
        is_set_off = found[1] and name.ent_type_ == "PERSON" and verb.tag_ in FINITE_TAGS
        if is_set_off or (found[2] and age[-1].nbor().pos_ == "NOUN"):
            yield age, [Edit(*found.span(), "")]


def _informs(modifier: Token) -> bool:
    words, noun = lexicon("omission"), modifier.head
    if _is_entailed(modifier):
        return False
    if modifier.dep_ == "nummod":
        is_whole = word_at(modifier, -1) not in words["before_count"] and noun.left_edge == modifier
        is_thing = is_describable(noun) or noun.text in words["counted"]
        # "Goals in 16 matches" is left hanging without its own count.
        is_alone = sum(t.like_num and t.ent_type_ not in TIMES for t in modifier.sent) == 1
        is_counted = is_thing and noun.tag_ == "NNS" and modifier.like_num and is_alone
        is_year = modifier.ent_type_ == "DATE" and YEAR.fullmatch(modifier.text)
        if is_year and word_at(modifier, -1) in ("the", "a", "his", "her", "its", "their"):
            return True
        if is_counted and modifier.nbor(-1).tag_ in ("PRP$", "POS"):  # "her three children"
            return True
        return is_whole and is_counted and modifier.nbor(-1).pos_ in ("VERB", "ADP", "SCONJ")
    if modifier.ent_type_ in ("NORP", "GPE", "ORG"):
        is_one_name = modifier.ent_iob_ == "B" and modifier.nbor().is_lower and not noun.ent_type_
        is_thing = is_describable(noun) or (is_new(noun) and noun.lemma_ not in words["relations"])
        return is_one_name and not modifier.is_lower and is_thing
    if modifier.dep_ == "compound" and modifier.is_lower:  # "a taxi driver"
        is_kind = noun.lemma_ in words["kinds"] or is_a(
            noun, *PEOPLE, "building", "vehicle", "organisation"
        )
        is_implied = modifier.text in words["implied"]  # "police officers", "news conference"
        return is_kind and modifier.pos_ == "NOUN" and is_new(noun) and not is_implied
    if modifier.dep_ != "amod" or not modifier.is_lower:
        return False
    if modifier.text in words["ordinals"]:
        # "Is in its second year" cannot do without it.
        return noun.lemma_ in words["numbered"] and noun.left_edge.tag_ != "PRP$"
    if modifier.text in words["physical_adjectives"]:  # of anything else they are figurative
        return is_a(noun, *CONCRETE) and not is_a(noun, "body")
    is_relational = is_a(modifier, "relational") and modifier.text not in words["vague_adjectives"]
    classifies = is_relational and is_describable(noun)
    is_listed = modifier.text in words["adjectives"] and (is_new(noun) or is_describable(noun))
    return (classifies or is_listed or _describes_new_thing(modifier)) and not is_a(noun, "body")


def _is_entailed(modifier: Token) -> bool:
    """What is replaced is old, and an attack that kills is deadly."""
    groups = (g for g in lexicon("omission")["entailed"] if modifier.lower_ in g["modifiers"])
    rest = (token for token in modifier.sent if token != modifier)
    causes = {word for group in groups for word in group["by"]}
    return bool(causes) and mentions(rest, causes)


def _describes_new_thing(adjective: Token) -> bool:
    noun, words = adjective.head, lexicon("omission")
    is_plain = adjective.tag_ in ("JJ", "VBN") and adjective.text not in words["vague_adjectives"]
    return is_new(noun) and is_plain and noun.dep_ != "attr" and is_describable(noun)


def _is_named(noun: Token) -> bool:
    """ "The Greek island of Kos" says no more than "the island of Kos"."""
    after = noun.doc[noun.i + 1 + (word_at(noun, 1) in ("of", ",")) :][:1]
    return any(token.pos_ == "PROPN" for token in after)


def _is_contrasted(noun: Token) -> bool:
    """In "red cars outsell blue cars", neither noun can lose its adjective."""
    near = noun.doc[max(0, noun.i - _NEAR) : noun.i + _NEAR]
    return any(token != noun and token.lemma_ in (noun.lemma_, "than") for token in near)
