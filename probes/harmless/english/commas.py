"""Commas that a writer may put in or leave out."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes._english.constituents import is_tensed
from metricprobe.probes._english.grammar import SUBJECTS, children, noun_phrase
from metricprobe.probes.editing import Edit
from metricprobe.probes.harmless.english.spans import statements
from metricprobe.probes.rules import Passage, Site

_LONGEST_OPENER = 4
_OPENERS = ("prep", "npadvmod", "advmod")
_OPENING_ADVERBS = ("today", "yesterday", "recently", "sometimes", "eventually", "later", "finally")


def commas(doc: Doc, passage: Passage) -> Iterator[Site]:
    """Between two main clauses, before the end of a list, and after a short opening phrase."""
    for token in doc:
        if (
            token.dep_ == "cc"
            and token.text in ("and", "but", "or")
            and token.i > 1
            and (_joins_clauses(token) or _ends_list(token))
        ):
            yield _toggled_before(token)
    for sentence in statements(doc):
        start = children(sentence.root, *SUBJECTS)[0].left_edge
        for phrase in filter(None, map(noun_phrase, children(sentence.root, *_OPENERS))):
            opens = phrase.start == sentence.start and phrase.end <= start.i
            if opens and _is_optional_after(phrase, start):
                yield _toggled_before(start)


def _is_optional_after(opener: Span, subject: Token) -> bool:
    """A comma can follow any opening phrase, and can go where the phrase is short and clear."""
    gap = opener.doc[opener.end : subject.i].text
    if gap == "":
        is_adverb = opener.root.dep_ == "advmod"
        return opener.text.lower() in _OPENING_ADVERBS if is_adverb else len(opener) > 1
    is_clear = opener[-1].ent_type_ in ("DATE", "GPE") or opener.text.lower() in _OPENING_ADVERBS
    is_short = len(opener) <= _LONGEST_OPENER and not any(token.is_punct for token in opener)
    return gap == "," and is_short and is_clear and subject.pos_ in ("PRON", "DET")


def _joins_clauses(joint: Token) -> bool:
    verbs = [verb for verb in children(joint.head, "conj") if verb.i > joint.i]
    if not verbs or not is_tensed(verbs[0]) or joint.head.dep_ != "ROOT":
        return False
    subjects = children(verbs[0], *SUBJECTS, "expl")
    is_contrast = joint.text == "but" and not subjects and verbs[0].left_edge.i == joint.i + 1
    # A comma may close an aside that an earlier one opened.
    is_only = all(t.text != "," for t in joint.doc[joint.head.i : joint.i - 1])
    return is_only and (is_contrast or any(s.left_edge.i == joint.i + 1 for s in subjects))


def _ends_list(joint: Token) -> bool:
    member = joint.head
    is_third = member.dep_ == "conj" and member.pos_ in ("NOUN", "PROPN") and joint.text != "but"
    is_last = member.i == joint.i - 1 - (word_at(joint, -1) == ",")
    return is_third and is_last and word_at(member.left_edge, -1) == ","


def _toggled_before(token: Token) -> list[Edit]:
    before = token.nbor(-1)
    if before.text == ",":
        return [Edit(before.idx, before.idx + 1, "")] if before.whitespace_ else []
    end = before.idx + len(before)
    return [Edit(end, end, ",")] if before.text.isalnum() else []
