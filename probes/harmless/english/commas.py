"""Commas that a writer may put in or leave out."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Token, word_at
from metricprobe.probes._english.constituents import is_tensed
from metricprobe.probes._english.grammar import SUBJECTS, children, noun_phrase
from metricprobe.probes.editing import Edit
from metricprobe.probes.harmless.english.spans import statements
from metricprobe.probes.rules import Passage, Site

_LONGEST_OPENER = 4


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
        for phrase in filter(None, map(noun_phrase, children(sentence.root, "prep"))):
            opens = phrase.start == sentence.start and len(phrase) <= _LONGEST_OPENER
            if (
                opens
                and doc[phrase.end : start.i].text in ("", ",")
                and phrase.end <= start.i
                and start.pos_ in ("PRON", "DET")
                and phrase[-1].ent_type_ in ("DATE", "GPE")
            ):
                yield _toggled_before(start)


def _joins_clauses(joint: Token) -> bool:
    verbs = [verb for verb in children(joint.head, "conj") if verb.i > joint.i]
    if not verbs or not is_tensed(verbs[0]) or joint.head.dep_ != "ROOT":
        return False
    subjects = children(verbs[0], *SUBJECTS, "expl")
    # A comma may close an aside that an earlier one opened.
    is_only = all(t.text != "," for t in joint.doc[joint.head.i : joint.i - 1])
    return is_only and bool(subjects) and subjects[0].left_edge.i == joint.i + 1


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
