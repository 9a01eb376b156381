"""A language's grammar as the shared rules read it: classes of strings, and roles of words.

A **pattern** is a regular expression in which `<name>` stands for one of the `classes`.

A **description** says what a word or phrase must be. All its terms, parted by spaces, must hold.
A term is `a|b` (either), `a+b` (both, of one word) or `!a` (not), over these features: a part of
speech (`NOUN`), a tag, a dependency label, a UD feature (`Case=Dat`), `lemma=sein`, `ent=PER`,
`whole` (the phrase is all that depends on its head), and `<name>` for one of the `roles`. With
`head.`, `child.`, `prev.` or `next.` in front, a feature is that of a word nearby.
"""

import functools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

import regex

from metricprobe.probes._base.tokens import Span, Token, alone

Pattern = regex.Pattern[str]
Match = regex.Match[str]
# Not inside a word. Between two Han characters only the parse can tell.
_EDGE = r"(?:(?<![^\W\p{Han}])|(?![^\W\p{Han}]))"
_FORMS = {
    "find": f"{_EDGE}(?:%s){_EDGE}",
    "within": f"(?i){_EDGE}(?:%s){_EDGE}",
    "after": f"(?i)(?<={_EDGE}(?:%s) *)",
    "before": f"(?i) *(?:%s){_EDGE}",
}


@dataclass(frozen=True, eq=False)
class Grammar:
    classes: Mapping[str, str | list[str]]
    """Each is a pattern, or a list of words."""
    roles: Mapping[str, str]
    valency: Callable[[Token], str | None] = lambda _: None
    """What follows a verb, such as "transitive"."""
    collocate: Callable[[Token], str | None] = lambda _: None
    """The lemma that a word goes with, such as an adjective's noun."""

    def pattern(self, source: str, form: str = "find") -> Pattern:
        return _compiled(self, source, form)

    def fits(self, phrase: Span, description: str) -> bool:
        return all(
            any(self._has(phrase, one) for one in term.lstrip("!").split("|")) != (term[0] == "!")
            for term in description.replace("| ", "|").split()
        )

    def _has(self, phrase: Span, features: str) -> bool:
        step, dot, rest = features.partition(".")
        if dot and "+" not in step:
            return any(self._has(alone(word), rest) for word in _neighbours(phrase, step))
        first, _, others = features.partition("+")
        if first.startswith("<"):
            holds = self.fits(phrase, self.roles[first[1:-1]])
        else:
            holds = _is_whole(phrase) if first == "whole" else first in _features(phrase.root)
        return holds and (not others or self._has(phrase, others))


@functools.cache
def _compiled(grammar: Grammar, source: str, form: str) -> Pattern:
    return regex.compile(_FORMS[form] % _expanded(source, grammar.classes))


def _expanded(source: str | list[str], classes: Mapping[str, str | list[str]]) -> str:
    # YAML joins the lines of a long pattern with a space.
    whole = source.replace("| ", "|") if isinstance(source, str) else "|".join(source)
    return regex.sub(r"<(\w+)>", lambda name: f"(?:{_expanded(classes[name[1]], classes)})", whole)


def _features(word: Token) -> set[str]:
    named = (f"lemma={word.lemma_ or word.text}", f"ent={word.ent_type_}")
    return {word.pos_, word.tag_, word.dep_, *named, *word.morph}


def _neighbours(phrase: Span, step: str) -> Iterable[Token]:
    doc, root = phrase.doc, phrase.root
    if step == "child":
        return root.children
    if step == "head":
        return [] if root.head == root else [root.head]
    place = {"prev": phrase.start - 1, "next": phrase.end}[step]
    return [doc[place]] if 0 <= place < len(doc) else []


def _is_whole(phrase: Span) -> bool:
    inside, below = (
        {word.i for word in words if not (word.is_punct or word.is_space)}
        for words in (phrase, phrase.root.subtree)
    )
    return inside == below
