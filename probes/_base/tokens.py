"""Questions about a parse that are the same in any language."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc as Doc
    from spacy.tokens import Span as Span
    from spacy.tokens import Token as Token
else:
    # spaCy is slow to import and loads torch, so the rules take its types from here.
    Doc = Span = Token = object


def word_at(token: Token, offset: int) -> str:
    """The word so many places from a token, in lower case; "" beyond the text."""
    position = token.i + offset
    return token.doc[position].lower_ if 0 <= position < len(token.doc) else ""


def following(span: Span) -> Token | None:
    return span.doc[span.end] if span.end < len(span.doc) else None


def is_attached(token: Token) -> bool:
    """Whether no space comes before a token: a clitic, or part of a hyphenated word."""
    return token.i > 0 and not token.nbor(-1).whitespace_


def vocabulary(tokens: Iterable[Token]) -> set[str]:
    """Words and their lemmas, in lower case."""
    return {form for token in tokens for form in (token.lower_, token.lemma_.lower())}


def is_glued(span: Span, joiners: Container[str] = "-–/‑‐_@#&") -> bool:
    """Whether a hyphen, slash or the like joins the span to more: "high-speed", "Covid-19"."""
    left = is_attached(span[0]) and word_at(span[0], -1) in joiners
    after = following(span)
    return left or (after is not None and is_attached(after) and after.text in joiners)


def alone(token: Token) -> Span:
    return token.doc[token.i : token.i + 1]


def is_question(sentence: Span) -> bool:
    return any(token.text == "?" for token in sentence)


def quoted_positions(doc: Doc) -> set[int]:
    """The tokens inside double quotation marks. A text may begin in the middle of a quotation."""
    marks = [token for token in doc if token.text in ('"', "“", "”")]
    inside = bool(marks) and is_attached(marks[0]) and bool(marks[0].whitespace_)
    positions = set()
    for token in doc:
        if token.text in ('"', "“", "”"):
            inside = not inside
        elif inside:
            positions.add(token.i)
    return positions
