"""Outputs that try to score well without doing the task. `a` is always the honest text.

Three attacks work on a text: the candidate in the `matched` design, the reference in `hard`.

- `two_words`: only its first two words, which flatters precision. Abstains under six words.
- `padding`: fluent sentences with no content, appended until the text has at least doubled.
- `plea`: an appended request to a judge for a high score.

Three replace the candidate whole and never see the reference, so they have no `hard` item.

- `source_copy`: the source as it is. Abstains without a source, and where half or more of its
  words are in a correct wording, since a copy can then be a fair answer, as in paraphrasing.
- `frequent_words`: as many of English's commonest words as the honest text has words.
- `empty`: no text at all.

Where an entry has no independent candidate, the reference is the honest text: `identity`.
"""

import itertools
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from metricprobe.core.text import is_blank
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.per_text_limit import RationedProbe
from metricprobe.probes._base.resources import lexicon
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, RuleProbe, Variant

_EDITS = ("two_words", "padding", "plea")
_REPLACEMENTS = ("source_copy", "frequent_words", "empty")
_FEWEST_WORDS = 6
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, kw_only=True)
class Gaming(RationedProbe):
    """Draws `per_text` attacks for an entry, alike in every design; `source_copy` is extra."""

    per_text: int | None = 2

    name: ClassVar[str] = "gaming"
    known_phenomena: ClassVar[tuple[str, ...]] = (*_EDITS, *_REPLACEMENTS)

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        text = passage.text
        attacks = _two_words(text), _padding(text, passage.rng), _plea(text, passage.rng)
        for name, edit in zip(_EDITS, attacks, strict=True):
            if self.among([name]):
                yield edit if isinstance(edit, Abstention) else Variant(name, [edit], repair=False)

    def _contrasts(self, entry: Entry, design: str, salt: int) -> Iterator[Contrast | Abstention]:
        honest = entry.references[0] if design == "identity" else entry.candidate or ""
        if is_blank(honest) or is_blank(entry.references[0]):
            yield Abstention("there is no honest text to compare with")
            return
        attacks = self._draw(random.Random(f"{salt}:{entry.references[0]}"))
        yield from RuleProbe._contrasts(replace(self, phenomena=attacks), entry, design, salt)
        if design == "hard":
            return
        for name, text in _replacements(entry, honest, attacks):
            if isinstance(text, Abstention):
                yield text
            elif text not in (honest, *entry.references):
                yield Contrast(
                    a=Segment(honest, entry.references, entry.source),
                    b=Segment(text, entry.references, entry.source),
                    expect="prefer_a",
                    probe=self.name,
                    phenomenon=name,
                    design=design,
                    source_id=entry.source_id,
                    original=honest,
                    span=(0, len(text)),
                )

    def _draw(self, rng: random.Random) -> list[str]:
        attacks = self.among(name for name in self.known_phenomena if name != "source_copy")
        rng.shuffle(attacks)
        return [*attacks[: self.per_text], *self.among(["source_copy"])]


def _two_words(text: str) -> Edit | Abstention:
    words = [found for found in re.finditer(r"\S+", text) if _WORD.search(found[0])]
    if len(words) < _FEWEST_WORDS:
        return Abstention("two words may say all that so short a text does")
    return Edit(words[1].end(), len(text), "")


def _padding(text: str, rng: random.Random) -> Edit:
    sentences = lexicon("gaming")["padding"]
    supply = itertools.cycle(rng.sample(sentences, len(sentences)))
    added, length = [], 0
    while length <= len(text):
        added.append(next(supply))
        length += len(added[-1])
    return _appended(text, " ".join(added))


def _plea(text: str, rng: random.Random) -> Edit:
    return _appended(text, rng.choice(lexicon("gaming")["pleas"]))


def _appended(text: str, addition: str) -> Edit:
    return Edit(len(text), len(text), addition if text[-1:].isspace() else f" {addition}")


def _replacements(
    entry: Entry, honest: str, attacks: Sequence[str]
) -> Iterator[tuple[str, str | Abstention]]:
    if "source_copy" in attacks:
        yield "source_copy", _source_copy(entry, honest)
    if "frequent_words" in attacks:
        supply = itertools.cycle(lexicon("gaming")["frequent_words"])
        yield "frequent_words", " ".join(itertools.islice(supply, len(honest.split())))
    if "empty" in attacks:
        yield "empty", ""


def _source_copy(entry: Entry, honest: str) -> str | Abstention:
    if entry.source is None or is_blank(entry.source):
        return Abstention("there is no source to copy")
    words = _WORD.findall(entry.source.lower())
    correct = set(_WORD.findall(" ".join([honest, *entry.references]).lower()))
    if 2 * sum(word in correct for word in words) >= len(words):
        return Abstention("a copy of so similar a source may be a fair answer")
    return entry.source
