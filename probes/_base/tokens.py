"""Questions about a parse that are the same in any language."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

    from metricprobe.probes.rules import Passage


def word_at(token: Token, offset: int) -> str:
    """The word so many places from a token, in lower case; "" beyond the text."""
    position = token.i + offset
    return token.doc[position].lower_ if 0 <= position < len(token.doc) else ""


def vocabulary(tokens: Iterable[Token]) -> set[str]:
    """Words and their lemmas, in lower case."""
    return {form for token in tokens for form in (token.lower_, token.lemma_.lower())}


def counterpart_vocabularies(passage: Passage) -> list[set[str]]:
    return [vocabulary(doc) for doc in passage.language.parser(passage.counterparts)]


def all_vocabulary(doc: Doc, passage: Passage) -> set[str]:
    """The words of every correct wording."""
    return vocabulary(doc).union(*counterpart_vocabularies(passage))


def is_glued(span: Span) -> bool:
    """Whether a hyphen, slash or the like joins the span to more: "high-speed", "Covid-19"."""
    doc, joiners = span.doc, "-–/‑‐_@#&"
    before = doc[span.start - 1] if span.start else None
    after = doc[span.end] if span.end < len(doc) and not span[-1].whitespace_ else None
    left = before is not None and not before.whitespace_ and before.text in joiners
    return left or (after is not None and after.text in joiners)


def alone(token: Token) -> Span:
    return token.doc[token.i : token.i + 1]


def is_question(sentence: Span) -> bool:
    return any(token.text == "?" for token in sentence)
