"""Tense: an event is moved in time.

- `past_to_future`: "signed" becomes "will sign".
- `perfect_to_future`: "has signed" becomes "will sign".
- `future_to_past`: "will sign" becomes "signed".
- `present_to_past`: a state or an act in progress ends: "is waiting" becomes "was waiting".

Past and perfect are not exchanged, nor "says" and "said": translators do that freely. The probe
abstains at a second tensed verb, at a word that fixes the time (ago, tomorrow, 1990), at a
negation or an adverb inside the verb, and where another correct wording has the new tense.
"""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar

from metricprobe.probes._base.tokens import Doc, Span, Token
from metricprobe.probes._english import lexicon, parse
from metricprobe.probes._english.clauses import (
    base_form,
    by_sentence,
    is_statement,
    mentions,
    rewrite,
    subject_of,
    tensed_word,
)
from metricprobe.probes._english.grammar import (
    FINITE_TAGS,
    Agreement,
    agreement_of,
    children,
    full_form,
    inflect,
)
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Site
from metricprobe.probes.sites import Rule, SiteProbe

_YEAR = re.compile(r"\b(?:1\d|20)\d\ds?\b")
_PAST_OF_BE = {"am": "was", "is": "was", "are": "were"}


def _past_to_future(tensed: Token, verb: Token) -> Edit | None:
    if tensed != verb and tensed.lemma_ != "be":  # "had left", "did leave"
        return None
    if tensed == verb and children(verb, "agent"):  # a participle taken for a past
        return None
    base = base_form(tensed)
    return rewrite(tensed, tensed, f"will {base}") if base else None


def _perfect_to_future(tensed: Token, verb: Token) -> Edit | None:
    participle = tensed.nbor()
    if not participle.tag_ == verb.tag_ == "VBN":  # "has been waiting" goes on
        return None
    base = None if verb.lemma_ in ("be", "get") else base_form(participle)
    return rewrite(tensed, participle, f"will {base}") if base else None


def _future_to_past(tensed: Token, verb: Token) -> Edit | None:
    infinitive, subject = tensed.nbor(), subject_of(verb)
    if infinitive.tag_ != "VB" or (infinitive.lower_ == "have" and infinitive != verb):
        return None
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
    past = None
    if tensed == verb and verb.lemma_ in lexicon("tense")["states"]:
        past = inflect(verb.lemma_, "VBD")
    elif _identifies(verb):
        return None
    elif tensed == verb or verb.tag_ == "VBG":  # "is built" and "was built" can mean the same
        past = _PAST_OF_BE.get(full_form(tensed) or "")
    return rewrite(tensed, tensed, past) if past else None


def _identifies(verb: Token) -> bool:
    """Whether the clause says what a thing is, as "the names are..." does in either tense."""
    subject = subject_of(verb)
    named = subject is not None and subject.pos_ == "PROPN"
    return not all(named and mentions(noun.lefts, ("a", "an")) for noun in children(verb, "attr"))


_SHIFTS: dict[str, Callable[[Token, Token], Edit | None]] = {
    "past_to_future": _past_to_future,
    "perfect_to_future": _perfect_to_future,
    "future_to_past": _future_to_past,
    "present_to_past": _present_to_past,
}


def _shifts(phenomenon: str, doc: Doc, passage: Passage) -> Iterable[Site]:
    others = [{_tense(s.root) for s in other.sents} for other in parse(passage.counterparts)]
    return by_sentence(functools.partial(_shifted, phenomenon, others))(doc, passage)


class Tense(SiteProbe):
    name = "tense"
    version = 2
    rules: ClassVar[dict[str, Rule]] = {name: functools.partial(_shifts, name) for name in _SHIFTS}


def _shifted(phenomenon: str, others: list[set[str | None]], sentence: Span) -> Iterator[Site]:
    old, new = phenomenon.split("_to_")
    verb = sentence.root
    tensed = tensed_word(verb)
    if tensed is None or _tense(verb) != old or not is_statement(sentence):
        return
    same_time = {"past", "perfect"} if new == "past" else {new}
    if any(tenses & same_time and old not in tenses for tenses in others):
        yield Abstention("another correct wording has the new tense")
    elif reason := _obstacle(sentence, tensed, old, new):
        yield reason
    elif tensed.is_lower and (edit := _SHIFTS[phenomenon](tensed, verb)):
        yield [edit]
    else:
        yield Abstention("the verb has no clear form in the new tense")


def _tense(verb: Token) -> str | None:
    tensed = tensed_word(verb)
    if tensed is None:
        return None
    word = full_form(tensed)
    if tensed.tag_ == "MD":
        return "future" if word == "will" else None
    if tensed.tag_ == "VBD":
        return "past"
    return "perfect" if tensed != verb and word in ("has", "have") else "present"


def _obstacle(sentence: Span, tensed: Token, old: str, new: str) -> Abstention | None:
    words, verb = lexicon("tense"), sentence.root
    finite = [token for token in sentence if token.tag_ in FINITE_TAGS]
    if finite != [tensed] or children(verb, "conj", "ccomp") or mentions(sentence, ("how",)):
        return Abstention("a second verb would be left in the old tense")
    # The parser takes the second verb of "equals or closely matches" for another part of speech.
    after_conjunctions = (
        t.nbor() for t in sentence.doc[verb.i : sentence.end - 1] if t.pos_ == "CCONJ"
    )
    if any(token.pos_ in ("ADV", "VERB") for token in after_conjunctions):
        return Abstention("a second verb would be left in the old tense")
    anchors = [*words["anchors"]["any"], *words["anchors"][old], *words["clashes_with"][new]]
    if mentions(sentence, anchors) or _YEAR.search(sentence.text):
        return Abstention("a word fixes the time")
    around = sentence.doc[tensed.i - 1 : verb.i + 1]
    if children(verb, "neg") or any(token.pos_ == "ADV" for token in around):
        return Abstention("a negation or an adverb stands inside the verb")
    semi_modal = verb.lemma_ == "be" and children(verb, "xcomp")
    if semi_modal or mentions([verb, *children(verb, "acomp")], words["fixed_in_tense"]):
        return Abstention("the verb's tense is not its time")
    return None
