"""Tense: an event is moved in time.

- `past_to_future`: "signed" becomes "will sign".
- `perfect_to_future`: "has signed" becomes "will sign".
- `future_to_past`: "will sign" becomes "signed".
- `present_to_past`: a state or an act in progress ends: "is waiting" becomes "was waiting".
- `present_to_future`: such a state has not yet begun: "is open" becomes "will be open".
- `past_to_present`: such a state still holds: "was the mayor" becomes "is the mayor".

Past and perfect are not exchanged, nor "says" and "said": translators do that freely. Only an event
that can be planned or forecast moves to the future, and only a state that can end moves to the
past. The probe abstains where another clause or a neighbouring sentence would be left in the old
tense, at a speech tag, at a word that fixes the time (ago, tomorrow, 1990), at a negation or an
adverb inside the verb, and where another correct wording has the new tense.
"""

import functools
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar

from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes._english import lexicon, parse
from metricprobe.probes._english.clauses import (
    base_form,
    by_sentence,
    is_speech_tag,
    is_statement,
    mentions,
    reported_clauses,
    rewrite,
    subject_of,
    tensed_word,
)
from metricprobe.probes._english.constituents import is_tensed
from metricprobe.probes._english.grammar import (
    FINITE_TAGS,
    SUBJECTS,
    Agreement,
    agreement_of,
    children,
    full_form,
    inflect,
)
from metricprobe.probes._english.word_classes import is_a
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Site
from metricprobe.probes.sites import Rule, SiteProbe

_YEAR = re.compile(r"\b(?:1\d|20)\d\ds?\b")
_REACH = 40  # tokens on either side of a sentence
_RESULT = re.compile(r"\d-\d|\dth minute|\d\.\d\d|\d:\d\b|\d:\d\d [ap]|\b[Aa]s of\b")
_PAST_OF_BE = {"am": "was", "is": "was", "are": "were"}


def _past_to_future(tensed: Token, verb: Token) -> Edit | None:
    if tensed != verb and tensed.lemma_ != "be":  # "had left", "did leave"
        return None
    if tensed == verb and children(verb, "agent"):  # a participle taken for a past
        return None
    base = base_form(tensed)
    return _with_will(tensed, tensed, base) if base else None


def _perfect_to_future(tensed: Token, verb: Token) -> Edit | None:
    participle = tensed.nbor(2 if _is_movable(tensed.nbor()) else 1)
    if not participle.tag_ == verb.tag_ == "VBN":  # "has been waiting" goes on
        return None
    base = None if verb.lemma_ in ("be", "get") else base_form(participle)
    return _with_will(tensed, participle, base) if base else None


def _future_to_past(tensed: Token, verb: Token) -> Edit | None:
    infinitive, subject = tensed.nbor(), subject_of(verb)
    if infinitive.tag_ != "VB" or (infinitive.lower_ == "have" and infinitive != verb):
        return None
    if tensed.lower_ == "would":
        if verb.tag_ == "VBG":
            return None
        participle = inflect(infinitive.lower_, "VBN")
        return rewrite(tensed, infinitive, f"had {participle}") if participle else None
    past = inflect(infinitive.lower_, "VBD")
    if infinitive.lower_ == "be":
        agreement = agreement_of(subject) if subject else None
        # The parser often joins the wrong nouns with "and".
        if agreement is None or mentions(verb.doc[verb.left_edge.i : tensed.i], ("and",)):
            return None
        past = "were" if agreement is Agreement.PLURAL else "was"
    # "They put it back" could be a present.
    return rewrite(tensed, infinitive, past) if past and past != infinitive.lower_ else None


def _present_to_past(tensed: Token, verb: Token) -> Edit | None:
    if not _can_begin_and_end(verb):
        return None
    is_be = tensed.lemma_ == "be"
    past = _PAST_OF_BE.get(full_form(tensed) or "") if is_be else inflect(verb.lemma_, "VBD")
    return rewrite(tensed, tensed, past) if past else None


def _past_to_present(tensed: Token, verb: Token) -> Edit | None:
    subject = subject_of(verb)
    agreement = agreement_of(subject) if subject else None
    # "The shop was closed" may tell of an event, and "is closed" of its result.
    if agreement is None or verb.tag_ == "VBN" or not _can_begin_and_end(verb):
        return None
    if tensed.lemma_ == "be":
        return rewrite(tensed, tensed, ("am", "is", "are")[agreement])
    present = inflect(verb.lemma_, "VBZ" if agreement is Agreement.SINGULAR else "VB")
    is_lasting = verb.lemma_ in lexicon("tense")["lasting_states"] and present
    return rewrite(tensed, tensed, present or "") if is_lasting else None


