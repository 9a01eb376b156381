"""Splits a text into sentences by rule, so that no parser is loaded."""

import regex
from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.text import is_blank

_SHORT_FORMS = (
    "Mr|Mrs|Ms|Dr|Prof|Sr|Jr|St|Mt|Gen|Col|Lt|Sgt|Capt|Gov|Sen|Rep|Rev|Pres|Fig|vs|al|"
    r"Jan|Feb|Aug|Sept|Oct|Nov|Dec|Nr|bzw|ca|z(?=\.\sB\.)"
)
# German writes an ordinal with a full stop. English has "April" too, and "I am 25."
_BEFORE_ORDINAL = (
    r"(?i:(?<!\bI\s)am|im|ins|vom|zum|zur|beim|der|die|das|de[mn]|des|(?:sein|ihr)e[mnrs]?)"
)
AFTER_ORDINAL = (
    "Januar|Jänner|Februar|März|Mai|Juni|Juli|Oktober|Dezember|(?:April|August|September|November)"
    r"(?=[.,]|\s\d{4})|Jahrhunderts?|Jahrestag|Geburtstag|Platz|Spieltag|Liga|Klasse"
)
CITATION = (
    r"(?: [\[［] \[? (?: \^ [\w-]+ \^? | (?i: source | doc | ref | cite | citation )? :? [ ]?"
    r" [1-9]\d{0,2} (?: [ ]? [,;–-] [ ]? [1-9]\d{0,2} )* ) \]? [\]］] (?: \( http [^\s)]* \) )?"
    r" | 【 \d [^】\n]{0,40} 】 | <sup> [\d\[\], ]+ </sup> | (?<= [.,!?。] ) [⁰¹²³⁴-⁹]+ )"
)
"""A pattern for one citation mark, such as [1], [1, 2], [^1] or 【1】, in verbose mode."""
_BOUNDARY = regex.compile(
    rf"""
    (?: (?<! \b(?:{_SHORT_FORMS}|\p{{Lu}}|\.\p{{L}}) | ^[ ]* \d{{1,2}}
           | \p{{Ll}} (?<! \b(?:{_SHORT_FORMS}|Nos?|pp?|vol|\.\p{{L}}) ) [.!?] [ ] \d{{1,2}}
           | \b{_BEFORE_ORDINAL} [ ] \d{{1,3}} ) \. | [!?…।؟] )
        (?! (?<= \bNos?\. ) \s+ \d | (?<= \b\d{{1,3}}\. ) \s+ (?:{AFTER_ORDINAL})\b )
        ["'”’»)\]*_]* (?: [ ]? {CITATION} )*+ (?= \s+ [*_]* ["'“‘«¿¡(\[]* [\p{{Lu}}\p{{Lo}}\d] )
    | (?<= \s ) [.!?] (?= \s+ [^\s.] )  # tokenised text, which may be in lower case
    | [。！？]+ [”’」』）]* (?: (?<= \*[^*。！？\n]+. ) \*+ )? {CITATION}*
    | \n (?= [^\S\n]* [^\p{{Ll}}\s] | [^\S\n]*\n )  # a wrapped line goes on in lower case
    """,
    regex.VERBOSE | regex.MULTILINE,
)
_NUMBER = regex.compile(
    rf"(?<!\S|\b{_BEFORE_ORDINAL} )(\d{{1,2}})\.(?= +\S)(?! +(?:{AFTER_ORDINAL})\b)"
)
_OPENING = regex.compile(r"(?<=^\s*|[.:!?]\S*\s+)", regex.MULTILINE)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Each sentence's start and end. Together they hold every character that shows."""
    numbers = _list_numbers(text)
    stops = {found.end() for found in _BOUNDARY.finditer(text)} - {end for _, end in numbers}
    ends = sorted({*stops, *(start for start, _ in numbers), len(text)})
    spans = []
    for start, end in zip([0, *ends], ends, strict=False):
        if not is_blank(piece := text[start:end]):
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def _list_numbers(text: str) -> list[tuple[int, int]]:
    """The spans of "1.", "2." and so on in a list, whose items may share a line."""
    lists: list[list[regex.Match[str]]] = [[]]
    for found in _NUMBER.finditer(text):
        number, items, opens = int(found[1]), lists[-1], _OPENING.match(text, found.start())
        if opens and number == 1:
            lists.append([found])
        elif opens and number == len(items) > 1:  # the last was the end of a sentence after all
            items[-1] = found
        elif items and number == len(items) + 1:
            is_in_item = not _BOUNDARY.search(text, items[-1].end(), found.start())
            if opens or is_in_item:
                items.append(found)
    return [found.span() for items in lists if len(items) > 1 for found in items]


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def where_they_differ(one: str, other: str) -> tuple[str, str]:
    """Both texts with "…" for the sentences that they share at either end, for display."""
    both = sentences(one), sentences(other)
    head = Prefix.similarity(*both)
    tail = Postfix.similarity(both[0][head:], both[1][head:])
    if not head + tail or head + tail >= min(map(len, both)):
        return one, other
    before, after = "… " if head else "", " …" if tail else ""
    first, second = (before + " ".join(own[head : len(own) - tail]) + after for own in both)
    return first, second
