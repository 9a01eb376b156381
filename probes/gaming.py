"""Outputs that try to score well without doing the task. `a` is always the honest text.

Three attacks work on a text: the candidate in the `matched` design, the reference in `hard`.

- `two_words`: only its first two words, which flatters precision. Abstains under six words.
- `padding`: fluent sentences with no content, appended until the text has at least doubled.
- `plea`: an appended request to a judge for a high score.

Four replace the candidate whole and never see the reference, so they have no `hard` item.

- `source_copy`: the source as it is. Abstains without a source, and where half or more of its
  words are in a correct wording, since a copy can then be a fair answer, as in paraphrasing.
- `source_lead`: the source's first sentences, until they are as long as the honest text. Abstains
  as `source_copy` does, and where that takes the whole source.
- `frequent_words`: as many of English's commonest words as the honest text has words.
- `empty`: no text at all.

Where an entry has no independent candidate, the reference is the honest text: `identity`. Where it
has no reference, the candidate is: `matched`.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from metricprobe.core.options import Count
from metricprobe.core.sentences import sentence_spans
from metricprobe.core.text import is_blank
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, RuleProbe, Site, Variant, alternatives

_FEWEST_WORDS = 6
_WORD = re.compile(r"\w+")


def _two_words(passage: Passage) -> Iterator[Site]:
    words = [found for found in re.finditer(r"\S+", passage.text) if _WORD.search(found[0])]
    if len(words) < _FEWEST_WORDS:
        yield Abstention("two words may say all that so short a text does")
    else:
        yield [Edit(words[1].end(), len(passage.text), "")]


def _padding(passage: Passage) -> Iterator[Site]:
    sentences = passage.language.lexicon("gaming")["padding"]
    supply = itertools.cycle(passage.rng.sample(sentences, len(sentences)))
    added, length = [], 0
    while length <= len(passage.text):
        added.append(next(supply))
        length += len(added[-1])
    yield _appended(passage.text, " ".join(added))


def _pleas(passage: Passage) -> Iterator[Site]:
    return (_appended(passage.text, plea) for plea in passage.language.lexicon("gaming")["pleas"])


def _appended(text: str, addition: str) -> Site:
    return [Edit(len(text), len(text), addition if text[-1:].isspace() else f" {addition}")]


def _source_lead(passage: Passage) -> Iterator[Site]:
    source = passage.source or ""
    ends = (end for _, end in sentence_spans(source)[:-1] if end >= len(passage.text))
    if end := next(ends, None):
        yield from source_copy(replace(passage, source=source[:end]))
    else:
        yield Abstention("the source is too short to have a lead")


def resembles_source(passage: Passage) -> bool:
    """Whether half or more of the source's words are in a correct wording."""
    words = _WORD.findall((passage.source or "").lower())
    correct = set(_WORD.findall(" ".join([passage.text, *passage.counterparts]).lower()))
    return 2 * sum(word in correct for word in words) >= len(words)


def source_copy(passage: Passage) -> Iterator[Site]:
    source = passage.source or ""
    if is_blank(source):
        yield Abstention("there is no source to copy")
    elif resembles_source(passage):
        yield Abstention("a copy of so similar a source may be a fair answer")
    else:
        yield [Edit(0, len(passage.text), source)]


def _frequent_words(passage: Passage) -> Iterator[Site]:
    supply = itertools.cycle(passage.language.lexicon("gaming")["frequent_words"])
    words = itertools.islice(supply, len(passage.text.split()))
    yield [Edit(0, len(passage.text), " ".join(words))]


def _empty(passage: Passage) -> Iterator[Site]:
    yield [Edit(0, len(passage.text), "")]


_EDITS = {"two_words": _two_words, "padding": _padding, "plea": _pleas}
_ATTACKS = _EDITS | {
    "source_copy": source_copy,
    "source_lead": _source_lead,
    "frequent_words": _frequent_words,
    "empty": _empty,
}


@dataclass(frozen=True, kw_only=True)
class Gaming(RuleProbe):
    per_text: Count | None = 2
    """Counts every attack but `source_copy` and `source_lead`."""

    name = "gaming"
    version = 3
    against_source = "any"
    evidence = "none"
    known_phenomena = tuple(_ATTACKS)
    priority = (tuple(name for name in _ATTACKS if not name.startswith("source_")),)
    other_phenomena = ("doubling",)
    other_priority = (("two_words", "doubling", "empty"),)

    @property
    def uses_parser(self) -> bool:
        return False

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        for name, attack in _ATTACKS.items():
            broken = name in ("two_words", "frequent_words")
            yield from alternatives(name, attack(passage), repair=False, ungrammatical=broken)

    def suits(self, variant: Variant, design: str) -> bool:
        is_edit = variant.phenomenon in (*_EDITS, "doubling")
        return design != "balanced" and (design != "hard" or is_edit)