def _present_to_future(tensed: Token, verb: Token) -> Edit | None:
    # Beside a "will", a present may be a future already; and a habit goes on.
    if mentions(verb.doc, ("will", "usually", "often", "typically", "generally", "sometimes")):
        return None
    can_begin = _can_begin_and_end(verb) or _is_a_practice(verb) or _describes_one_thing(verb)
    if verb.dep_ == "relcl" or not can_begin or verb.lemma_ == "remain":
        return None
    base = base_form(tensed)
    return _with_will(tensed, tensed, base) if base else None


def _with_will(tensed: Token, last: Token, base: str) -> Edit:
    """An adverb beside the tensed word goes after "will": "will also be"."""
    if tensed.i and _is_movable(before := tensed.nbor(-1)):
        return rewrite(before, last, f"will {before.text} {base}")
    if tensed.lemma_ in ("be", "have") and _is_movable(after := tensed.nbor()):
        return rewrite(tensed, max(last, after), f"will {after.text} {base}")
    return rewrite(tensed, last, f"will {base}")


def _is_movable(adverb: Token) -> bool:
    return adverb.text in lexicon("tense")["movable_adverbs"]


def _describes_one_thing(verb: Token) -> bool:
    """ "The hall is large" could be a plan; "a whale is a mammal" and "it is true" could not."""
    subject, words = subject_of(verb), lexicon("tense")
    if subject is None or subject.pos_ not in ("NOUN", "PROPN"):
        return False
    is_definite = subject.left_edge.lower_ in words["definite"]
    if not is_definite or subject.lemma_ in words["timeless_subjects"]:
        return False
    if children(verb, "auxpass"):
        return _is_foreseeable(verb) and not mentions([verb], words["timeless"])
    states = children(verb, "acomp", "attr") if verb.lemma_ == "be" else []
    return bool(states) and not mentions(states, words["timeless"]) and not children(verb, "ccomp")


def _is_a_practice(verb: Token) -> bool:
    """What someone in particular does. Of things in general, "will" says the same."""
    subject = subject_of(verb)
    if subject is None or verb.tag_ not in ("VBZ", "VBP") or not children(verb, "dobj"):
        return False
    is_named = subject.ent_type_ in ("PERSON", "ORG", "GPE") or subject.lower_ in (
        "he",
        "she",
        "we",
    )
    return is_named and mentions([verb], lexicon("tense")["practices"])


def _can_begin_and_end(verb: Token) -> bool:
    """Whether a clause in the present tells how things stand now, and is no lasting truth."""
    if verb.lemma_ != "be" and not children(verb, "aux", "auxpass"):
        is_state = verb.lemma_ in lexicon("tense")["states"] and not children(verb, "xcomp")
        return is_state and _is_about_someone(verb)
    return _is_in_progress(verb) or _is_passing_state(verb)


def _is_about_someone(verb: Token) -> bool:
    """Not "it works", nor a general truth such as "owls live in trees"."""
    subject = subject_of(verb)
    if subject is None or not children(verb, "dobj", "prep") or mentions([subject], ("it", "you")):
        return False
    if verb.lemma_ == "work" and not (subject.tag_ in ("PRP", "NNP") or is_a(subject, "person")):
        return False
    if verb.lemma_ == "have":  # "has four stores", and not "has a point"
        return any(children(thing, "nummod") for thing in children(verb, "dobj"))
    return subject.tag_ in ("PRP", "NNP") or bool(children(subject, "det", "poss", "nummod"))


def _is_in_progress(verb: Token) -> bool:
    """Not "I am hoping", whose past is only more polite."""
    going_on = verb.tag_ == "VBG" or mentions(children(verb, "auxpass"), ("being",))
    return going_on and not mentions([verb], lexicon("tense")["polite_in_the_past"])


