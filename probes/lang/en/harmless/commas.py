"""Commas that a writer may put in, leave out, or exchange for another mark."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en.clauses import is_plain_statement, is_tensed
from metricprobe.probes.lang.en.grammar import FINITE_TAGS, SUBJECTS, children, noun_phrase
from metricprobe.probes.lang.en.harmless.spans import has_scope, statements_of, tokens_of
from metricprobe.probes.lang.en.words import TIMES

_LONGEST_OPENER = 4
_OPENERS = ("prep", "npadvmod", "advmod")
_OPENING_ADVERBS = ("today", "yesterday", "recently", "sometimes", "eventually", "later", "finally")


def commas(doc: Doc, passage: Passage) -> Iterator[Site]:
    """Between two main clauses, before the end of a list, and after a short opening phrase."""
    for token in tokens_of(doc):
        if (
            token.dep_ == "cc"
            and token.text in ("and", "but", "or")
            and token.i > 1
            and (_joins_clauses(token) or _ends_list(token))
        ):
            yield _toggled_before(token)
            yield from _stronger_stop(token)
        elif token.dep_ in ("appos", "relcl"):
            yield from _in_brackets(token)
    for sentence in statements_of(doc):
        start = children(sentence.root, *SUBJECTS)[0].left_edge
        for phrase in filter(None, map(noun_phrase, children(sentence.root, *_OPENERS))):
            opens = phrase.start == sentence.start and phrase.end <= start.i
            if opens and not start.is_punct and _is_optional_after(phrase, start):
                yield _toggled_before(start)


def _is_optional_after(opener: Span, subject: Token) -> bool:
    """A comma can follow any opening phrase, and can go where the phrase is short and clear."""
    gap = opener.doc[opener.end : subject.i].text
    if gap == "":
        is_phrase = opener.root.dep_ == "prep" or opener.root.ent_type_ == "DATE"
        return opener.text.lower() in _OPENING_ADVERBS or (is_phrase and len(opener) > 1)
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
    # In "knives, bows and arrows, and spears", the list goes on.
    goes_on = any(children(later, "cc") for later in children(member, "conj"))
    # In "After the vote, Ann and Tom left", the comma is no part of a list.
    first = min([member, *member.conjuncts])
    opens = first.dep_ == "pobj" and first.head.left_edge.is_sent_start
    last = max(member.conjuncts, default=member)
    # Nor is it in "To boost trade, Peru and Chile are talking".
    after = joint.doc[last.i + 1 : last.i + 2]
    opens = opens or (first.dep_ not in SUBJECTS and any(t.tag_ in FINITE_TAGS for t in after))
    is_list = word_at(member.left_edge, -1) == "," and not opens
    return is_third and is_last and is_list and not goes_on


def _stronger_stop(joint: Token) -> Iterator[Site]:
    """Two main clauses become two sentences, or stand on either side of a semicolon."""
    sentence, before = joint.sent, joint.nbor(-1)
    subjects = (s for verb in children(joint.head, "conj") for s in children(verb, *SUBJECTS))
    # The parser takes the time in "and this summer moved" for a subject.
    has_subject = any(subject.ent_type_ not in TIMES for subject in subjects)
    if not has_subject or not _joins_clauses(joint) or not is_plain_statement(sentence):
        return
    # A report, a condition or an opening phrase may cover both clauses.
    subject = children(sentence.root, *SUBJECTS, "expl")[0]
    is_covered = subject.left_edge != sentence[0] or children(sentence.root, "ccomp")
    if is_covered or before.text != "," or has_scope(sentence.doc[sentence.start : joint.i]):
        return
    if joint.text == "but":
        yield [Edit(before.idx, joint.idx + len(joint), ". But")]
        yield [Edit(before.idx, joint.idx + len(joint), "; however,")]
    elif joint.text == "and" and len(joint.head.conjuncts) == 1:
        yield [Edit(before.idx, joint.idx + len(joint), ";")]


def _in_brackets(head: Token) -> Iterator[Site]:
    """ "Hale, a nurse, said" gives "Hale (a nurse) said"."""
    aside, noun = noun_phrase(head), head.head
    if not aside or noun.dep_ not in SUBJECTS or aside.start != noun.i + 2:
        return
    if (word_at(aside[0], -1), word_at(aside[-1], 1)) != (",", ",") or word_at(aside[-1], 2) == "":
        return
    is_aside = aside[0].text in ("a", "an", "the", "who", "which") or aside.text.isdigit()
    is_plain = not any(token.is_punct and token.text != "-" for token in aside)
    if is_aside and is_plain and aside[-1].nbor(2).tag_ in FINITE_TAGS:
        opening, closing = aside[0].nbor(-1).idx, aside[-1].nbor().idx
        yield [Edit(opening, aside.start_char, " ("), Edit(aside.end_char, closing + 1, ")")]


def _toggled_before(token: Token) -> list[Edit]:
    before = token.nbor(-1)
    if before.text == ",":
        return [Edit(before.idx, before.idx + 1, "")] if before.whitespace_ else []
    end = before.idx + len(before)
    return [Edit(end, end, ",")] if before.text.isalnum() else []
