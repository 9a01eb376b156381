"""Noun phrases that change places: objects, particles and possessors."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.grammar import children, mid_sentence_text
from metricprobe.probes.lang.en.harmless.spans import has_sure_case, put, short_phrase
from metricprobe.probes.lang.en.people import is_human
from metricprobe.probes.lang.en.repair import with_apostrophes


def particles(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "Picked up the book" and "picked the book up"."""
    for particle in (token for token in doc if token.dep_ == "prt"):
        verb = particle.head
        thing = _object(verb, "dobj")
        if not thing or f"{verb.lemma_} {particle.text}" not in lexicon("harmless")["separable"]:
            continue
        both = doc[verb.i + 1 : verb.i + len(thing) + 2]
        if thing.root.pos_ == "PRON" or not 1 < len(thing) < 4 or not _ends_clause(both):
            continue
        if both[0] == particle and both[-1] == thing[-1]:
            yield [put(both, f"{thing.text} {particle.text}")]
        elif both[-1] == particle and both[0] == thing[0]:
            yield [put(both, f"{particle.text} {thing.text}")]


def datives(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "Sent Ann a letter" and "sent a letter to Ann"."""
    words = lexicon("harmless")
    for verb in (token for token in doc if token.lemma_ in words["dative_verbs"]):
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
    for noun in doc:
        if noun.text not in lexicon("harmless")["relational_nouns"] or noun.pos_ != "NOUN":
            continue
        if noun.dep_ in ("compound", "conj") or noun.conjuncts:
            continue
        if word_at(noun, -1) in ("'s", "’s") and not list(noun.rights):
            owner = _possessor(noun)
            if owner and has_sure_case(owner):
                new = f"the {noun.text} of {mid_sentence_text(owner)}"
                yield [put_cased(doc[owner.start : noun.i + 1], new)]
        elif (word_at(noun, -1), word_at(noun, 1)) == ("the", "of") and noun.n_rights == 1:
            owner = _object(noun.nbor(), "pobj")
            if (
                owner
                and _is_definite(owner)
                and not owner.text.endswith("s")
                and (_ends_clause(owner) or owner[-1].nbor().pos_ in ("VERB", "AUX"))
            ):
                new = with_apostrophes(f"{owner.text}'s {noun.text}", passage.text)
                yield [put_cased(doc[noun.i - 1 : owner.end], new)]


def _possessor(noun: Token) -> Span | None:
    for owner in children(noun, "poss"):
        phrase = noun.doc[owner.left_edge.i : owner.i + 1]
        is_plain = all(token.is_alpha for token in phrase) and owner.i == noun.i - 2
        if is_plain and noun.left_edge == phrase[0] and len(phrase) < 4 and _is_definite(phrase):
            return phrase if noun.doc[noun.i : noun.i + 2][-1].pos_ != "PROPN" else None
    return None


def _is_definite(phrase: Span) -> bool:
    return phrase[0].lower_ == "the" or (
        phrase[-1].ent_type_ in ("PERSON", "GPE") and phrase[-1].pos_ == "PROPN"
    )


def _object(head: Token, relation: str) -> Span | None:
    found = [child for child in children(head, relation) if child.pos_ != "ADP"]
    return short_phrase(found[0]) if found else None


def _ends_clause(span: Span) -> bool:
    return word_at(span[-1], 1) in ("", ".", "!", "?", ";", "because", "before", "after", "but")
