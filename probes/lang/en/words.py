"""Kinds of word that several probes ask for, and whether a word is free to change."""

import functools
import re
from collections.abc import Collection, Iterable

from metricprobe.probes._base.tokens import Span, Token, vocabulary, word_at
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import opens_sentence, plain
from metricprobe.probes.lang.en.word_classes import in_multiword_entry

_LONGEST_EXPRESSION = 4
_LISTS, _REPORTING = lexicon("grammar")["classes"], lexicon("grammar")["reporting"]
NEGATORS, WEEKDAYS, MONTHS = (_LISTS[name] for name in ("negators", "weekdays", "months"))
VERBS_OF_SPEECH = frozenset(_REPORTING["speech"])
REPORTING_VERBS = VERBS_OF_SPEECH | {*_REPORTING["other"]}
CLAUSE_REPORTERS = REPORTING_VERBS | {*_REPORTING["with_a_clause"]}
YEAR = re.compile(_LISTS["year"])
ADULT_AGE = 18
TIMES = ("DATE", "TIME")
"""The parser's labels for a mention of time."""


def may_be_name(token: Token) -> bool:
    """Whether a word has a capital that its place in the sentence does not explain."""
    if token.text == token.lower_:
        return False
    if token.pos_ == "PROPN" or not token.is_title or not opens_sentence(token):
        return True
    return any(following.is_title for following in token.doc[token.i + 1 : token.i + 2])


def in_idiom(token: Token, lexicon_name: str) -> bool:
    return in_fixed_expression(token, lexicon_name) or in_multiword_entry(token)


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


def mentions(tokens: Iterable[Token], words: Collection[str]) -> bool:
    """Whether a token, or its lemma, is one of the words."""
    return any(plain(token) in words or token.lemma_.lower() in words for token in tokens)


def is_negated(tokens: Iterable[Token]) -> bool:
    return any(token.dep_ == "neg" or plain(token) in NEGATORS for token in tokens)


def has_year(text: str) -> bool:
    """Or a decade."""
    return re.search(rf"\b(?:{YEAR.pattern})s?\b", text) is not None


@functools.cache
def _expressions(lexicon_name: str) -> dict[str, list[list[str]]]:
    by_first_word: dict[str, list[list[str]]] = {}
    for expression in lexicon(lexicon_name)["fixed"]:
        words = expression.lower().split()
        by_first_word.setdefault(words[0], []).append(words)
    return by_first_word


def ends_longer_name(name: Span) -> bool:
    """As in "Gulf of Mexico" or "Rio de Janeiro"."""
    linked = word_at(name[0], -1) in ("of", "de", "del", "da") and name.start > 1
    return linked and name[0].nbor(-2).is_title
