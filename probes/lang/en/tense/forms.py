"""The edit that puts a verb in its new tense, for each phenomenon."""

from collections.abc import Callable

from metricprobe.probes._base.tokens import Token, word_at
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import base_form, rewrite, subject_of
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    Agreement,
    agreement_of,
    children,
    full_form,
    inflect,
)
from metricprobe.probes.lang.en.tense.verbs import (
    can_begin_and_end,
    describes_one_thing,
    is_a_practice,
    is_movable,
    is_plainly_negated,
)
from metricprobe.probes.lang.en.words import mentions

_PAST_OF_BE = {"am": "was", "is": "was", "are": "were"}


def _past_to_future(tensed: Token, verb: Token) -> Edit | None:
    if is_plainly_negated(tensed, verb):
        return rewrite(tensed, tensed, "will" if tensed.whitespace_ else "wo")
    # "Had left", "did leave", "was being built"
    if (tensed != verb and tensed.lemma_ != "be") or word_at(tensed, 1) == "being":
        return None
    if tensed == verb and children(verb, "agent"):  # a participle taken for a past
        return None
    base = base_form(tensed)
    return _with_will(tensed, tensed, base) if base else None


def _perfect_to_future(tensed: Token, verb: Token) -> Edit | None:
    participle = tensed.nbor(2 if is_movable(tensed.nbor()) else 1)
    if participle.tag_ != "VBN" or verb.tag_ not in ("VBN", "VBG"):
        return None
    base = None if verb.lemma_ in ("be", "get") else base_form(participle)
    return _with_will(tensed, participle, base) if base else None


def _future_to_past(tensed: Token, verb: Token) -> Edit | None:
    if is_plainly_negated(tensed, verb):
        return rewrite(tensed, tensed, "did")
    adverb = tensed.nbor().text if is_movable(tensed.nbor()) else ""
    infinitive, subject = tensed.nbor(2 if adverb else 1), subject_of(verb)
    if infinitive.tag_ != "VB" or (infinitive.lower_ == "have" and infinitive != verb):
        return None
    if tensed.lower_ == "would":
        if verb.tag_ == "VBG" or adverb:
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
    if not past or past == infinitive.lower_:  # "they put it back" could be a present
        return None
    ordered = (past, adverb) if infinitive.lower_ == "be" else (adverb, past)
    return rewrite(tensed, infinitive, " ".join(ordered).strip())


def _present_to_past(tensed: Token, verb: Token) -> Edit | None:
    if not (can_begin_and_end(verb) or is_a_practice(verb)):
        return None
    is_be = tensed.lemma_ == "be"
    past = _PAST_OF_BE.get(full_form(tensed) or "") if is_be else inflect(verb.lemma_, "VBD")
    return rewrite(tensed, tensed, past) if past and past != verb.lemma_ else None


def _past_to_present(tensed: Token, verb: Token) -> Edit | None:
    subject = subject_of(verb)
    agreement = agreement_of(subject) if subject else None
    # "The shop was closed" may tell of an event, and "is closed" of its result.
    if agreement is None or verb.tag_ == "VBN" or not can_begin_and_end(verb):
        return None
    if tensed.lemma_ == "be":
        return rewrite(tensed, tensed, ("am", "is", "are")[agreement])
    present = inflect(verb.lemma_, "VBZ" if agreement is Agreement.SINGULAR else "VB")
    is_lasting = verb.lemma_ in (
        *lexicon("tense")["lasting_states"],
        *lexicon("tense")["attitudes"],
    )
    is_lasting = is_lasting and bool(present)
    return rewrite(tensed, tensed, present or "") if is_lasting else None


def _present_to_future(tensed: Token, verb: Token) -> Edit | None:
    if tensed.lemma_ != "be" and mentions(children(verb, *SUBJECTS), ("they",)):
        return None  # it may be a whole species
    # Beside a "will", a present may be a future already; and a habit goes on.
    if mentions(verb.doc, ("will", "usually", "often", "typically", "generally", "sometimes")):
        return None
    can_begin = can_begin_and_end(verb) or is_a_practice(verb) or describes_one_thing(verb)
    if (
        verb.dep_ == "relcl"
        or not can_begin
        or verb.lemma_ in ("remain", "continue", *lexicon("tense")["attitudes"])
    ):
        return None
    base = None if word_at(tensed, 1) == "being" else base_form(tensed)
    return _with_will(tensed, tensed, base) if base else None


def _with_will(tensed: Token, last: Token, base: str) -> Edit:
    """An adverb beside the tensed word goes after "will": "will also be"."""
    if tensed.i and is_movable(before := tensed.nbor(-1)):
        return rewrite(before, last, f"will {before.text} {base}")
    if tensed.lemma_ in ("be", "have") and is_movable(after := tensed.nbor()):
        return rewrite(tensed, max(last, after), f"will {after.text} {base}")
    return rewrite(tensed, last, f"will {base}")


SHIFTS: dict[str, Callable[[Token, Token], Edit | None]] = {
    "past_to_future": _past_to_future,
    "perfect_to_future": _perfect_to_future,
    "future_to_past": _future_to_past,
    "present_to_past": _present_to_past,
    "present_to_future": _present_to_future,
    "past_to_present": _past_to_present,
}
