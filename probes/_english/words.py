"""Whether a word is free to change: no name, in no fixed expression, under no negation."""

import functools

from metricprobe.probes._base.tokens import Span, Token, vocabulary
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.grammar import opens_sentence

_LONGEST_EXPRESSION = 4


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
