"""Verbs that disagree with their subjects, or have a form that their auxiliary does not take.

A verb is left alone wherever its other form might be correct too: after a collective noun or a
name that is not a person's ("the team are"), an amount ("ten miles is"), a conjoined subject, in a
possible subjunctive ("if he were", "we ask that he go"), or when that form is also a past tense
("he put").
"""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Variant
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import base_form
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    SUBJECTS,
    Agreement,
    agreeing_form,
    agreement_of,
    children,
    finite_verbs,
    full_form,
    inflect,
    plain,
    replace,
)
from metricprobe.probes.lang.en.word_classes import is_a


def verb_errors(passage: Passage) -> Iterator[Variant]:
    yield Variant("agreement", _disagreements(passage.doc))
    yield Variant("verb_form", _wrong_forms(passage.doc))


def _disagreements(doc: Doc) -> list[Edit]:
    edits = {}
    for subject in doc:
        if subject.dep_ in SUBJECTS and (number := _sure_agreement(subject)) is not None:
            for verb in finite_verbs(subject):
                if wrong := _disagreeing_form(verb, number):
                    edits[verb.i] = replace(verb, wrong)
    return list(edits.values())


def _sure_agreement(subject: Token) -> Agreement | None:
    if subject.conjuncts or children(subject, "nummod"):
        return None
    if subject.lower_ in ("anyone", "anybody"):  # "Anyone know the way?"
        return None
    # In a headline, "Police clashes with protesters" can be read as a noun phrase.
    if subject.head.i == subject.i + 1 and subject.pos_ != "PRON" and subject.sent[-1].is_alpha:
        return None
    number = agreement_of(subject)
    if number is not Agreement.SINGULAR:
        return number
    may_be_many = (
        subject.lower_ in lexicon("fluency")["collectives"]
        or is_a(subject, "organisation")
        or (subject.pos_ == "PROPN" and subject.ent_type_ != "PERSON")
        # "A range of goods are"; "the fish are"
        or any(noun.tag_ == "NNS" for of in children(subject, "prep") for noun in of.children)
        or subject.lower_ in lexicon("fluency")["unmarked_plurals"]
    )
    return None if may_be_many else number


def _disagreeing_form(verb: Token, number: Agreement) -> str | None:
    word = plain(verb)
    # A verb that seems to disagree already was misparsed.
    if not word.isalpha() or agreeing_form(verb, number) != word:
        return None
    singular = number is Agreement.SINGULAR
    wrong = agreeing_form(verb, Agreement.PLURAL if singular else Agreement.SINGULAR)
    if wrong in (None, word) or (singular and _may_be_subjunctive(verb)):
        return None
    # "He don't" and "we was" are the rule in many dialects, and so in informal text.
    is_dialect = wrong == "was" or (wrong == "do" and word_at(verb, 1) in ("n't", "n’t"))
    return None if is_dialect or wrong in lexicon("fluency")["unmarked_pasts"] else wrong


def _may_be_subjunctive(verb: Token) -> bool:
    words = lexicon("fluency")
    if verb.lower_ == "was":
        return any(token.lower_ in words["counterfactual"] for token in verb.sent)
    return any(token.lemma_ in words["mandative"] for token in verb.doc[verb.sent.start : verb.i])


def _wrong_forms(doc: Doc) -> list[Edit]:
    edits = []
    for verb in doc:
        if verb.tag_ in ("VB", "VBN") and verb.is_lower and not is_glued(alone(verb)):
            form = _wrong_form(verb)
            if form and form != verb.text:
                edits.append(replace(verb, form))
    return edits


def _wrong_form(verb: Token) -> str | None:
    head = verb.head if verb.dep_ in AUXILIARIES else verb
    before = [aux for aux in children(head, *AUXILIARIES) if aux.i < verb.i]
    if not before or not children(head, *SUBJECTS, "expl"):
        return None
    auxiliary = before[-1]
    between = verb.doc[auxiliary.i + 1 : verb.i]
    if any(token.dep_ not in ("neg", "advmod") for token in between):
        return None
    if verb.tag_ == "VB" and (auxiliary.tag_ == "MD" or (auxiliary.lemma_ == "do" and between)):
        return "been" if verb.text == "be" else inflect(verb.text, "VBZ")
    if verb.tag_ == "VBN" and full_form(auxiliary) in ("have", "has", "had"):
        # Without a determiner after it, the verb could be read as a noun: "has work on Monday".
        is_verb = verb.text == "been" or any(
            token.tag_ in ("DT", "PRP", "PRP$") for token in verb.doc[verb.i + 1 : verb.i + 2]
        )
        return base_form(verb) if is_verb else None
    return None
