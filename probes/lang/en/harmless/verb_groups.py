"""Verb groups that can be built another way, with the same time and the same force."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, is_question, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import base_form, first_verb, subject_of
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    FINITE_TAGS,
    Agreement,
    agreement_of,
    children,
    inflect,
    replace,
)
from metricprobe.probes.lang.en.harmless.spans import has_scope, put, tokens_of, without
from metricprobe.probes.lang.en.people import is_person_or_body
from metricprobe.probes.lang.en.words import TIMES, VERBS_OF_SPEECH, is_negated, mentions

_IS, _WAS, _HAS = ("am", "is", "are"), ("was", "was", "were"), ("have", "has", "have")
_ASSERTING = VERBS_OF_SPEECH - {"ask"} | {"think", "believe", "announce", "confirm"}


def other_verb_groups(doc: Doc) -> Iterator[Site]:
    for verb in tokens_of(doc):
        if verb.pos_ not in ("VERB", "AUX") or verb.dep_ in AUXILIARIES or is_glued(alone(verb)):
            continue
        if verb.dep_ in ("ROOT", "ccomp") and first_verb(verb).tag_ == "MD":
            yield from _other_modal(verb)
        elif verb.dep_ == "xcomp" and not verb.conjuncts:
            yield from _other_complement(verb)
        elif verb.dep_ == "advcl" and not verb.conjuncts:
            yield from _earlier_past(verb)
            yield from _further_act(verb)
        elif verb.dep_ == "pcomp" and word_at(verb, -1) == "after" and not verb.conjuncts:
            yield from _perfect_gerund(verb)


def _other_modal(verb: Token) -> Iterator[Site]:
    """In a plain statement, with no negation and no second verb that shares the modal."""
    modal, subject, words = first_verb(verb), subject_of(verb), lexicon("harmless")
    if subject is None or subject.i > modal.i or verb.conjuncts or not _is_asserted(verb):
        return
    number, rest = agreement_of(subject), verb.doc[modal.i + 1 : verb.i].text
    if number is None or rest != ("be" if verb.tag_ in ("VBG", "VBN") else ""):
        return
    if is_negated(subject.subtree) or is_question(verb.sent):
        return
    is_act = verb.lemma_ not in words["stative_verbs"] and verb.tag_ != "VBG"
    is_someone = subject.lower_ == "they" or is_person_or_body(subject)
    is_planned = is_someone and verb.lemma_ in words["planned_verbs"]
    is_ability = verb.lemma_ in words["achievable_verbs"] and not mentions(
        verb.sent, ("will", "if")
    )
    if modal.text == "will" and subject.lower_ not in ("you", "her"):
        yield from _other_future(modal, verb, number, is_planned=is_planned)
    elif modal.text == "would" and is_planned and not rest and _is_announced(verb):
        yield [replace(modal, f"{_WAS[number]} going to")]
    elif modal.text in ("must", "should") and is_act:
        yield [replace(modal, f"{_HAS[number] if modal.text == 'must' else 'ought'} to")]
    elif modal.text == "can" and is_someone and is_ability and not rest and verb.n_rights:
        yield [replace(modal, f"{_IS[number]} able to")]


def _other_future(
    will: Token, verb: Token, number: Agreement, *, is_planned: bool
) -> Iterator[Site]:
    if children(verb, "advcl") or verb.lemma_ in ("have", "need", "know", "see", "go", "come"):
        return
    group = verb.doc[will.i + 1 : verb.i + 1]
    if verb.tag_ == "VBG":
        if is_planned:
            yield [put(group, verb.lemma_)]
        return
    # "Oil will float" and "the call will fail" tell what holds at any time.
    is_dated = any(token.ent_type_ in TIMES for token in verb.subtree)
    if is_dated or is_planned or word_at(will, -1) in ("i", "we", "he", "she"):
        yield [replace(will, f"{_IS[number]} going to")]
    if is_planned and verb.tag_ == "VB" and (participle := inflect(verb.lemma_, "VBG")):
        # The edit covers "will", so that it cannot combine with the other.
        yield [put(verb.doc[will.i : verb.i + 1], f"will be {participle}")]


def _is_announced(verb: Token) -> bool:
    """Whether "would" is the "will" of a reported plan, and hangs on no condition."""
    is_reported = verb.head.tag_ == "VBD" and verb.head.lemma_ in ("say", "announce", "confirm")
    is_plain = not mentions(verb.sent, ("if", "unless")) and not children(verb, "advcl")
    return is_reported and verb.head.i < verb.i and is_plain


def _is_asserted(verb: Token) -> bool:
    """Unlike the clauses of "it is odd that he should leave" and "see that it will work"."""
    return verb.dep_ == "ROOT" or verb.head.lemma_ in _ASSERTING


def _other_complement(verb: Token) -> Iterator[Site]:
    """ "Began to sing" and "began singing"; "helped to pay" and "helped pay"."""
    head = verb.head
    has_to = word_at(verb, -1) == "to"
    if verb.i != head.i + 1 + has_to or head.pos_ != "VERB" or children(head, "auxpass"):
        return
    if head.lemma_ == "help" and verb.tag_ == "VB" and word_at(head, -1) != "to":
        yield without(head.nbor()) if has_to else [replace(verb, f"to {verb.text}")]
    if head.lemma_ not in ("begin", "start", "continue") or head.tag_ == "VBG":
        return
    # "To help" may state a purpose.
    if verb.lemma_ in (*lexicon("harmless")["stative_verbs"], "help") or word_at(head, -1) == "to":
        return
    if has_to and (participle := inflect(verb.lemma_, "VBG")):
        yield [put(verb.doc[head.i + 1 : verb.i + 1], participle)]
    # With nothing after it, "began training" may hold a noun.
    elif verb.tag_ == "VBG" and children(verb, "dobj") and (base := base_form(verb)):
        yield [replace(verb, f"to {base}")]


def _earlier_past(verb: Token) -> Iterator[Site]:
    """ "After she left" and "after she had left", in a story of the past."""
    if [mark.lower_ for mark in children(verb, "mark")] != ["after"]:
        return
    group = verb.doc[first_verb(verb).i : verb.i + 1]
    if first_verb(verb.head).tag_ != "VBD" or not group[0].is_alpha:
        return
    if verb.lemma_ in lexicon("harmless")["stative_verbs"] or not (base := base_form(verb)):
        return
    is_regular = verb.lower_.endswith("ed")
    past, participle = (verb.text if is_regular else inflect(base, tag) for tag in ("VBD", "VBN"))
    if len(group) == 1 and verb.tag_ == "VBD" and participle and subject_of(verb):
        yield [put(group, f"had {participle}")]
    elif len(group) == 2 and group[0].text in _WAS and verb.tag_ == "VBN":
        yield [replace(group[0], "had been")]
    elif len(group) == 2 and group[0].text == "had" and past:
        yield [put(group, past)]


def _perfect_gerund(verb: Token) -> Iterator[Site]:
    """ "After losing the vote" gives "after having lost the vote"."""
    is_act = verb.tag_ == "VBG" and verb.lemma_ not in lexicon("harmless")["stative_verbs"]
    has_object = any(noun.left_edge.pos_ in ("DET", "PRON") for noun in children(verb, "dobj"))
    base = base_form(verb) if is_act and has_object else None
    if base and (participle := inflect(base, "VBN")):
        yield [replace(verb, f"having {participle}")]


def _further_act(verb: Token) -> Iterator[Site]:
    """ "The bomb went off, killing two" gives "went off and killed two"."""
    head = verb.head
    if verb.tag_ != "VBG" or verb.lemma_ not in lexicon("harmless")["further_acts"]:
        return
    if verb.n_lefts or verb.i < head.i or word_at(verb, -1) != "," or not verb.n_rights:
        return
    if head.dep_ != "ROOT" or head.tag_ != "VBD" or head.conjuncts or first_verb(head) != head:
        return
    between = verb.doc[head.i + 1 : verb.i - 1]
    is_last = not any(t.tag_ in FINITE_TAGS or t.pos_ == "VERB" or t.is_punct for t in between)
    is_alone = not any(t.tag_ == "VBG" for t in verb.doc[verb.i + 1 : verb.sent.end])
    # Only a force kills by what it does. After "Two cars collided, killing", an event does.
    is_agent = verb.lemma_ not in ("kill", "injure", "wound") or children(head, "dobj")
    if not (is_last and is_alone and is_agent) or head.lemma_ == "be":
        return
    if not has_scope(verb.doc[head.sent.start : verb.i]) and (past := inflect(verb.lemma_, "VBD")):
        yield [Edit(verb.nbor(-1).idx, verb.idx + len(verb), f" and {past}")]
