"""The clauses whose tense can change."""

import functools
from collections.abc import Iterable, Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc, Span, Token, is_attached, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import (
    base_form,
    by_sentence,
    is_nonrestrictive,
    is_past,
    is_statement,
    reported_clauses,
    rewrite,
    subject_of,
    tensed_word,
)
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, replace
from metricprobe.probes.lang.en.tense.doubts import doubt_about_context, doubt_about_verb
from metricprobe.probes.lang.en.tense.forms import SHIFTS
from metricprobe.probes.lang.en.tense.verbs import (
    is_an_announcement,
    joined_verbs,
    relative_date,
    tense_of,
)
from metricprobe.probes.lang.en.words import has_year


def _shifts(phenomenon: str, doc: Doc, passage: Passage) -> Iterable[Site]:
    others = [
        {tense_of(verb) for s in other.sents for verb in (s.root, *reported_clauses(s))}
        for other in passage.counterpart_docs
    ]
    return by_sentence(functools.partial(_shifted, phenomenon, others))(doc, passage)


RULES: dict[str, SiteRule] = {name: functools.partial(_shifts, name) for name in SHIFTS}


def _shifted(phenomenon: str, others: list[set[str | None]], sentence: Span) -> Iterator[Site]:
    old, new = phenomenon.split("_to_")
    same_time = {"past", "perfect"} if new == "past" else {new}
    for verb in _clauses(sentence, old) if is_statement(sentence) else []:
        tensed = tensed_word(verb)
        if tensed is None or tense_of(verb) != old:
            continue
        if any(tenses & same_time and old not in tenses for tenses in others):
            yield Abstention("another correct wording has the new tense")
        elif reason := doubt_about_context(verb, tensed, old, new) or doubt_about_verb(
            verb, old, new
        ):
            yield reason
        elif _is_spelt_out(tensed) and (edit := SHIFTS[phenomenon](tensed, verb)):
            yield [edit, *_further_edits(verb, old, new)]
        else:
            yield Abstention("the verb has no clear form in the new tense")


def _is_spelt_out(tensed: Token) -> bool:
    """Not the verb of a title, nor the "m" of "Im"."""
    return tensed.is_lower and not (tensed.is_alpha and is_attached(tensed))


def _further_edits(verb: Token, old: str, new: str) -> Iterator[Edit]:
    yield from (rewrite(v, v, base_form(v) or "") for v in joined_verbs(verb, old, new))
    if date := relative_date(verb, old, new):
        yield replace(date, lexicon("tense")["turning"][new][date.lower_])


def _clauses(sentence: Span, old: str) -> list[Token]:
    """What the sentence asserts: its main clause, an aside and, of the future, any statement."""
    verbs = reported_clauses(sentence)
    # "Continued to grow" and "testified at the trial" report nothing.
    is_quoted = any(token.is_quote for token in sentence)
    is_act = sentence.root.lemma_ in ("continue", "agree", "testify", "promise", "hope")
    if (
        (is_act and not verbs and not is_quoted) or is_an_announcement(sentence.root)
    ) and sentence.root not in verbs:
        verbs.append(sentence.root)
    for verb in sentence:
        # Not "it was Ann, a nurse, who called", nor "in Rome, where she also sang".
        aside = (
            is_nonrestrictive(verb) and sentence[0].lower_ != "it" and verb.left_edge.tag_ != "WRB"
        )
        aside = aside and not (old == "past" and any(map(is_past, verb.ancestors)))
        is_general = verb.dep_ == "relcl" and verb.head.dep_ == "attr"  # "cells which will divide"
        stated = old == "future" and verb.dep_ in ("relcl", "ccomp", "conj") and not is_general
        stated = stated or _is_a_second_fact(verb) or (old == "present" and _is_stated(verb))
        if (aside or stated) and verb not in verbs and word_at(verb.left_edge, -1) != "or":
            verbs.append(verb)
    return verbs


def _is_stated(verb: Token) -> bool:
    """A clause after "and" or "but", or one that says which person or thing is meant."""
    if verb.dep_ == "relcl":
        return verb.left_edge == subject_of(verb) and verb.head.dep_ != "attr"
    return (
        verb.dep_ == "conj"
        and verb.head.dep_ == "ROOT"
        and word_at(verb.left_edge, -1) in ("and", "but")
    )


def _is_a_second_fact(verb: Token) -> bool:
    """A last main clause, whose subject is no pronoun as a narrative's would be."""
    subject = subject_of(verb)
    if verb.dep_ != "conj" or verb.head.dep_ != "ROOT" or subject is None or subject.pos_ == "PRON":
        return False
    if is_past(verb) and is_past(verb.head):  # two steps of one story
        return False
    # "In 1990, the mine shut and the town emptied"
    is_framed = not any(s.left_edge == verb.sent[0] for s in children(verb.head, *SUBJECTS))
    is_framed = is_framed or has_year(verb.sent.text)
    return not is_framed and word_at(verb.left_edge, -1) in ("and", "but")
