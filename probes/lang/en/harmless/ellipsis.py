"""Words that the second member of a pair may repeat from the first, or leave out."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb
from metricprobe.probes.lang.en.coordination import are_free_members
from metricprobe.probes.lang.en.grammar import AUXILIARIES, SUBJECTS, children
from metricprobe.probes.lang.en.harmless.spans import has_scope, tokens_of, with_before, without
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.word_classes import THINGS, is_a
from metricprobe.probes.lang.en.words import TIMES

_PRONOUNS = ("i", "he", "she", "it", "we", "they")
_MODALS = ("will", "would", "must", "should", "can", "could", "may")
_NEAREST = 4
"""Closer verbs read as one act: "sat and wept"."""


def repeated_words(doc: Doc) -> Iterator[Site]:
    for second in tokens_of(doc):
        if second.dep_ != "conj" or second.head.i > second.i or len(second.conjuncts) > 1:
            continue
        if second.pos_ in ("VERB", "AUX"):
            yield from _second_subject(second)
            yield from _second_auxiliary(second)
        elif second.pos_ == "NOUN":
            yield from _second_determiner(second)
        elif second.pos_ == "ADP":
            yield from _second_preposition(second)


def _second_subject(verb: Token) -> Iterator[Site]:
    """ "She sat down and wept" and "she sat down and she wept"."""
    head, tensed = verb.head, first_verb(verb)
    subjects = children(head, *SUBJECTS)
    if head.dep_ != "ROOT" or not subjects or tensed.i - head.i < _NEAREST:
        return
    # After "has left", "said" may be a participle, and after "will leave" "go" an infinitive.
    is_active = bool(children(head, "auxpass") and children(verb, "dobj"))
    is_alike = first_verb(head).tag_ == verb.tag_ and (first_verb(head) == head or is_active)
    if tensed.tag_ not in ("VBD", "VBZ", "MD") or (tensed == verb and not is_alike):
        return
    between = verb.doc[head.i + 1 : tensed.i]
    if any(t.pos_ in ("VERB", "AUX") and t.dep_ != "amod" for t in between):
        return
    pronoun = _pronoun_for(subjects[0], verb)
    if not pronoun or has_scope(verb.doc[subjects[0].left_edge.i : head.i + 2]):
        return
    if word_at(tensed, -1) in ("and", "but") and not children(verb, *SUBJECTS, "expl"):
        yield with_before(tensed, pronoun)
    elif word_at(tensed, -2) in ("and", "but") and tensed.nbor(-1).text == pronoun:
        # "It" and "they" may stand for another noun, or for nothing.
        is_same = pronoun not in ("it", "they") and tensed.nbor(-1).whitespace_
        if is_same and subjects[0].pos_ == "PRON":
            yield without(tensed.nbor(-1))


def _pronoun_for(subject: Token, verb: Token) -> str | None:
    """The pronoun that can stand for a subject before a later verb, and for no noun between."""
    if subject.lower_ == "it" and subject.head.lemma_ == "be":  # it may stand for nothing
        return None
    if subject.lower_ in _PRONOUNS:
        pronoun = "I" if subject.lower_ == "i" else subject.lower_
    elif subject.left_edge.lower_ not in ("the", "this", "these") or subject.n_rights:
        return None
    elif subject.tag_ == "NNS":
        pronoun = "they"
    elif subject.lemma_ in lexicon("harmless")["things"] or is_a(subject, *THINGS):
        pronoun = "it"
    else:
        return None
    rivals = {"it": ("NN", "NNP"), "they": ("NNS", "NNPS")}.get(pronoun, ())
    between = verb.doc[subject.i + 1 : verb.i]
    is_clear = not any(t.tag_ in rivals and t.ent_type_ not in (*TIMES, "PERSON") for t in between)
    return pronoun if is_clear else None


def _second_auxiliary(verb: Token) -> Iterator[Site]:
    """ "Will sell the house and move" and "will sell the house and will move". Likewise "to"."""
    head = verb.head
    auxiliaries, own = children(head, *AUXILIARIES), list(verb.lefts)
    if len(auxiliaries) != 1 or head.tag_ != verb.tag_ or verb.i - head.i < _NEAREST - 1:
        return
    (shared,) = auxiliaries
    if shared.i + 1 != head.i or verb.tag_ not in ("VB", "VBN") or not _is_shared(shared, verb):
        return
    if any(token.pos_ == "VERB" for token in verb.doc[head.i + 1 : verb.i]):
        return
    if word_at(verb, -1 - len(own)) != "and" or has_scope(verb.sent):
        return
    if not own:
        yield with_before(verb, shared.text)
    elif [(word.text, word.dep_) for word in own] == [(shared.text, shared.dep_)]:
        yield without(own[0])


def _is_shared(auxiliary: Token, verb: Token) -> bool:
    head = verb.head
    if head.lemma_ in ("go", "come", "try"):  # "go ahead and sign" is one act
        return False
    if auxiliary.text == "to":
        # After "will try to sell it and move", the second verb may belong to the modal.
        has_rival = children(head.head, "aux") or head.head.tag_ in ("VBP", "VB")
        return head.dep_ in ("xcomp", "advcl") and not has_rival and bool(children(head, "dobj"))
    if auxiliary.dep_ == "auxpass":
        # In "was hurt and died", the second verb is no participle.
        is_passive = verb.lemma_ in lexicon("harmless")["passive_verbs"] or verb.n_lefts
        return auxiliary.text in ("was", "were") and bool(is_passive) and not children(verb, "dobj")
    is_clear = verb.tag_ == "VB" or verb.lemma_ not in ("say", "add", "tell")
    subjects = children(head, *SUBJECTS)
    is_statement = bool(subjects) and subjects[0].i < auxiliary.i
    is_repeatable = auxiliary.text in (*_MODALS, "has", "have", "had")
    is_main = head.dep_ == "ROOT" or not children(head.head, "aux")
    return is_repeatable and is_clear and is_statement and is_main


def _second_determiner(noun: Token) -> Iterator[Site]:
    """ "Her shoes and socks" and "her shoes and her socks"."""
    first, doc = noun.head, noun.doc
    shared, own = first.left_edge, noun.left_edge
    if shared.i + 1 != first.i or (shared.lower_ != "the" and shared.tag_ != "PRP$"):
        return
    if first.pos_ != "NOUN" or word_at(first, 1) != "and" or own.i != first.i + 2 or noun.n_rights:
        return
    # A phrase after the two may belong to both, and "the founder and chairman" is one person.
    after = doc[noun.i + 1 : noun.i + 2]
    is_closed = all(t.text == "." or (t.pos_ in ("VERB", "AUX") and t.dep_ != "acl") for t in after)
    if not is_closed or any(is_person(word) and word.tag_ == "NN" for word in (first, noun)):
        return
    if first.dep_ not in SUBJECTS and after.text not in (".", ""):
        return
    if first.tag_ != noun.tag_ or is_glued(alone(noun)):
        return
    if own == noun and are_free_members(alone(first), alone(noun)):
        yield with_before(noun, shared.lower_)
    elif own.i + 1 == noun.i and own.text == shared.lower_:
        yield without(own)


def _second_preposition(second: Token) -> Iterator[Site]:
    """ "In Peru and in Chile" gives "in Peru and Chile"."""
    first = second.head
    if second.text != first.lower_ or word_at(second, -1) not in ("and", "or") or second.n_lefts:
        return
    objects = [noun for word in (first, second) for noun in children(word, "pobj")]
    is_short = len(objects) == 2 and objects[0].i + 2 == second.i
    if is_short and objects[0].pos_ == objects[1].pos_ != "PRON" and not first.n_lefts:
        # In "in old towns and in cities", the adjective would come to cover both.
        shares = children(objects[0], "amod", "compound", "poss") and not objects[1].n_lefts
        if not shares and not objects[1].n_rights and "both" not in first.sent.text:
            yield without(second)
