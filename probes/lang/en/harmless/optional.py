"""Function words that a parse shows to be optional, or to be interchangeable."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Token, is_question, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb, is_tensed, statements
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    SUBJECTS,
    Agreement,
    agreement_of,
    children,
    replace,
)
from metricprobe.probes.lang.en.harmless.redundant import redundant_words
from metricprobe.probes.lang.en.harmless.spans import has_scope, with_before, without
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.word_classes import THINGS, is_a
from metricprobe.probes.lang.en.words import TIMES, WEEKDAYS

_PERSONAL = ("i", "he", "she", "we", "they")


def optional_words(doc: Doc, passage: Passage) -> Iterator[Site]:
    for token in doc:
        if token.dep_ == "ccomp":
            yield from _complementiser(token)
        elif token.dep_ == "relcl":
            yield from _relative_pronoun(token)
            yield from _bare_apposition(token)
        elif token.dep_ == "acl":
            yield from _full_relative(token)
        elif token.dep_ == "appos":
            yield from _full_apposition(token)
        elif token.dep_ == "advcl":
            yield from _in_order(token)
        elif token.dep_ == "conj" and token.pos_ in ("VERB", "AUX"):
            yield from _second_subject(token)
            yield from _second_to(token)
    yield from redundant_words(doc, passage)


def function_words(doc: Doc, passage: Passage) -> Iterator[Site]:
    for verb in (token for token in doc if token.dep_ == "relcl"):
        pronoun, noun = verb.left_edge, verb.head
        if pronoun.i != noun.i + 1 or pronoun.dep_ not in (*SUBJECTS, "dobj"):
            continue
        if pronoun.text == "which" and noun.pos_ == "NOUN":
            yield [replace(pronoun, "that")]
        elif pronoun.text in ("that", "who") and pronoun.dep_ in SUBJECTS and _is_anyone(noun):
            yield [replace(pronoun, "who" if pronoun.text == "that" else "that")]
        elif pronoun.text == "that" and _is_thing(noun):
            yield [replace(pronoun, "which")]
    for sentence in statements(doc):
        for verb in (sentence.root, *children(sentence.root, "ccomp")):
            yield from _going_to(verb)
    for token in (token for token in doc if token.dep_ == "prep"):
        yield from _before_an_event(token)


def _is_anyone(noun: Token) -> bool:
    """After the most general nouns for people, "that" is as usual as "who"."""
    return noun.lemma_ in lexicon("harmless")["any_people"]


def _is_thing(noun: Token) -> bool:
    is_listed = noun.lemma_ in lexicon("harmless")["things"] or is_a(noun, *THINGS)
    return is_listed and noun.pos_ == "NOUN" and not is_person(noun)


def _before_an_event(preposition: Token) -> Iterator[Site]:
    """ "After the vote" gives "following the vote", and "before" "prior to"."""
    words = lexicon("harmless")
    new = words["before_events"].get(preposition.lower_)
    is_bare = not preposition.n_lefts and preposition.head.pos_ in ("VERB", "AUX")
    if not new or not is_bare or preposition.head.lemma_ in words["governing_verbs"]:
        return
    if any(noun.lemma_ in words["events"] for noun in children(preposition, "pobj")):
        follows_measure = preposition.i and preposition.nbor(-1).ent_type_ in TIMES
        if not follows_measure and word_at(preposition, -1) not in ("and", "or"):
            yield [replace(preposition, new)]


def _complementiser(verb: Token) -> Iterator[Site]:
    head, first = verb.head, verb.left_edge
    subjects = children(verb, *SUBJECTS, "expl")
    if head.lemma_ not in lexicon("harmless")["bridge_verbs"] or head.pos_ not in ("VERB", "ADJ"):
        return
    follows = first.i == head.i + 1 or _ends_hearer_or_day(head, first)
    if not (follows and subjects and is_tensed(verb)) or is_question(verb.sent):
        return
    start = subjects[0].left_edge
    # "The man who she said was ill" has a gap, and ", he said it was" may be a tag.
    if head.dep_ in ("relcl", "parataxis") or start.tag_[0] == "W" or start.is_punct:
        return
    if first == start and first.lower_ != "that" and not children(verb, "mark"):
        yield with_before(first, "that")
    elif first.text == "that" and first.dep_ == "mark" and start.i == first.i + 1:
        is_light = head.lemma_ in lexicon("harmless")["light_bridge_verbs"]
        rest = verb.doc[start.i : verb.sent.end]
        has_second = any(t.text == "that" and t.nbor(-1).pos_ in ("CCONJ", "PUNCT") for t in rest)
        is_clear = first.i == head.i + 1 or start.pos_ in ("PRON", "DET")
        if is_light and is_clear and not has_second and start.lower_ != "that":
            yield without(first)


def _ends_hearer_or_day(verb: Token, first: Token) -> bool:
    """Whether a reported clause comes right after "told the court" or "said on Friday"."""
    if first.i <= verb.i or not first.nbor(-1).is_alpha or verb.lemma_ not in ("say", "tell"):
        return False
    before = first.nbor(-1)
    is_hearer = verb.lemma_ == "tell" and before in children(verb, "dobj", "dative")
    return is_hearer or before.text in (*WEEKDAYS, "today", "yesterday", "statement")


def _relative_pronoun(verb: Token) -> Iterator[Site]:
    first, noun = verb.left_edge, verb.head
    if first.i != noun.i + 1 or noun.pos_ != "NOUN" or not is_tensed(verb) or verb.conjuncts:
        return
    if first.lower_ in (*_PERSONAL, "you") and first.dep_ == "nsubj" and first.head == verb:
        # "In her diary she writes about Japan" has no relative clause.
        may_be_main = noun.dep_ == "pobj" and children(verb, "prep")
        if not children(verb, "dobj", "ccomp", "attr", "acomp") and not may_be_main:
            yield with_before(first, "that")
    elif first.text in ("that", "which") and first.dep_ == "dobj":
        if word_at(first, 1) in (*_PERSONAL, "you"):
            yield without(first)
    elif first.text in ("that", "which", "who") and first.i + 2 == verb.i:
        is_participle = verb.tag_ in ("VBN", "VBG") and verb.lemma_ not in ("be", "go")
        if (
            is_participle
            and word_at(first, 1) in ("is", "are", "was", "were")
            and verb.doc[verb.i : verb.i + 2][-1].dep_ in ("prep", "agent")
        ):
            yield without(first, 2)


def _bare_apposition(verb: Token) -> Iterator[Site]:
    """ "Ann, who is a nurse" gives "Ann, a nurse"."""
    first = verb.left_edge
    if verb.text != "is" or first.text not in ("who", "which") or first.i + 1 != verb.i:
        return
    is_plain = not verb.conjuncts and [t.dep_ for t in verb.rights if not t.is_punct] == ["attr"]
    follows_name = word_at(first, -1) == "," and verb.head.pos_ == "PROPN"
    if is_plain and follows_name and word_at(verb, 1) in ("a", "an", "the"):
        yield without(first, 2)


def _full_relative(verb: Token) -> Iterator[Site]:
    """ "A bridge built in 1900" gives "a bridge that was built in 1900"."""
    noun, words = verb.head, lexicon("harmless")
    if verb.i != noun.i + 1 or noun.tag_ not in ("NN", "NNS") or verb.conjuncts:
        return
    if noun.dep_ not in (*SUBJECTS, "pobj", "attr") or noun.head.lower_ == "with":
        return
    is_past = first_verb(verb.sent.root).tag_ == "VBD"
    is_done = verb.lemma_ in words["passive_verbs"] or children(verb, "agent")
    is_event = (
        verb.tag_ == "VBN" and is_done and is_past and verb.lemma_ not in ("follow", "accompany")
    )
    is_dated = word_at(verb, 1) in ("by", "in", "on", "at", "during", "after")
    is_state = verb.text in words["lasting_participles"] and not children(verb, "dobj")
    if (is_event and is_dated) or (is_state and verb.n_rights):
        is_plural = noun.tag_ == "NNS" or noun.lower_ == "people"
        be = (("is", "are"), ("was", "were"))[is_past][is_plural]
        yield with_before(verb, f"{'who' if is_person(noun) or _is_anyone(noun) else 'that'} {be}")


def _full_apposition(noun: Token) -> Iterator[Site]:
    """ "Ann, a nurse" gives "Ann, who is a nurse", if she speaks; "Goma, a city" "which is"."""
    name, first = noun.head, noun.left_edge
    if noun.tag_ != "NN" or first.text not in ("a", "an", "the") or children(noun, "relcl"):
        return
    if word_at(first, -1) != "," or first.i != name.i + 2 or noun.conjuncts:
        return
    speaks = name.dep_ == "nsubj" and name.head.lemma_ in ("say", "tell", "add")
    if name.ent_type_ == "PERSON" and speaks and not is_a(noun, *THINGS, "organisation"):
        yield with_before(first, "who is")
    elif name.ent_type_ in ("GPE", "ORG") and noun.text in lexicon("harmless")["kinds_of_names"]:
        yield with_before(first, "which is")


def _in_order(verb: Token) -> Iterator[Site]:
    words, to = lexicon("harmless"), verb.left_edge
    opens = to.text == "To" and to.is_sent_start and to.i + 1 == verb.i < verb.head.i
    if opens and verb.text not in words["asides_with_to"] and verb.head.lemma_ != "be":
        yield with_before(to, "in order")
    if (
        to.text == "to"
        and to.i + 1 == verb.i
        and verb.text in words["purposes"]
        and verb.head.lemma_ in words["purposeful_verbs"]
        and to.i > verb.head.i + 1
        and word_at(to, -1) not in ("order", "as", "enough", "not", "how")
    ):
        yield with_before(to, "in order")


def _second_subject(verb: Token) -> Iterator[Site]:
    """ "She sat down and wept" and "she sat down and she wept"."""
    head = verb.head
    subjects = children(head, *SUBJECTS)
    if head.dep_ != "ROOT" or not subjects or subjects[0].lower_ not in _PERSONAL:
        return
    if children(head, *AUXILIARIES, "ccomp", "xcomp") or has_scope(
        verb.doc[subjects[0].i : head.i]
    ):
        return
    if head.tag_ != verb.tag_ or head.tag_ not in ("VBD", "VBZ") or verb.i - head.i < 4:
        return
    pronoun = "I" if subjects[0].text == "I" else subjects[0].lower_
    if word_at(verb, -1) in ("and", "but") and not children(verb, *SUBJECTS):
        yield with_before(verb, pronoun)
    elif word_at(verb, -2) in ("and", "but") and verb.nbor(-1).text == pronoun:
        yield without(verb.nbor(-1))


def _second_to(verb: Token) -> Iterator[Site]:
    """ "To read and write" and "to read and to write"."""
    head = verb.head
    if head.tag_ != "VB" or verb.tag_ != "VB" or word_at(head, -1) != "to" or verb.i - head.i < 4:
        return
    if head.dep_ == "xcomp" and not any(t.pos_ == "VERB" for t in verb.doc[head.i + 1 : verb.i]):
        if (
            word_at(verb, -1) == "and"
            and not children(head.head, "aux")
            and head.head.tag_ != "VBP"
        ):
            yield with_before(verb, "to")
        elif (word_at(verb, -2), word_at(verb, -1)) == ("and", "to"):
            yield without(verb.nbor(-1))


def _going_to(verb: Token) -> Iterator[Site]:
    """A plain prediction or plan, with no condition and no second verb."""
    subject = next(iter(children(verb, *SUBJECTS)), None)
    if subject is None or subject.i > verb.i or verb.lemma_ in ("have", "need", "know", "see"):
        return
    if children(verb, "conj", "advcl") or verb.tag_ == "VBG" or verb.lemma_ in ("go", "come"):
        return
    number = agreement_of(subject)
    for will in children(verb, "aux"):
        if will.text == "will" and number is not None and word_at(will, 1) in ("be", verb.text):
            be = {Agreement.FIRST: "am", Agreement.SINGULAR: "is", Agreement.PLURAL: "are"}[number]
            if subject.lower_ != "you":
                yield [replace(will, f"{be} going to")]
