"""Rewordings that a language lists as data, and that need no parse.

The lexicon `harmless_patterns` has groups under each phenomenon. A group lists `pairs` of phrases
(`old > new`, or `old = new` for both ways), or has a regular expression to `find` and a template to
`put` in its place. It may ask that the phrase stands `after`, `not_after`, `before` or `not_before`
a regular expression. In these, `<name>` is one of the lexicon's `classes`.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from metricprobe.probes._base.language import Language
from metricprobe.probes.editing import Edit

_CONTEXT = 120
_WORD_START, _WORD_END = r"(?<![\w'’/@#&.$£€-])(?<!\d,)", r"(?![\w'’/@&-]|[.,]\w)"
_WORD = re.compile(rf"{_WORD_START}\w+")
_ENDS_WORD = re.compile(_WORD_END)
_SENTENCE_START = re.compile(r"(?:^|[.!?][\"”’)]*\s+|(?<!\S)[\"“])$")
_EDGE = r"(?:(?<!\w)|(?!\w))"


class _Group(NamedTuple):
    phenomenon: str
    conditions: Mapping[str, re.Pattern[str]]

    def allows(self, text: str, start: int, end: int) -> bool:
        for name, pattern in self.conditions.items():
            if name.endswith("after"):
                found = pattern.search(text, max(0, start - _CONTEXT), start)
            else:
                found = pattern.match(text, end, end + _CONTEXT)
            if bool(found) == name.startswith("not_"):
                return False
        return True


class _Rules(NamedTuple):
    phrases: dict[str, list[tuple[str, str, _Group]]]
    """By their first word, in lower case."""
    templates: list[tuple[re.Pattern[str], str, _Group]]


def listed_rewordings(text: str, language: Language) -> Iterator[tuple[str, Edit]]:
    """Each edit that the language's patterns allow, with its phenomenon."""
    rules, plain = _rules(language), text.replace("’", "'")
    apostrophe = "’" if re.search("[’“]", text) else "'"
    for word in _WORD.finditer(text):
        start = word.start()
        for old, new, group in rules.phrases.get(word[0].lower(), ()):
            end = start + len(old)
            cased = _cased_like(plain, start, old, new)
            if (
                cased
                and _ENDS_WORD.match(text, end)
                and group.allows(text, start, end)
                and (group.phenomenon != "synonym" or not _is_nearby(new, text, start))
            ):
                yield group.phenomenon, Edit(start, end, cased.replace("'", apostrophe))
    for pattern, template, group in rules.templates:
        for found in pattern.finditer(text):
            if group.allows(text, *found.span()):
                yield group.phenomenon, Edit(*found.span(), found.expand(template))


def _cased_like(text: str, start: int, old: str, new: str) -> str | None:
    """`new`, if `old` is at this place. A capital inside a sentence marks a name, which stays."""
    if text.startswith(old, start):
        return new
    opens = _SENTENCE_START.search(text, max(0, start - _CONTEXT), start)
    if opens and text.startswith(old[0].upper() + old[1:], start):
        return new[0].upper() + new[1:]
    return None


def _is_nearby(phrase: str, text: str, position: int) -> bool:
    """A text that has both synonyms may tell them apart."""
    nearby = text[max(0, position - _CONTEXT) : position + _CONTEXT].lower()
    return re.search(rf"\b{re.escape(phrase)}\b", nearby) is not None


@functools.cache
def _rules(language: Language) -> _Rules:
    lexicon = dict(language.lexicon("harmless_patterns"))
    classes = lexicon.pop("classes")
    rules = _Rules(defaultdict(list), [])
    for phenomenon, groups in lexicon.items():
        for listed in groups:
            group = _Group(phenomenon, dict(_conditions(listed, classes)))
            if "find" in listed:
                pattern = _WORD_START + _expanded(listed["find"], classes) + _WORD_END
                rules.templates.append((re.compile(pattern), listed["put"], group))
            for old, new in _pairs(listed.get("pairs", "")):
                rules.phrases[re.split(r"\W", old)[0].lower()].append((old, new, group))
    return rules


def _pairs(listed: str) -> Iterator[tuple[str, str]]:
    for pair in filter(None, listed.split(", ")):
        old, sign, new = re.split(" ([>=]) ", pair)
        yield old, new
        if sign == "=":
            yield new, old


def _conditions(
    listed: Mapping[str, str], classes: Mapping[str, str]
) -> Iterator[tuple[str, re.Pattern[str]]]:
    for name in ("after", "not_after", "before", "not_before"):
        if name in listed:
            form = rf"{_EDGE}(?:%s) ?$" if name.endswith("after") else rf" ?(?:%s){_EDGE}"
            yield name, re.compile(form % _expanded(listed[name], classes), re.IGNORECASE)


def _expanded(pattern: str, classes: Mapping[str, str]) -> str:
    unfolded = pattern.replace("| ", "|")  # YAML joins lines with a space
    return re.sub(r"<(\w+)>", lambda name: f"(?:{_expanded(classes[name[1]], classes)})", unfolded)
