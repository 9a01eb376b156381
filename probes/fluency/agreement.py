"""Verbs made to disagree with their subjects.

A verb is left alone wherever its other form might be correct too: after a collective noun or a
name that is not a person's ("the team are"), an amount ("ten miles is"), a conjoined subject, in a
possible subjunctive ("if he were", "we ask that he go"), or when that form is also a past tense
("he put").
"""

from metricprobe.probes._base.tokens import Doc, Token
from metricprobe.probes._english import grammar, lexicon
from metricprobe.probes._english.grammar import Agreement, children
from metricprobe.probes._english.word_classes import is_a
from metricprobe.probes.editing import Edit


def disagreements(doc: Doc) -> list[Edit]:
    edits = {}
    for subject in doc:
        if subject.dep_ in grammar.SUBJECTS and (number := _sure_agreement(subject)) is not None:
            for verb in grammar.finite_verbs(subject):
                if wrong := _wrong_form(verb, number):
                    edits[verb.i] = grammar.replace(verb, wrong)
    return list(edits.values())


def _sure_agreement(subject: Token) -> Agreement | None:
    if subject.conjuncts or children(subject, "nummod"):
        return None
    # In a headline, "Police clashes with protesters" can be read as a noun phrase.
    if subject.head.i == subject.i + 1 and subject.pos_ != "PRON" and subject.sent[-1].is_alpha:
        return None
    number = grammar.agreement_of(subject)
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


def _wrong_form(verb: Token, number: Agreement) -> str | None:
    word = grammar.plain(verb)
    # A verb that seems to disagree already was misparsed.
    if not word.isalpha() or grammar.agreeing_form(verb, number) != word:
        return None
    singular = number is Agreement.SINGULAR
    wrong = grammar.agreeing_form(verb, Agreement.PLURAL if singular else Agreement.SINGULAR)
    if wrong in (None, word) or (singular and _may_be_subjunctive(verb)):
        return None
    return None if wrong in lexicon("fluency")["unmarked_pasts"] else wrong


def _may_be_subjunctive(verb: Token) -> bool:
    words = lexicon("fluency")
    if verb.lower_ == "was":
        return any(token.lower_ in words["counterfactual"] for token in verb.sent)
    return any(token.lemma_ in words["mandative"] for token in verb.doc[verb.sent.start : verb.i])