def _is_passing_state(verb: Token) -> bool:
    """ "Is open" or "is the mayor". An opinion ("is tasty") says the same in the past."""
    states = children(verb, "acomp", "attr") if verb.lemma_ == "be" else [verb]
    words, subject = lexicon("tense"), subject_of(verb)
    if verb.lemma_ == "be" and word_at(verb, 1) in ("in", "under", "on", "at"):
        return mentions(children(verb.nbor(), "pobj"), words["passing_situations"])
    is_named = subject and (subject.ent_type_ == "PERSON" or subject.lower_ in ("he", "she"))
    is_role = is_named and any(is_a(t, "person") and not children(t, "amod") for t in states)
    is_praise = any(mentions(state.lefts, words["opinions"]) for state in states)
    is_listed = any(state.lower_ in words["passing_states"] for state in states)
    return bool(is_role) or (is_listed and not is_praise)


_SHIFTS: dict[str, Callable[[Token, Token], Edit | None]] = {
    "past_to_future": _past_to_future,
    "perfect_to_future": _perfect_to_future,
    "future_to_past": _future_to_past,
    "present_to_past": _present_to_past,
    "present_to_future": _present_to_future,
    "past_to_present": _past_to_present,
}


def _shifts(phenomenon: str, doc: Doc, passage: Passage) -> Iterable[Site]:
    others = [
        {_tense(verb) for s in other.sents for verb in (s.root, *reported_clauses(s))}
        for other in parse(passage.counterparts)
    ]
    return by_sentence(functools.partial(_shifted, phenomenon, others))(doc, passage)


class Tense(SiteProbe):
    name = "tense"
    version = 4
    rules: ClassVar[dict[str, Rule]] = {name: functools.partial(_shifts, name) for name in _SHIFTS}


def _shifted(phenomenon: str, others: list[set[str | None]], sentence: Span) -> Iterator[Site]:
    old, new = phenomenon.split("_to_")
    same_time = {"past", "perfect"} if new == "past" else {new}
    for verb in _clauses(sentence, old) if is_statement(sentence) else []:
        tensed = tensed_word(verb)
        if tensed is None or _tense(verb) != old:
            continue
        if any(tenses & same_time and old not in tenses for tenses in others):
            yield Abstention("another correct wording has the new tense")
        elif reason := _doubt_about_context(verb, tensed, old, new) or _doubt_about_verb(
            verb, old, new
        ):
            yield reason
        elif tensed.is_lower and (edit := _SHIFTS[phenomenon](tensed, verb)):
            yield [
                edit,
                *(rewrite(v, v, base_form(v) or "") for v in _joined_verbs(verb, old, new)),
            ]
        else:
            yield Abstention("the verb has no clear form in the new tense")


def _clauses(sentence: Span, old: str) -> list[Token]:
    """What the sentence asserts: its main clause, an aside and, of the future, any statement."""
    verbs = reported_clauses(sentence)
    if _is_an_announcement(sentence.root) and sentence.root not in verbs:
        verbs.append(sentence.root)
    for verb in sentence:
        aside = verb.dep_ == "relcl" and word_at(verb.left_edge, -1) == ","
        # Not "it was Ann, a nurse, who called", nor "in Rome, where she also sang".
        aside = aside and sentence[0].lower_ != "it" and verb.left_edge.tag_ != "WRB"
        is_general = verb.dep_ == "relcl" and verb.head.dep_ == "attr"  # "cells which will divide"
        stated = old == "future" and verb.dep_ in ("relcl", "ccomp", "conj") and not is_general
        stated = stated or _is_a_second_fact(verb)
        if (aside or stated) and verb not in verbs and word_at(verb.left_edge, -1) != "or":
            verbs.append(verb)
    return verbs


def _is_a_second_fact(verb: Token) -> bool:
    """A last main clause, whose subject is no pronoun as a narrative's would be."""
    subject = subject_of(verb)
    if verb.dep_ != "conj" or verb.head.dep_ != "ROOT" or subject is None or subject.pos_ == "PRON":
        return False
    # "In 1990, the mine shut and the town emptied"
    is_framed = not any(s.left_edge == verb.sent[0] for s in children(verb.head, *SUBJECTS))
    is_framed = is_framed or bool(_YEAR.search(verb.sent.text))
    return not is_framed and word_at(verb.left_edge, -1) in ("and", "but")


