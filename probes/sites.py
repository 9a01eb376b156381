"""Probes that list the places where a rule could edit a text, and edit one for each phenomenon."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from metricprobe.core.types import Expectation
from metricprobe.probes._base.parser import ParsingProbe, parse
from metricprobe.probes._base.resources import lexicon
from metricprobe.probes._english.grammar import opens_sentence
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Variant

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

Site = Sequence[Edit] | Abstention
"""The edits for one place in a text, or why that place is unsafe."""
Rule = Callable[["Doc", Passage], Iterable[Site]]
_LONGEST_EXPRESSION = 4


@dataclass(frozen=True, kw_only=True)
class SiteProbe(ParsingProbe):
    rules: ClassVar[Mapping[str, Rule]]
    """A rule for each phenomenon."""
    expect: ClassVar[Expectation] = "prefer_a"

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        doc = self.doc(passage)
        for phenomenon, rule in self.rules.items():
            # Drawn before the filter, so that leaving a phenomenon out changes no other's items.
            sites = list(rule(doc, passage))
            safe = [site for site in sites if not isinstance(site, Abstention)]
            chosen = passage.rng.choice(safe) if safe else None
            if self.phenomena is not None and phenomenon not in self.phenomena:
                continue
            if chosen:
                yield Variant(phenomenon, chosen, self.expect)
            else:
                yield from dict.fromkeys(site for site in sites if isinstance(site, Abstention))


def word_at(token: Token, offset: int) -> str:
    """The word so many places from a token, in lower case; "" beyond the text."""
    position = token.i + offset
    return token.doc[position].lower_ if 0 <= position < len(token.doc) else ""


def vocabulary(tokens: Iterable[Token]) -> set[str]:
    """Words and their lemmas, in lower case."""
    return {form for token in tokens for form in (token.lower_, token.lemma_.lower())}


def counterpart_vocabularies(passage: Passage) -> list[set[str]]:
    return [vocabulary(doc) for doc in parse(passage.counterparts)]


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


def may_be_name(token: Token) -> bool:
    """Whether a word has a capital that its place in the sentence does not explain."""
    if token.text == token.lower_:
        return False
    if token.pos_ == "PROPN" or not token.is_title or not opens_sentence(token):
        return True
    return any(following.is_title for following in token.doc[token.i + 1 : token.i + 2])


def in_fixed_expression(token: Token, lexicon_name: str) -> bool:
    """Whether a word is inside one of the expressions that a lexicon lists as `fixed`."""
    for start in range(max(0, token.i - _LONGEST_EXPRESSION), token.i + 1):
        forms = [vocabulary([t]) for t in token.doc[start : start + _LONGEST_EXPRESSION + 1]]
        for first in forms[0]:
            for words in _expressions(lexicon_name).get(first, ()):
                fits = all(word in form for word, form in zip(words, forms, strict=False))
                if fits and token.i - start < len(words) <= len(forms):
                    return True
    return False


def is_question(sentence: Span) -> bool:
    return any(token.text == "?" for token in sentence)


def is_negated(sentence: Span) -> bool:
    denials = ("no", "never", "nobody", "nothing", "none", "neither", "nor", "without")
    return any(token.dep_ == "neg" or token.lower_ in denials for token in sentence)


@functools.cache
def _expressions(lexicon_name: str) -> dict[str, list[list[str]]]:
    by_first_word: dict[str, list[list[str]]] = {}
    for expression in lexicon(lexicon_name)["fixed"]:
        words = expression.lower().split()
        by_first_word.setdefault(words[0], []).append(words)
    return by_first_word
