"""Verbs put in a form that their auxiliary does not take: "will goes", "has take a seat"."""

from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued
from metricprobe.probes._english.clauses import base_form
from metricprobe.probes._english.grammar import (
    AUXILIARIES,
    SUBJECTS,
    children,
    full_form,
    inflect,
    replace,
)
from metricprobe.probes.editing import Edit


def wrong_forms(doc: Doc) -> list[Edit]:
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
