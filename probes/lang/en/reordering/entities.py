"""Two names of one kind change places."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, pronoun_form
from metricprobe.probes.lang.en.people import gender_of
from metricprobe.probes.lang.en.reordering.kinds import (
    PLACES,
    Name,
    can_speak,
    is_label,
    is_word,
    makes_a_thing_speak,
    names,
)
from metricprobe.probes.lang.en.reordering.phrases import MUTE, SYMMETRIC, swap, words
from metricprobe.probes.lang.en.reordering.relations import (
    interchangeable,
    is_inside,
    is_repeated,
    one_referent,
)
from metricprobe.probes.lang.en.words import mentions

_UPSETS = Abstention("a pronoun or a title would no longer suit the name")


def entities(sentence: Span) -> Iterator[Site]:
    for first, second in itertools.combinations(filter(_can_move, names(sentence)), 2):
        heads = first.head, second.head
        if first.kind != second.kind or not _agree_alike(first, second):
            continue
        if any(map(is_label, heads)) and (len(first.span) > 1 or len(second.span) > 1):
            continue
        repeated = any(is_repeated(head, sentence) for head in heads)
        between = sentence.doc[first.span.end : second.span.start]
        is_listed = all(t.pos_ == "PROPN" or t.text in ("and", "or", ",", "-") for t in between)
        is_symmetric = is_listed or (interchangeable(*heads) and not _are_described(first, second))
        if repeated or one_referent([*first.span], [*second.span]) or is_symmetric:
            yield SYMMETRIC
        elif makes_a_thing_speak(*heads):
            yield MUTE
        elif first.kind in PLACES and is_inside(*heads):
            yield Abstention("one place lies in the other")
        elif first.kind == "person" and _upsets_a_gender(first.span, second.span, sentence):
            yield _UPSETS
        else:
            yield swap(first.span, second.span)


def given_names(sentence: Span) -> Iterator[Site]:
    """ "Ann Hale met Eva Berg" becomes "Eva Hale met Ann Berg". One can also move alone."""
    people = [name.span for name in names(sentence) if name.kind == "person"]
    for full, other in itertools.permutations(people, 2):
        if not _is_full(full):
            continue
        if any(is_repeated(word, sentence.doc[:]) for word in (*full, *other)):
            yield SYMMETRIC
        elif _upsets_a_gender(full, other, sentence):
            yield _UPSETS
        elif _is_full(other) and full.start < other.start:
            yield swap(full[:1], other[:1])
        elif _is_a_bare_surname(other):
            moved = Edit(other.start_char, other.start_char, f"{full[0].text} ")
            yield [Edit(full.start_char, full[1].idx, ""), moved]


def _is_full(name: Span) -> bool:
    """A given name and a surname."""
    if len(name) != 2 or name[0].lower_ in words("honorifics") or not name[0].is_alpha:
        return False
    is_labelled = name[0].ent_iob_ == "B" and name[0].ent_type_ == "PERSON"
    is_plain = len(name[0]) > 2 and not name[0].text.endswith("ns") and not is_word(name[0])
    return bool(gender_of(name)) or (is_labelled and is_plain)


def _is_a_bare_surname(name: Span) -> bool:
    head = name[-1]
    is_bare = len(name) == 1 and not head.n_lefts and not gender_of(name) and not is_label(head)
    return is_bare and (head.ent_type_ == "PERSON" or can_speak(head))


def _can_move(name: Name) -> bool:
    """Not "Naples, Italy", "the city of Palu" or "a man named Tom"."""
    head, before = name.head, word_at(name.span[0], -1)
    if head.head.lemma_ in ("name", "call", "rename", "as") or word_at(head, 1) in ("'", "’"):
        return False
    if name.kind == "person":
        return True
    after = head.doc[head.i + 2 : head.i + 3]
    in_address = (before == "," and head.dep_ not in SUBJECTS) or (
        word_at(head, 1) == "," and any(t.ent_type_ == "GPE" for t in after)
    )
    is_classed = before == "of" and word_at(name.span[0], -2) in words("kinds_of_place")
    # As a subject or an object, a city is a club or a government.
    acts = name.kind in ("city", "state") and head.dep_ not in ("pobj", "poss")
    return not (in_address or is_classed or acts or children(head, "appos"))


def _are_described(first: Name, second: Name) -> bool:
    """Titles stay behind, so "President Ana met coach Tom" changes though "meet" is symmetric."""
    titles = [
        {t.lower_ for t in name.head.lefts if t.i < name.span.start and t.pos_ != "DET"}
        | {t.lower_ for t in children(name.head, "appos") if t.pos_ == "NOUN"}
        for name in (first, second)
    ]
    if second.head in first.head.conjuncts and not titles[1]:  # "Senators Lee and Cruz"
        return False
    return titles[0] != titles[1] and second.head.dep_ != "appos"


def _agree_alike(first: Name, second: Name) -> bool:
    heads = first.head, second.head
    if any(h.dep_ == "poss" for h in heads) and any(h.text.endswith(".") for h in heads):
        return False
    if first.kind == "person" or not any(head.dep_ in (*SUBJECTS, "poss") for head in heads):
        return True
    return heads[0].text.endswith("s") == heads[1].text.endswith("s")


def _upsets_a_gender(first: Span, second: Span, sentence: Span) -> bool:
    genders = {gender_of(first), gender_of(second)}
    if genders in ({"he"}, {"she"}):
        return False
    said = {pronoun_form(token.text, "subject") for token in sentence} & {"he", "she"}
    if "she" in said or (said and "she" in genders):
        return True
    return genders != {None} and mentions(sentence, words("gendered"))