def _is_an_announcement(verb: Token) -> bool:
    """ "The firm said that it is leaving": a statement that a newspaper could give in advance."""
    said, speaker = children(verb, "ccomp"), subject_of(verb)
    if verb.lemma_ not in lexicon("tense")["announcing"] or len(said) != 1 or speaker is None:
        return False
    is_quoted = any(token.is_quote for token in verb.sent)
    is_told = speaker.lower_ not in ("i", "we", "you", "it") and verb.i < said[0].i
    return is_told and not is_quoted and _tense(said[0]) in ("present", "perfect", "future")


def _joined_verbs(verb: Token, old: str, new: str) -> list[Token]:
    """Past verbs that can share a new "will" with this one: "opened a shop and hired staff"."""
    if (old, new) != ("past", "future") or verb.tag_ != "VBD" or verb.lemma_ == "be":
        return []
    joined = (other for other in children(verb, "conj") if other.tag_ == "VBD" and other.is_lower)
    return [v for v in joined if not any(v.lefts) and base_form(v) and _is_foreseeable(v)]


def _tense(verb: Token) -> str | None:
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


def _doubt_about_context(verb: Token, tensed: Token, old: str, new: str) -> Abstention | None:
    sentence = verb.sent
    if verb.dep_ == "ccomp" and old == "past" and mentions([verb.head], ("report", "find", "show")):
        return Abstention("the reporting verb decides the tense")
    if verb != sentence.root and _is_backshifted(verb, {old, new} == {"past", "present"}):
        return Abstention("the reporting verb decides the tense")
    if verb.dep_ == "ccomp" and verb.left_edge.tag_[0] == "W":
        return Abstention("the clause is an indirect question")
    if any(t.dep_ == "ccomp" and not subject_of(t) and is_tensed(t) for t in verb.rights):
        return Abstention("the verb may be a participle")  # "opinions expressed here are mine"
    if is_speech_tag(verb):
        return Abstention("the clause is a speech tag")
    if any(_shares_time(token, old) for token in _neighbours(sentence)):
        return Abstention("a neighbouring sentence would be left in the old tense")
    # A reporting verb, or the clause that an aside interrupts, has a time of its own.
    shared = _joined_verbs(verb, old, new)
    rest = [t for t in verb.subtree if t.tag_ in FINITE_TAGS and t not in (tensed, *shared)]
    bound = any(not _has_own_time(token, tensed, old, new) for token in rest)
    if old == "future":
        bound = bound or any(t.tag_ == "MD" and t != tensed for t in sentence)
    elif verb.dep_ == "ccomp" and len(children(verb.head, "ccomp")) > 1:
        bound = True
    # The parser takes the second verb of "equals or closely matches" for another part of speech.
    joined = (t.nbor() for t in sentence.doc[verb.i : verb.right_edge.i] if t.pos_ == "CCONJ")
    others = [*children(verb, "conj"), *(t for t in joined if t.pos_ in ("ADV", "VERB"))]
    free = [*shared, *(other for other in others if _needs_no_change(other, verb, old))]
    second = any(other not in free for other in others)
    if bound or second or mentions(sentence, ("how", "if")):
        return Abstention("a second verb would be left in the old tense")
    return None


def _is_backshifted(verb: Token, has_present: bool) -> bool:
    """ "She said that it is open" and "that it was open" agree; nobody hopes that it opened."""
    quoted = any(token.is_quote for token in verb.doc[verb.sent.start : verb.i])
    reported = any(head.tag_ == "VBD" for head in verb.ancestors) and not quoted
    foreseen = mentions(verb.ancestors, lexicon("tense")["looking_ahead"])
    return foreseen or (has_present and reported)


def _neighbours(sentence: Span) -> list[Token]:
    doc, start, end = sentence.doc, sentence.start, sentence.end
    return [*doc[max(start - _REACH, 0) : start], *doc[end : end + _REACH]]


def _shares_time(token: Token, old: str) -> bool:
    if old in ("past", "perfect"):  # whatever follows an event may take it for granted
        return token.tag_ in FINITE_TAGS and full_form(token) != "will"
    return token.tag_ in (("MD",) if old == "future" else ("VBZ", "VBP", "MD"))


