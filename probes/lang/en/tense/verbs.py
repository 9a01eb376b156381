"""A clause's tense, and whether what it tells of could be at another time."""

import re

from metricprobe.probes._base.tokens import Token, word_at
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import base_form, subject_of, tensed_word
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    SUBJECTS,
    children,
    full_form,
    is_indefinite,
)
from metricprobe.probes.lang.en.people import is_person, is_person_or_body
from metricprobe.probes.lang.en.words import mentions

_RESULT = re.compile(r"\d-\d|\dth minute|\d\.\d\d|\d:\d\b|\d:\d\d [ap]|\b[Aa]s of\b")


def is_movable(adverb: Token) -> bool:
    return adverb.text in lexicon("tense")["movable_adverbs"]


def is_plainly_negated(tensed: Token, verb: Token) -> bool:
    """ "Did not sign" or "won't sign", where the auxiliary alone carries the tense."""
    is_plain = verb.i == tensed.i + 2 and verb.tag_ == "VB" and verb.lemma_ != "be"
    has_not = word_at(tensed, 1) in ("not", "n't", "n’t")
    return is_plain and has_not and full_form(tensed) in ("did", "will")


def describes_one_thing(verb: Token) -> bool:
    """ "The hall is large" could be a plan; "a whale is a mammal" and "it is true" could not."""
    subject, words = subject_of(verb), lexicon("tense")
    if subject is None or subject.pos_ != "NOUN" or not _is_definite(subject):
        return False
    if subject.lemma_ in words["timeless_subjects"]:
        return False
    states = children(verb, "acomp") if verb.lemma_ == "be" else []
    known = [*words["conditions"], *words["foreseeable_states"], *words["dimensions"]]
    return mentions(states, known) and not _is_an_opinion(verb) and not children(verb, "ccomp")


def _is_definite(subject: Token) -> bool:
    if subject.pos_ != "NOUN":
        return subject.lower_ in ("we", "he", "she", "they") or subject.ent_type_ in (
            "PERSON",
            "ORG",
        )
    return subject.left_edge.lower_ in lexicon("tense")["definite"] or bool(
        children(subject, "poss")
    )


def _is_an_opinion(verb: Token) -> bool:
    """ "Is a fine cook" and "was a fine cook" make the same point."""
    states = children(verb, "acomp", "attr")
    said = [word for state in states for word in verb.doc[verb.i + 1 : state.i]]
    return mentions(said, lexicon("tense")["opinions"]) or any(t.pos_ == "ADJ" for t in said)


def is_a_practice(verb: Token) -> bool:
    """What someone in particular does. Of things in general, "will" says the same."""
    subject = subject_of(verb)
    if subject is None or verb.tag_ not in ("VBZ", "VBP") or not children(verb, "dobj"):
        return False
    is_named = _is_definite(subject) and is_person_or_body(subject)
    return is_named and mentions([verb], lexicon("tense")["practices"])


def can_begin_and_end(verb: Token) -> bool:
    """Whether a clause in the present tells how things stand now, and is no lasting truth."""
    if verb.lemma_ != "be" and not children(verb, *AUXILIARIES):
        is_state = verb.lemma_ in lexicon("tense")["states"] and not children(verb, "xcomp")
        goes_on = verb.lemma_ in ("continue", "remain") and children(verb, "xcomp", "acomp", "attr")
        return bool(goes_on) or (is_state and _is_about_someone(verb)) or _is_an_attitude(verb)
    return _is_in_progress(verb) or _is_passing_state(verb)


def _is_an_attitude(verb: Token) -> bool:
    """ "The council wants a vote". After "I" or "we" the past may be mere politeness."""
    subject = subject_of(verb)
    if subject is None or verb.lemma_ not in lexicon("tense")["attitudes"]:
        return False
    is_third = _is_definite(subject) and subject.lower_ != "we"
    return is_third and bool(children(verb, "dobj", "xcomp", "prep"))


def _is_about_someone(verb: Token) -> bool:
    """Not "it works", nor a general truth such as "owls live in trees"."""
    subject = subject_of(verb)
    if subject is None or not children(verb, "dobj", "prep") or mentions([subject], ("it", "you")):
        return False
    if verb.lemma_ in ("contain", "cover", "use", "feature") and not is_person_or_body(subject):
        return False  # "the table contains" and "will contain" describe it alike
    if verb.lemma_ == "work" and not (subject.tag_ in ("PRP", "NNP") or is_person(subject)):
        return False
    if verb.lemma_ == "have":  # "has four stores", and not "has a point"
        things = children(verb, "dobj")
        is_counted = any(children(thing, "nummod") for thing in things)
        return is_counted or (
            _is_definite(subject) and mentions(things, lexicon("tense")["assets"])
        )
    is_particular = children(subject, "det", "poss", "nummod") and not is_indefinite(subject)
    is_relative = verb.dep_ == "relcl" and subject.tag_ in ("WP", "WDT")
    if is_relative:
        return is_person_or_body(verb.head) and verb.head.tag_ != "NNS"
    return subject.tag_ in ("PRP", "NNP") or bool(is_particular)


