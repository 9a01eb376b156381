"""What the rules of omission share."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import closes, cut
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    children,
)
from metricprobe.probes.lang.en.word_classes import PEOPLE, THINGS, is_a
from metricprobe.probes.lang.en.words import (
    REPORTING_VERBS,
)

Cuts = Iterator[tuple[Span, list[Edit]]]
"""What is lost, and the edits that remove it."""
CONCRETE = (*PEOPLE, *THINGS, "animal")


def without(span: Span) -> tuple[Span, list[Edit]]:
    """Words that another word follows, with the space after them."""
    return span, [Edit(span.start_char, span.doc[span.end].idx, "")]


def cut_at_an_edge(span: Span) -> list[Edit] | None:
    """Delete what opens or closes a sentence, unless the rest would start badly."""
    if closes(span):
        # "The announcement was made." and "A leader said." are hardly sentences.
        before = span[0].nbor(-1)
        stranded = before.tag_ == "VBN" or before.lemma_ in REPORTING_VERBS
        return None if stranded or children(before, "auxpass") else [cut(span, with_comma=True)]
    rest = span.doc[span.end + 1]
    subject = children(rest.sent.root, *SUBJECTS, "expl")[0]
    if rest != subject.left_edge or not rest.text.isalpha():
        return None
    return [Edit(span.start_char, rest.idx + 1, rest.text[0].upper())]


def is_describable(noun: Token) -> bool:
    is_a_kind = noun.lemma_ in lexicon("omission")["kinds"]
    return is_a_kind or is_a(noun, *CONCRETE, "organisation")


def is_new(noun: Token) -> bool:
    """Of "a ..." or a bare plural, a reader knows nothing but what the phrase says."""
    return all(word.lower_ in ("a", "an", "some") for word in children(noun, "det", "poss"))