def _has_own_time(token: Token, tensed: Token, old: str, new: str) -> bool:
    """Whether another tensed word can stay as it is when this one changes."""
    clause = token.head if token.dep_ in ("aux", "auxpass") else token
    if clause.i > tensed.i and mentions(clause.lefts, ("where", "when")):
        return False
    if token.tag_ != "VBD" and old in ("past", "perfect"):  # how things stand now
        return token.lower_ not in ("would", "could", "might")
    if token.tag_ in ("VBZ", "VBP") and (old, new) == ("present", "future"):
        return clause.dep_ in ("relcl", "ccomp", "acl")
    if clause.dep_ == "advcl":  # "has resigned after the talks failed"
        is_reason = mentions(children(clause, "mark"), ("after", "because"))
        return is_reason and old == "perfect" and token.tag_ == "VBD" and token.lower_ != "had"
    # ", which caused a stir" follows from the main event.
    follows = clause.i > tensed.i and token.tag_ == "VBD" and word_at(clause.left_edge, -1) == ","
    return clause.dep_ == "relcl" and token.tag_ != "MD" and token.lower_ != "had" and not follows


def _needs_no_change(other: Token, verb: Token, old: str) -> bool:
    """Whether a word after "and" shares a passive, has its own time, or is in a lower clause."""
    if other in children(verb, "conj"):
        is_passive = bool(children(verb, "auxpass")) and other.tag_ == "VBN" and not other.n_lefts
        shares = is_passive and not children(other, "dobj") and other.i == verb.i + 2
        return shares or (old in ("past", "perfect") and _tense(other) in ("present", "future"))
    path = itertools.takewhile(lambda head: head != verb, [other, *other.ancestors])
    return any(head.dep_ in ("relcl", "ccomp", "xcomp", "acl", "pcomp") for head in path)


def _is_in_a_free_clause(token: Token, verb: Token) -> bool:
    """What a relative clause or a report says of time does not bind the verb above it."""
    path = itertools.takewhile(lambda head: head != verb, [token, *token.ancestors])
    return any(head.dep_ in ("relcl", "ccomp") and tensed_word(head) for head in path)


def _is_foreseeable(verb: Token) -> bool:
    words = lexicon("tense")
    of_clauses = [*words["announcing"], *lexicon("negation")["factive"]]
    if verb.lemma_ in of_clauses and children(verb, "ccomp"):
        return _is_an_announcement(verb)
    if verb.lemma_ == "be":
        states = [*words["passing_states"], *words["foreseeable_states"]]
        return mentions(children(verb, "acomp", "attr"), states)
    is_quoted = any(token.is_quote and token.i > verb.i for token in verb.subtree)
    # "Has built ten schools, hired staff and ..."
    is_listed = any(t.tag_ in ("VBN", "VBD") and word_at(t, -1) == "," for t in verb.rights)
    if (is_quoted and verb == verb.sent.root) or is_listed:
        return False
    return mentions([verb], words["foreseeable"]) and not _RESULT.search(verb.sent.text)


def _is_a_date(token: Token, old: str, new: str) -> bool:
    """A year, a deadline, or any date beside a present, which may then stand for the future."""
    is_deadline = old == "future" and token.dep_ == "pobj" and token.head.lower_ == "by"
    is_time = token.ent_type_ in ("DATE", "TIME") and (is_deadline or "present" in (old, new))
    return is_time or bool(_YEAR.search(token.text))


def _doubt_about_verb(verb: Token, old: str, new: str) -> Abstention | None:
    words, tensed = lexicon("tense"), tensed_word(verb) or verb
    clause = [token for token in verb.subtree if not _is_in_a_free_clause(token, verb)]
    anchors = [*words["anchors"]["any"], *words["anchors"][old], *words["clashes_with"][new]]
    if (
        mentions(clause, anchors)
        or any(_is_a_date(token, old, new) for token in clause)
        or mentions(verb.sent, ("ago",))
    ):
        return Abstention("a word fixes the time")
    around = verb.doc[max(tensed.i - 1, 0) : verb.i + 1]
    if children(verb, "neg") or any(t.pos_ == "ADV" and not _is_movable(t) for t in around):
        return Abstention("a negation or an adverb stands inside the verb")
    semi_modal = verb.lemma_ == "be" and children(verb, "xcomp")
    is_fixed = mentions([verb, *children(verb, "acomp")], words["fixed_in_tense"])
    if semi_modal or (is_fixed and not _is_an_announcement(verb)):
        return Abstention("the verb's tense is not its time")
    if old == "future" and verb.lemma_ in words["decisions"] and children(verb, "auxpass"):
        return Abstention("the verb's tense is not its time")
    if new == "future" and old != "present" and not _is_foreseeable(verb):
        return Abstention("the event cannot be planned or forecast")
    return None