def _is_in_progress(verb: Token) -> bool:
    """Not "I am hoping", whose past is only more polite, nor a plan: "is leaving"."""
    words = lexicon("tense")
    going_on = verb.tag_ == "VBG" or mentions(children(verb, "auxpass"), ("being",))
    is_own = mentions(children(verb, *SUBJECTS), ("i", "we", "you"))
    is_polite = is_own and mentions([verb], words["polite_in_the_past"])
    is_comment = mentions(children(verb, *SUBJECTS), ("that", "this"))  # "that's putting it mildly"
    return going_on and not (is_polite or is_comment) and not mentions([verb], words["of_plans"])


def _is_passing_state(verb: Token) -> bool:
    """ "Is open" or "is the mayor". An opinion ("is tasty") says the same in the past."""
    states = children(verb, "acomp", "attr") if verb.lemma_ == "be" else [verb]
    words, subject = lexicon("tense"), subject_of(verb)
    if verb.lemma_ == "be" and word_at(verb, 1) in ("in", "under", "on", "at"):
        return mentions(children(verb.nbor(), "pobj"), words["passing_situations"])
    if subject is None or subject.lower_ in ("everything", "nothing", "all", "this", "that"):
        return False
    is_named = subject.ent_type_ == "PERSON" or subject.lower_ in ("he", "she")
    is_role = is_named and any(is_person(t) and not _is_an_opinion(verb) for t in states)
    is_praise = any(mentions(state.lefts, words["opinions"]) for state in states)
    is_listed = any(state.lower_ in words["passing_states"] for state in states)
    # Of things in general, these may be lasting truths.
    is_now = _is_definite(subject) and any(t.lower_ in words["conditions"] for t in states)
    return is_role or is_now or (is_listed and not is_praise)


def is_an_announcement(verb: Token) -> bool:
    """ "The firm said that it is leaving": a statement that a newspaper could give in advance."""
    if verb.dep_ != "ROOT" or verb.lemma_ not in lexicon("tense")["announcing"]:
        return False
    said, speaker = children(verb, "ccomp"), subject_of(verb)
    if not said or speaker is None or speaker.lower_ in ("i", "we", "you", "it"):
        return False
    # Nobody knows beforehand what a witness will tell, or what is said to oneself.
    rest = [token for token in verb.sent if token != verb]
    looks_back = any(t.tag_ == "VBD" or t.lower_ in ("would", "could", "?", "!") for t in rest)
    is_heard = mentions(verb.rights, ("me", "us", "him", "her"))
    return not (looks_back or is_heard) and all(map(tense_of, said)) and is_person_or_body(speaker)


def joined_verbs(verb: Token, old: str, new: str) -> list[Token]:
    """Past verbs that can share a new "will" with this one: "opened a shop and hired staff"."""
    if (old, new) != ("past", "future") or verb.tag_ != "VBD" or verb.lemma_ == "be":
        return []
    joined = (other for other in children(verb, "conj") if other.tag_ == "VBD" and other.is_lower)
    whole = (other for other in joined if "-" not in (word_at(other, -1), word_at(other, 1)))
    return [v for v in whole if not any(v.lefts) and base_form(v) and is_foreseeable(v)]


def tense_of(verb: Token) -> str | None:
    tensed = tensed_word(verb)
    if tensed is None:
        return None
    word = full_form(tensed)
    if tensed.tag_ == "MD":
        return "future" if word == "will" or _is_reported_plan(tensed, verb) else None
    if tensed.tag_ == "VBD":
        return "past"
    return "perfect" if tensed != verb and word in ("has", "have") else "present"


def _is_reported_plan(modal: Token, verb: Token) -> bool:
    """ "She said that she would resign", where "would" is a future and no conditional."""
    reported = verb.dep_ == "ccomp" and verb.head.tag_ == "VBD" and verb.head.i < verb.i
    if modal.lower_ != "would" or not reported or any(token.is_quote for token in verb.sent):
        return False
    return mentions([verb], lexicon("tense")["foreseeable"])


def is_foreseeable(verb: Token) -> bool:
    words = lexicon("tense")
    of_clauses = [*words["announcing"], *lexicon("negation")["factive"], "add"]
    if verb.lemma_ in of_clauses and children(verb, "ccomp"):
        return is_an_announcement(verb)
    if verb.lemma_ == "be":
        states = [*words["passing_states"], *words["foreseeable_states"]]
        return mentions(children(verb, "acomp", "attr"), states)
    is_quoted = any(token.is_quote and token.i > verb.i for token in verb.subtree)
    # "Has built ten schools, hired staff and ..."
    is_listed = any(t.tag_ in ("VBN", "VBD") and word_at(t, -1) == "," for t in verb.rights)
    is_growing_up = verb.lemma_ == "grow" and word_at(verb, 1) == "up"
    if (is_quoted and verb == verb.sent.root) or is_listed or is_growing_up:
        return False
    return mentions([verb], words["foreseeable"]) and not _RESULT.search(verb.sent.text)


def relative_date(verb: Token, old: str, new: str) -> Token | None:
    """The "last" of "last week", or a "yesterday", which turns round with the verb."""
    turning = lexicon("tense")["turning"].get(new, {}) if old != "present" else {}
    for date in children(verb, "npadvmod"):
        word = date.left_edge
        is_whole = date.i - word.i <= 1 and not date.n_rights and date.ent_type_ == "DATE"
        if is_whole and word.lower_ in turning and verb.dep_ != "relcl":
            return word
    return None
