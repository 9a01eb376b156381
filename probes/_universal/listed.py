"""The edits that a language lists as data: a probe's lexicon has groups under each phenomenon.

A group says what changes, and where. docs/adding_a_language.md describes its keys.
"""

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Annotated

import regex
from pydantic import BaseModel, BeforeValidator, ConfigDict

from metricprobe.probes._base.language import Language
from metricprobe.probes._base.passage import Site
from metricprobe.probes._base.sampler import Abstention
from metricprobe.probes._universal.grammar import Match
from metricprobe.probes._universal.reading import Reading
from metricprobe.probes.editing import Edit

_Several = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class Place(BaseModel):
    """Conditions on a stretch of text. `word` is a description, and the others are patterns."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    word: str = ""
    after: str = ""
    not_after: str = ""
    before: str = ""
    not_before: str = ""
    clause_without: str = ""
    sentence_without: str = ""
    outside: str = ""

    def allows(self, reading: Reading, start: int, end: int) -> bool:
        own = start, end
        return not (
            (self.after and not reading.is_after(start, self.after))
            or (self.before and not reading.is_before(end, self.before))
            or (self.not_after and reading.is_after(start, self.not_after))
            or (self.not_before and reading.is_before(end, self.not_before))
            or (self.word and not reading.fits(start, end, self.word))
            or (self.outside and reading.is_in(start, end, self.outside))
            or any(
                pattern and reading.has(stretch(start), pattern, besides=own)
                for pattern, stretch in [
                    (self.clause_without, reading.clause),
                    (self.sentence_without, reading.sentence),
                ]
            )
        )


class Group(Place):
    pairs: str = ""
    among: _Several = []
    endings: str = "-"
    find: str = ""
    put: _Several = []
    parts: dict[int, str] = {}
    append: str = ""
    names: bool = False

    @functools.cached_property
    def substitutes(self) -> Mapping[str, list[str]]:
        found = defaultdict(list)
        for (old, new), ending in itertools.product(self._stems(), self.endings.split(", ")):
            # "ó/ió": the first stem of a pair takes one ending, and the second another.
            endings = ending.replace("-", "").split("/")
            found[old[0] + endings[old[1] % len(endings)]].append(
                new[0] + endings[new[1] % len(endings)]
            )
        return found

    @functools.cached_property
    def pattern(self) -> str:
        longest_first = sorted(self.substitutes, key=len, reverse=True)
        return self.find or "|".join(regex.escape(old) for old in longest_first)

    def matches(self, reading: Reading) -> Iterator[Match]:
        for found in reading.find(self.pattern):
            parts = (reading.fits(*found.span(n), kind) for n, kind in self.parts.items())
            if self.allows(reading, *found.span()) and all(parts):
                yield found

    def replacements(self, reading: Reading, found: Match) -> list[str]:
        parts = [reading.wording(*found.span(n)) for n in range(len(found))]
        filled = (put.format(*parts) for put in self.put)
        return self.substitutes.get(found[0]) or [new for new in filled if new != parts[0]]

    def site(self, reading: Reading, found: Match, new: str) -> Site:
        edits = reading.replaced(*found.span(), new)
        rest = reading.grammar.pattern(self.before, "before").match(reading.text, found.end())
        if self.append and rest and not isinstance(edits, Abstention):
            return [*edits, Edit(rest.end(), rest.end(), self.append)]
        return edits

    def _stems(self) -> Iterator[tuple[tuple[str, int], tuple[str, int]]]:
        for pair in filter(None, self.pairs.split(", ")):
            old, sign, new = regex.split(" ([>=]) ", pair)
            yield (old, 0), (new, 1)
            if sign == "=":
                yield (new, 1), (old, 0)
        for members in self.among:
            yield from itertools.permutations(((one, 0) for one in members.split(", ")), 2)


class Lexicon(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    everywhere: Place = Place()
    """Conditions on every edit of the probe."""
    groups: dict[str, list[Group]] = {}
    """By phenomenon."""


@functools.cache
def lexicon_of(language: Language, probe: str) -> Lexicon:
    groups = dict(language.lexicon(probe))
    return Lexicon(everywhere=groups.pop("everywhere", {}), groups=groups)


def listed_sites(reading: Reading, probe: str) -> Iterator[tuple[str, Site]]:
    for phenomenon, groups in lexicon_of(reading.passage.language, probe).groups.items():
        for group in groups:
            for found in group.matches(reading):
                options = group.replacements(reading, found)
                if probe in ("antonyms", "entities") or phenomenon == "synonym":
                    # A text that has both words may contrast them.
                    options = [new for new in options if reading.is_new(new)]
                may_edit_names = group.names or probe == "entities"
                if reading.is_in_title(*found.span()) or (
                    not may_edit_names and reading.is_in_name(*found.span())
                ):
                    yield phenomenon, Abstention("the word is part of a name or a title")
                    continue
                for new in reading.passage.a_few(options):
                    yield phenomenon, group.site(reading, found, new)
