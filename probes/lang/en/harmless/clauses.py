"""Clauses that change places, or change voice."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import statements
from metricprobe.probes.lang.en.constituents import (
    adverbial_clauses,
    is_one_clause,
    opens,
    put_cased,
)
from metricprobe.probes.lang.en.grammar import (
    Agreement,
    agreement_of,
    children,
    inflect,
    mid_sentence_text,
    pronoun_form,
)
from metricprobe.probes.lang.en.harmless.spans import has_scope, has_sure_case, short_phrase


def moved_clauses(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("harmless")
    for clause in adverbial_clauses(doc, words["movable"]):
        sentence = clause[0].sent
        if opens(clause):
            main = doc[clause.end + 1 : sentence.end - 1]
            first, second, joint = main, clause, ", " if clause[0].lower_ == "although" else " "
        else:
            main = doc[sentence.start : clause.start - (word_at(clause[0], -1) == ",")]
            first, second, joint = clause, main, ", "
        if not is_one_clause(main) or has_scope(main) or _carries_on(clause):
            yield Abstention("moving the clause could change what it applies to")
        elif any(token.lower_ in words["anaphors"] for token in first):
            yield Abstention("a pronoun would come before what it refers to")
        elif not has_sure_case(second) or not first[0].is_alpha:
            yield Abstention("the first word may be a name")
        else:
            moved = capitalised(first.text) + joint + mid_sentence_text(second)
            yield [Edit(sentence.start_char, sentence[-1].idx, moved)]


def _carries_on(clause: Span) -> bool:
    """ "It was noon, when the bell rang" tells what came next."""
    return clause[0].lower_ in ("when", "before") and word_at(clause[0], -1) == ","


def voices(doc: Doc, passage: Passage) -> Iterator[Site]:
    """A clause in the simple past with two short noun phrases, to the passive or back."""
    for sentence in statements(doc):
        verb = sentence.root
        if verb.lemma_ not in lexicon("harmless")["passive_verbs"] or has_scope(sentence):
            continue
        if not children(verb, "conj", "advcl", "xcomp", "ccomp", "prt", "dative", "aux", "oprd"):
            yield from _active(verb) if children(verb, "auxpass") else _passive(verb)


def _passive(verb: Token) -> Iterator[Site]:
    agent, patient = (_argument(verb, relation) for relation in ("nsubj", "dobj"))
    if not agent or not patient or (agent.end, patient.start) != (verb.i, verb.i + 1):
        return
    number, participle = agreement_of(patient.root), inflect(verb.lemma_, "VBN")
    # In "accused him of fraud", the phrase after the object would be cut off from its verb.
    if word_at(patient[-1], 1) not in (".", "on", "in", "at", "last", "after", "during"):
        return
    if verb.tag_ == "VBD" and number is not None and participle and agent.root.pos_ != "PRON":
        be = "were" if number is Agreement.PLURAL else "was"
        yield from _turned(agent, patient, f"{be} {participle} by")


def _active(verb: Token) -> Iterator[Site]:
    patient, past = _argument(verb, "nsubjpass"), inflect(verb.lemma_, "VBD")
    for by in children(verb, "agent"):
        agent = _argument(by, "pobj")
        if not agent or not patient or (patient.end, agent.start) != (verb.i - 1, verb.i + 2):
            continue
        if past and word_at(verb, -1) in ("was", "were") and word_at(agent[-1], 1) in (".", "on"):
            yield from _turned(patient, agent, past)


def _argument(head: Token, relation: str) -> Span | None:
    """A short noun phrase that has no pronoun in it, which could lose its antecedent."""
    for noun in children(head, relation):
        phrase = short_phrase(noun)
        if phrase and not any(pronoun_form(token.text, "subject") for token in phrase):
            return phrase if noun.pos_ in ("NOUN", "PROPN") and has_sure_case(phrase) else None
    return None


def _turned(subject: Span, other: Span, verb: str) -> Iterator[Site]:
    clause = subject.doc[subject.start : other.end]
    yield [put_cased(clause, f"{other.text} {verb} {mid_sentence_text(subject)}")]
