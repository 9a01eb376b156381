"""Splits a text into sentences by rule, so that no parser is loaded."""

import regex
from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.text import is_blank

_SHORT_FORMS = (
    "Mr|Mrs|Ms|Dr|Prof|Sr|Jr|St|Mt|Gen|Col|Lt|Sgt|Capt|Gov|Sen|Rep|Rev|Pres|Fig|vs|al|"
    "Jan|Feb|Aug|Sept|Oct|Nov|Dec"
)
_BOUNDARY = regex.compile(
    rf"""
    (?: (?<! \b(?:{_SHORT_FORMS}|\p{{Lu}}|\.\p{{L}}) | ^\d{{1,2}} ) \. | [!?…।؟] )
        (?! (?<= \bNos?\. ) \s+ \d )
        ["'”’»)\]]* (?= \s+ ["'“‘«¿¡(\[]* [\p{{Lu}}\p{{Lo}}\d] )
    | (?<= \s ) [.!?] (?= \s+ [^\s.] )  # tokenised text, which may be in lower case
    | [。！？]+ [”’」』）]*
    | \n (?= [^\S\n]* [^\p{{Ll}}\s] | [^\S\n]*\n )  # a wrapped line goes on in lower case
    """,
    regex.VERBOSE | regex.MULTILINE,
)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Each sentence's start and end. Together they hold every character that shows."""
    ends = [*(found.end() for found in _BOUNDARY.finditer(text)), len(text)]
    spans = []
    for start, end in zip([0, *ends], ends, strict=False):
        if not is_blank(piece := text[start:end]):
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def where_they_differ(one: str, other: str) -> tuple[str, str]:
    """Both texts with "…" for the sentences that they share at either end, for display."""
    both = sentences(one), sentences(other)
    head = Prefix.similarity(*both)
    tail = Postfix.similarity(both[0][head:], both[1][head:])
    if not head + tail or head + tail >= min(map(len, both)):
        return one, other
    first, second = (
        " ".join(["…"] * bool(head) + own[head : len(own) - tail] + ["…"] * bool(tail))
        for own in both
    )
    return first, second
