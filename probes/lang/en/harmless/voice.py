"""A main clause in the active for one in the passive, and the other way round."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import base_form, first_verb
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.grammar import (
    Agreement,
    agreement_of,
    children,
    inflect,
    mid_sentence_text,
)
from metricprobe.probes.lang.en.harmless.spans import (
    has_scope,
    has_sure_case,
    plain_phrase,
    refers_back,
    statements_of,
)
from metricprobe.probes.lang.en.words import TIMES, mentions

_LONGEST_ARGUMENT = 8
_QUANTIFIERS = ("every", "each", "all", "any", "many", "most", "percent", "%")
_AFTER_THE_CLAUSE = (".", "on", "in", "at", "last", "after", "during")


def voices(doc: Doc, passage: Passage) -> Iterator[Site]:
    for sentence in statements_of(doc):
        verb = sentence.root
        if children(verb, "conj", "advcl", "xcomp", "ccomp", "prt", "dative", "oprd"):
            continue
        is_listed = verb.lemma_ in lexicon("harmless")["passive_verbs"]
        if (is_listed or children(verb, "agent")) and not has_scope(sentence):
            yield from _active(verb) if children(verb, "auxpass") else _passive(verb)


def _passive(verb: Token) -> Iterator[Site]:
    """From the simple past, the perfect or the future."""
    agent, patient = (_argument(verb, relation) for relation in ("nsubj", "dobj"))
    first = first_verb(verb)
    if not agent or not patient or (agent.end, patient.start) != (first.i, verb.i + 1):
        return
    number, participle = agreement_of(patient.root), inflect(verb.lemma_, "VBN")
    # In "accused him of fraud", the phrase after the object would be cut off from its verb.
    if number is None or not participle or patient[-1] != patient.root or not _is_closed(patient):
        return
    if patient.root.ent_type_ in TIMES or (len(patient) == 1 and patient.root.tag_ == "NN"):
        return
    is_plural = number is Agreement.PLURAL
    perfect = "have been" if is_plural else "has been"
    past = ("were" if is_plural else "was") if verb.tag_ == "VBD" else None
    auxiliaries = {"": past, "has": perfect, "have": perfect, "will": "will be"}
    if be := auxiliaries.get(verb.doc[first.i : verb.i].text):
        yield _turned(agent, patient, f"{be} {participle} by")


def _active(verb: Token) -> Iterator[Site]:
    patient, first, base = _argument(verb, "nsubjpass"), first_verb(verb), base_form(verb)
    if not patient or not base or patient.end != first.i or children(verb, "dobj"):
        return
    for by in children(verb, "agent"):
        agent = _argument(by, "pobj")
        if not agent or agent.start != verb.i + 2 or not _is_closed(agent):
            continue
        # "By May" and "by car" name no agent.
        is_bare = agent.root.tag_ == "NN" and not children(agent.root, "det", "poss")
        number = agreement_of(agent.root)
        if is_bare or number is None or agent.root.ent_type_ in (*TIMES, "QUANTITY", "MONEY"):
            continue
        is_plural = number is Agreement.PLURAL
        past = verb.text if verb.text.endswith("ed") else inflect(base, "VBD")
        present = base if is_plural else inflect(base, "VBZ")
        perfect = f"{'have' if is_plural else 'has'} {verb.text}"
        forms = {
            "was": past,
            "were": past,
            "is": present,
            "are": present,
            "will be": f"will {base}",
        }
        forms |= {"has been": perfect, "have been": perfect, "had been": f"had {verb.text}"}
        if form := forms.get(verb.doc[first.i : verb.i].text):
            yield _turned(patient, agent, form)


def _is_closed(phrase: Span) -> bool:
    """Whether the sentence ends after a phrase, or goes on with a time."""
    rest = phrase.doc[phrase.end : phrase[0].sent.end]
    is_time = any(token.ent_type_ in TIMES for token in rest[:2])
    if any(token.pos_ in ("VERB", "AUX") for token in rest):  # it may share the old subject
        return False
    return word_at(phrase[-1], 1) in _AFTER_THE_CLAUSE and (len(rest) == 1 or is_time)


def _argument(head: Token, relation: str) -> Span | None:
    """A noun phrase with no pronoun, which could lose its antecedent, and no quantifier."""
    for noun in children(head, relation):
        phrase = plain_phrase(noun, _LONGEST_ARGUMENT)
        if not phrase or noun.pos_ not in ("NOUN", "PROPN") or not has_sure_case(phrase):
            return None
        opens_text = phrase[0].lower_ in ("this", "these") and relation.startswith("nsubj")
        is_bound = refers_back(phrase[opens_text:]) or mentions(phrase, _QUANTIFIERS)
        return None if is_bound or any(t.ent_type_ in TIMES for t in phrase[-1:]) else phrase
    return None


def _turned(subject: Span, other: Span, verb: str) -> Site:
    clause = subject.doc[subject.start : other.end]
    return [put_cased(clause, f"{other.text} {verb} {mid_sentence_text(subject)}")]
