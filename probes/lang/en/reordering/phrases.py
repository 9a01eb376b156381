"""The phrases that can move, and the edits that exchange two of them."""

from typing import cast

from metricprobe.probes._base.tokens import Span, Token, following, is_attached
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.grammar import (
    Case,
    agreement_edits,
    agreement_of,
    children,
    finite_verbs,
    mid_sentence_text,
    pronoun_form,
)
from metricprobe.probes.lang.en.words import mentions

COMPLEX = Abstention("a phrase is too complex to move")
SYMMETRIC = Abstention("the swap might keep the meaning")
MUTE = Abstention("a thing might become the subject of a verb of speech")
_LONGEST_PHRASE = 8


def words(name: str) -> list[str]:
    return cast(list[str], lexicon("reordering")[name])


def simple_phrase(head: Token) -> Span | None:
    """A noun with what comes before it and its "of" phrase; other prepositions stay behind."""
    last = head
    while True:
        if last.pos_ not in ("NOUN", "PROPN", "PRON", "NUM"):
            return None
        if any(child.dep_ != "prep" for child in last.rights):
            return None
        of = [child for child in last.rights if child.lower_ == "of" and child.i == last.i + 1]
        if not of:
            break
        if not (owners := children(of[0], "pobj")) or owners[0].i < last.i:
            return None
        last = owners[0]
    phrase = head.doc[head.left_edge.i : last.i + 1]
    odd = any(token.is_space or (token.is_punct and token.text not in "-%") for token in phrase)
    odd |= any(token.text == "-" and token.whitespace_ for token in phrase)
    bound = mentions(phrase, words("immovable")) or any(t.pos_ == "CCONJ" for t in phrase)
    # A title that opens a sentence ("Defender Novak") may or may not keep its capital.
    titled = len(phrase) > 1 and phrase[0].pos_ == "PROPN" and not phrase[0].ent_type_
    if odd or bound or titled or len(phrase) > _LONGEST_PHRASE or not stands_alone(phrase):
        return None
    return phrase


def stands_alone(span: Span) -> bool:
    """Whether a span is whole words, and not the start of a longer name or compound."""
    if is_attached(span[0]) and span[0].nbor(-1).text not in '"“(':
        return False
    after = following(span)
    if after is None:
        return True
    if is_attached(after):
        return after.text in '.,;:!?"”)'
    return after.pos_ not in ("NOUN", "PROPN", "NUM") and after.text not in ("(", "of", "&")


def strands_a_pronoun(first: Span, second: Span) -> bool:
    """Whether a pronoun that stays would still point at the old place of one that moves."""
    moved = [*first, *second]
    persons = {pronoun_form(token.text, "subject") for token in moved} - {None}
    if any(token.tag_ == "PRP$" and token.lower_ not in ("my", "your", "our") for token in second):
        return True  # "The king forgave his son": "his" would come before the king
    later = first.doc[first.start : first[0].sent.end]
    return any(pronoun_form(t.text, "subject") in persons for t in later if t not in moved)


def swap(first: Span, second: Span) -> list[Edit]:
    return [
        put_cased(first, mid_sentence_text(second)),
        put_cased(second, mid_sentence_text(first)),
    ]


def swap_with_subject(subject: Token, other: Token) -> Site:
    """Exchange a subject and a later phrase of its clause, mending case and agreement."""
    first, second = simple_phrase(subject), simple_phrase(other)
    if not first or not second or first.end <= subject.right_edge.i or first.end > second.start:
        return COMPLEX
    stranded = second.end <= other.right_edge.i
    after = following(second)
    if (stranded and (subject.pos_ != "NOUN" or agreement_of(subject) != agreement_of(other))) or (
        after and after.tag_ in ("WP", "WDT", "CC")
    ):
        return COMPLEX
    if subject.tag_ == "PRP" and (len(second) > 2 or mentions(subject.head.subtree, ("who",))):
        return COMPLEX
    if mentions(subject.head.subtree, words("bound_to_subject")) or strands_a_pronoun(
        first, second
    ):
        return Abstention("another word is bound to the subject")
    if in_case(first, "subject").lower() == in_case(second, "subject").lower():
        return SYMMETRIC
    agreement = agreement_of(other)
    if agreement is None or not finite_verbs(subject):
        return Abstention("the new subject's number is unclear")
    repairs = agreement_edits(subject, agreement)
    if repairs is None or any(
        second.start_char <= edit.start < second.end_char for edit in repairs
    ):
        return Abstention("the verb cannot be made to agree")
    moves = [
        put_cased(first, in_case(second, "subject")),
        put_cased(second, in_case(first, "object")),
    ]
    return [*moves, *repairs]


def in_case(phrase: Span, case: Case) -> str:
    pronoun = pronoun_form(phrase.text, case) if phrase[0].tag_ == "PRP" else None
    return pronoun or mid_sentence_text(phrase)
