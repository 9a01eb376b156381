"""What kind of thing a noun or a name stands for. Only two of one kind may change places.

The parser often takes a place or a club for a person, and the reverse, so its label is never the
only evidence for a name.
"""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from metricprobe.probes._base.tokens import Span, Token, alone, following, is_glued, word_at
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, inflect
from metricprobe.probes.lang.en.people import gender_of, is_person
from metricprobe.probes.lang.en.reordering.phrases import words
from metricprobe.probes.lang.en.word_classes import is_a, kind_of_place
from metricprobe.probes.lang.en.words import REPORTING_VERBS, TIMES, ends_longer_name, mentions

ARGUMENTS = (*SUBJECTS, "dobj", "pobj", "dative", "poss")
PLACES = ("country", "state", "city")


class Name(NamedTuple):
    span: Span
    """With its "the" or its "Mr", and without any other title."""
    kind: str

    @property
    def head(self) -> Token:
        return self.span[-1]


def kind_of_being(head: Token) -> str | None:
    """ "person", "animal", "body" (of people) or "place", for what can act."""
    if head.pos_ == "PROPN":
        kind = next((name.kind for name in names(head.sent) if name.head == head), None)
        return "place" if kind in PLACES else kind if kind in ("person", None) else "body"
    if known := _kinds("beings").get(head.lemma_.lower()) or _kinds("beings").get(head.lower_):
        return known
    # WordNet has many a tool and many a rare word as a person: "a washer", "a cipher".
    is_plain = head.lemma_.endswith(tuple(words("endings_of_people")))
    acts = head.dep_ == "nsubj" and is_a(head.head, "verb_of_institutions")
    is_plain |= head.lemma_.endswith(("er", "or")) and (_speaks(head) or acts)
    return "person" if is_plain and is_person(head) else None


def is_agent(head: Token) -> bool:
    return kind_of_being(head) is not None


def makes_a_thing_speak(first: Token, second: Token) -> bool:
    """Whether a swap gives a verb of speech or thought a subject that may be no person or body."""
    pairs = (first, second), (second, first)
    return any(_speaks(old) and not can_speak(new) for old, new in pairs)


def _speaks(head: Token) -> bool:
    return head.dep_ == "nsubj" and head.head.lemma_ in REPORTING_VERBS


def can_speak(head: Token) -> bool:
    """The parser's label is not enough: it takes many a storm, ship or product for a person."""
    if _speaks(head) and head.pos_ != "NOUN":
        return True
    if head.pos_ != "PROPN":
        kind = _kinds("beings").get(head.lemma_.lower()) or _kinds("beings").get(head.lower_)
        return kind in ("person", "body") or (_speaks(head) and is_person(head))
    name = next((name for name in names(head.sent) if name.head == head), None)
    if name is None or name.kind != "person":
        return head.ent_type_ == "NORP" if name is None else name.kind not in ("city", "state")
    is_known = head.lower_ in _kinds("names") or name.span[0].lower_ in words("honorifics")
    is_described = _has_title(name.span) or any(map(is_person, children(head, "appos")))
    acts = head.dep_ == "nsubj" and is_a(head.head, "verb_of_people")
    return is_known or is_described or acts or bool(gender_of(name.span))


def noun_class(noun: Token) -> str | None:
    if noun.pos_ != "NOUN":
        return None
    if known := _kinds("classes").get(noun.lemma_):
        return known
    return None if noun.lemma_ in words("also_things") else kind_of_being(noun)


def names(sentence: Span) -> Iterator[Name]:
    """The names whose edges and whose kind are sure."""
    for head in sentence:
        span = _name_ending_in(head)
        if not span or not _is_whole(span) or not (kind := _kind_of_name(span)):
            continue
        lead = words("honorifics") if kind == "person" else ["the"]
        if word_at(span[0], -1) in lead and not is_label(head):
            span = span.doc[span.start - 1 : span.end]
        others = [t for t in head.lefts if t.i < span.start and t.lower_ not in words("compass")]
        if kind == "person" or not others:
            yield Name(span, kind)


def is_label(name: Token) -> bool:
    """As in "the Trump administration"."""
    noun = name.head
    return name.dep_ == "compound" and noun.i == name.i + 1 and noun.lemma_ in words("labelled")


def _name_ending_in(head: Token) -> Span | None:
    """The proper nouns up to this one, as far back as a title."""
    if head.pos_ != "PROPN" or not (head.dep_ in (*ARGUMENTS, "appos", "conj") or is_label(head)):
        return None
    doc, start = head.doc, head.i
    while start > head.left_edge.i and doc[start - 1].text[0].isupper():
        word = doc[start - 1]
        is_title = mentions([word], [*words("titles"), *words("honorifics")]) or is_person(word)
        enters_a_name = doc[start].ent_iob_ == "B" and head.ent_type_ == "PERSON"
        if word.lower_ == "the" or (is_title and head.ent_type_ != "ORG"):
            break
        if enters_a_name and not gender_of(alone(word)):
            break
        start -= 1
    return doc[start : head.i + 1]


