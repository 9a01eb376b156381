"""Noun phrases that change places: objects, particles and possessors."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.grammar import children, mid_sentence_text
from metricprobe.probes.lang.en.harmless.spans import has_sure_case, put, short_phrase, tokens_of
from metricprobe.probes.lang.en.people import is_human, is_person, is_person_or_body
from metricprobe.probes.lang.en.repair import with_apostrophes


def particles(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "Picked up the book" and "picked the book up"."""
    for particle in (token for token in tokens_of(doc) if token.dep_ == "prt"):
        verb = particle.head
        thing = _object(verb, "dobj")
        if not thing or f"{verb.lemma_} {particle.text}" not in lexicon("harmless")["separable"]:
            continue
        both = doc[verb.i + 1 : verb.i + len(thing) + 2]
        if thing.root.pos_ == "PRON" or not 1 < len(thing) < 4 or not _ends_clause(both):
            continue
        is_known = thing[0].lower_ == "the" or thing[0].tag_ == "PRP$"
        if both[0] == particle and both[-1] == thing[-1] and is_known:
            yield [put(both, f"{thing.text} {particle.text}")]
        elif both[-1] == particle and both[0] == thing[0]:
            yield [put(both, f"{particle.text} {thing.text}")]


def datives(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "Sent Ann a letter" and "sent a letter to Ann"."""
    words = lexicon("harmless")
    for verb in (token for token in tokens_of(doc) if token.lemma_ in words["dative_verbs"]):
        thing = _object(verb, "dobj")
        if not thing or thing.root.lemma_ not in words["gifts"]:
            continue
        receiver = _object(verb, "dative")
        if receiver and (receiver.start, receiver.end) == (verb.i + 1, thing.start):
            if _ends_clause(thing):
                yield [put(doc[receiver.start : thing.end], f"{thing.text} to {receiver.text}")]
        elif thing.start == verb.i + 1 and word_at(thing[-1], 1) == "to":
            receiver = _object(doc[thing.end], "pobj")
            if (
                receiver
                and (is_human(receiver.root) or receiver.text == "you")
                and _ends_clause(receiver)
            ):
                yield [put(doc[thing.start : receiver.end], f"{receiver.text} {thing.text}")]


def genitives(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "The capital of Peru" and "Peru's capital"."""
    for noun in tokens_of(doc):
        if noun.pos_ != "NOUN" or noun.dep_ in ("compound", "conj", "poss") or noun.conjuncts:
            continue
        yield from _of_phrase(noun)
        is_relational = noun.text in lexicon("harmless")["relational_nouns"]
        if is_relational and (word_at(noun, -1), word_at(noun, 1)) == ("the", "of"):
            owner = _object(noun.nbor(), "pobj")
            if not owner or noun.n_rights > 1 or owner.text.endswith("s") or not _can_own(owner):
                continue
            if _ends_clause(owner) or owner[-1].nbor().pos_ in ("VERB", "AUX"):
                new = with_apostrophes(f"{owner.text}'s {noun.text}", passage.text)
                yield [put_cased(doc[noun.i - 1 : owner.end], new)]


def _of_phrase(noun: Token) -> Iterator[Site]:
    """ "Peru's economy" gives "the economy of Peru", and "Peru's oldest inn" "in Peru"."""
    owner, words = _possessor(noun), lexicon("harmless")
    if not owner or noun.n_rights or not has_sure_case(owner):
        return
    owned = noun.doc[owner.end + 1 : noun.i + 1]
    is_place = owner[-1].ent_type_ == "GPE" or owner[-1].text in ("world", "country", "city")
    listed = words["personal_nouns" if owner[-1].ent_type_ == "PERSON" else "relational_nouns"]
    is_bare = all(token.tag_ == "JJ" for token in owned[:-1]) and len(owned) < 3
    if is_bare and noun.text in listed:
        link = "of"
    elif is_place and owned[0].lower_ in words["superlatives"] and noun.lemma_ in words["located"]:
        link = "in"
    else:
        return
    new = f"the {owned.text} {link} {mid_sentence_text(owner)}"
    yield [put_cased(noun.doc[owner.start : noun.i + 1], new)]


def _possessor(noun: Token) -> Span | None:
    for owner in children(noun, "poss"):
        phrase = noun.doc[owner.left_edge.i : owner.i + 1]
        is_plain = all(token.is_alpha for token in phrase) and word_at(owner, 1) in ("'s", "’s")
        if is_plain and noun.left_edge == phrase[0] and len(phrase) < 4 and _can_own(phrase):
            after = noun.doc[noun.i : noun.i + 2][-1]
            return None if after.pos_ == "PROPN" or is_glued(alone(noun)) else phrase
    return None


def _can_own(phrase: Span) -> bool:
    """Whether it is definite, and stands for people or a place, which take either genitive."""
    head = phrase[-1]
    if phrase[0].lower_ == "the":
        is_listed = head.text in lexicon("harmless")["owners"]
        return is_listed or (is_person_or_body(head) and head.text != "people")
    is_name = head.ent_type_ in ("PERSON", "GPE") and head.pos_ == "PROPN"
    return is_name and not is_person(head)


def _object(head: Token, relation: str) -> Span | None:
    found = [child for child in children(head, relation) if child.pos_ != "ADP"]
    return short_phrase(found[0]) if found else None


def _ends_clause(span: Span) -> bool:
    return word_at(span[-1], 1) in ("", ".", "!", "?", ";", "because", "before", "after", "but")
