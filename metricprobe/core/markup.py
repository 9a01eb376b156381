"""The sentences of a text without its Markdown and citation marks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from metricprobe.core.sentences import AFTER_ORDINAL, CITATION, sentences
from metricprobe.core.types import Span


def markdown_parser() -> MarkdownIt:
    """Plain text is often indented, so indentation makes no block of code here."""
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "entity"])


_MARKDOWN = markdown_parser().disable("list")  # plain text may begin with a number
_CITATIONS = regex.compile(
    rf"(?<![ ]) [ ]* (?: \( {CITATION}+ \) | {CITATION} ) (?: ,? [ ]? {CITATION} )*", regex.VERBOSE
)
_CITATION = regex.compile(CITATION, regex.VERBOSE)
# Brackets that cite nothing: the index in a[1] or row_ids[2], and the value in "the range [1, 5]".
_INDEX_OR_VALUE = regex.compile(
    r"""
    (?<= (?<![\w'’]) [a-z] | \w_\w+ | \b[a-z]+[A-Z]\w* | \b(?:arr|args|argv|array|list) | \] ) \[\d
    | \[\d+\] [ ]? =
    | (?<= \b(?:is|are|was|of|to|interval|range|list|array|vector) | = ) [ ] \[\d+,
    """,
    regex.VERBOSE,
)
FOOTNOTE = regex.compile(r"^\[\^[\w-]+\]:.*", regex.MULTILINE)
PRODUCT = regex.compile(
    r"""
    (?: (`+) .+? \1 | (?<![\w)*]) \*+ [^\s*] [^*\n]* \*+ ) (*SKIP)(*FAIL)  # code, or true emphasis
    | (?<=[A-Za-z\d)]) \*+ (?=[A-Za-z\d(])
    """,
    regex.VERBOSE | regex.DOTALL,
)
BULLET = regex.compile(rf"^(?:[-*+•]|\d{{1,2}}\)|\d{{1,2}}\.(?!\s+(?:{AFTER_ORDINAL})\b))\s+")
LABEL = regex.compile(r"[^\s\d.!?]+(?: [^\s\d.!?]+){0,2}")


def plain_sentences(text: str, *, labels: bool = True) -> list[str]:
    """Without `labels`, headings such as "Key points", which state nothing, are left out too.

    A text that is nothing but markup stays as it is.
    """
    blocks = list(_blocks(text))
    stated = [own for own, is_label in blocks if labels or not is_label]
    found = [one for block in stated or [own for own, _ in blocks] for one in sentences(block)]
    return [BULLET.sub("", sentence) for sentence in found] or sentences(text)


def _blocks(text: str) -> Iterator[tuple[str, bool]]:
    """The text of each paragraph, heading and row of a table, and whether it is a label."""
    # Markdown would set the 3 of 2*3*4 in italics.
    escaped = PRODUCT.sub(lambda stars: r"\*" * len(stars[0]), FOOTNOTE.sub("", text))
    parts: list[str] = []
    for token in _MARKDOWN.parse(escaped):
        if token.type == "inline":
            parts.append(_inline_text(token.children or []))
        elif token.type == "fence":
            yield token.content, False
        elif token.type in ("paragraph_close", "heading_close", "tr_close"):
            block, parts = ", ".join(parts), []
            yield block, token.type == "heading_close" and bool(LABEL.fullmatch(block))


def _inline_text(tokens: Sequence[Token]) -> str:
    pieces, code = [], []
    for before, token in pairwise([Token("", "", 0), *tokens]):
        if token.type == "code_inline":
            # Code is set aside, since its brackets cite nothing. The parser leaves no NUL.
            code.append(token.content)
            pieces.append("\0")
        elif before.type == "link_open" and _CITATION.fullmatch(mark := f"[{token.content}]"):
            pieces.append(mark)
        else:
            pieces.append("\n" if token.type.endswith("break") else token.content)
    uncited = _CITATIONS.sub(lambda marks: "" if _cites(marks) else marks[0], "".join(pieces))
    return regex.sub("\0", lambda _: code.pop(0), uncited)


def citation_spans(text: str) -> list[Span]:
    """Each run of citation marks in a text without code, with the spaces before it."""
    return [marks.span() for marks in _CITATIONS.finditer(text) if _cites(marks)]


def _cites(marks: regex.Match[str]) -> bool:
    return not _INDEX_OR_VALUE.match(marks.string, marks.start())