def _is_whole(span: Span) -> bool:
    spelt = all(
        t.text[0].isupper() and re.sub(r"['’]|\.(?![a-z])", "", t.text).isalpha() for t in span
    )
    after = following(span)
    goes_on = after is not None and (after.text[0].isupper() or after.text in ("&", "(", "of"))
    if word_at(span[-1], 1) in ("'s", "’s"):  # Beacon's Beach
        owned = span.doc[span.end + 1 : span.end + 2]
        goes_on = span[-1].dep_ != "poss" or not any(t.is_lower or t.is_digit for t in owned)
    goes_on |= after is not None and after.pos_ == "NOUN" and not is_label(span[-1])
    goes_on |= word_at(span[0], -1) in words("in_a_name")
    # The tagger takes a given name such as "Dolly" for an adverb.
    goes_on |= span[0].ent_iob_ == "I" and span[0].nbor(-1).pos_ == "ADV"
    is_date = span[-1].ent_type_ in TIMES and not gender_of(span)
    return spelt and not is_date and not (goes_on or ends_longer_name(span) or is_glued(span))


def _kind_of_name(span: Span) -> str | None:
    text, label = span.text.lower(), span[-1].ent_type_
    before = span.doc[max(span.start - 1, 0) : span.start]
    if mentions(before, words("honorifics")):
        return "person"
    if any(token.is_title and token.pos_ in ("PROPN", "NOUN") for token in before):
        is_titled = mentions(before, words("titles")) and (
            label == "PERSON" or not is_word(span[-1])
        )
        return "person" if is_titled and _may_be_a_persons(span) else None
    if known := _kinds("names").get(text) or _organisations().get(text):
        return known
    if len(span) == 2 and _kinds("names").get(span[0].lower_) == "club":  # Tottenham Hotspur
        return "club"
    if text in words("countries") and label != "PERSON":
        return "country"
    if (place := kind_of_place(text)) and not _has_title(span):
        if span[-1].dep_ in ("nsubj", "dobj") and span[-1].head.lemma_ in words("of_clubs"):
            return "club"
        return place if label == "GPE" and place in PLACES else None
    return "person" if _is_a_persons(span) else _kind_by_label(span)


def _kind_by_label(span: Span) -> str | None:
    """The parser's label, where the name's own words or its preposition bear it out."""
    label = span[-1].ent_type_
    if span[-1].lower_ in words("outlets") and len(span) > 1 and label == "ORG":
        return "like Reuters"
    is_body = span[-1].lower_ in words("body_names") and word_at(span[0], -1) == "the"
    is_agentive = span[-1].dep_ in ("nsubj", "poss") or span[-1].head.lemma_ in ("by", "tell")
    if label == "ORG" and (is_body or (is_agentive and len(span) == 1 and span[0].is_upper)):
        return "body"
    is_located = label == "GPE" and word_at(span[0], -1) in (
        "in",
        "near",
        "from",
        "across",
        "outside",
    )
    return "city" if is_located and not span[-1].is_upper and not is_word(span[-1]) else None


def _may_be_a_persons(span: Span) -> bool:
    head = span[-1]
    is_plain = len(span) <= 3 and not head.is_upper and not children(head, "det")
    return is_plain and head.lower_ not in words("not_surnames") and head.ent_type_ != "NORP"


def _is_a_persons(span: Span) -> bool:
    head = span[-1]
    if not _may_be_a_persons(span):
        return False
    if gender_of(span):
        return head.ent_type_ == "PERSON" or len(span) > 1
    is_introduced = any(
        t.text == head.text and t.i < head.i and gender_of(alone(t.nbor(-1))) for t in head.doc[1:]
    )
    if is_introduced:
        return len(span) == 1
    if any(kind_of_place(token.text) for token in span):
        return False
    speaks = _speaks(head)
    if is_word(span[0]):
        return (
            speaks
            and len(span) == 1
            and head.tag_ == "NNP"
            and bool(head.ent_type_)
            and not is_person(head)
        )
    if _has_title(span) or any(map(is_person, children(head, "appos"))):
        return head.ent_type_ in ("PERSON", "") or len(span) == 1
    if speaks or (head.dep_ == "nsubj" and is_a(head.head, "verb_of_people")):
        return len(span) == 1 or head.ent_type_ == "PERSON"
    links = words("towards_people") if len(span) == 2 else ("by", "against")
    is_locative = head.dep_ == "pobj" and head.head.lower_ not in links
    is_doubtful = head.dep_ in ("conj", "appos", "compound") or len(span) > 2 or is_word(head)
    is_doubtful |= head.dep_ == "dobj" and head.head.lemma_ in words("also_of_places")
    return head.ent_type_ == "PERSON" and not (is_locative or is_doubtful)


def _has_title(span: Span) -> bool:
    before = span.doc[max(span.start - 1, 0) : span.start]
    return mentions(before, words("titles")) or any(map(is_person, before))


def is_word(token: Token) -> bool:
    """Whether a word with a capital is in the dictionary too: "Singer", "Promoted"."""
    known = any(inflect(token.lower_, tag) for tag in ("NNS", "VBZ", "JJR"))
    return known or token.lower_.endswith(("ed", "ers", "ts"))


@functools.cache
def _kinds(table: str) -> dict[str, str]:
    return {
        word: kind for kind, members in lexicon("reordering")[table].items() for word in members
    }


@functools.cache
def _organisations() -> dict[str, str]:
    groups = lexicon("entities")["organisation"]
    return {
        name.lower(): f"like {group['substitutes'][0]}"
        for group in groups
        for name in (*group["names"], *group["substitutes"])
    }
