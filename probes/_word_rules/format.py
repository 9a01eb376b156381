"""A word-level rule says what changes, under which guards, and gives two examples.

A language has a file of them for a probe, with a list under each phenomenon.
"""

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import regex
from pydantic import BaseModel, BeforeValidator, ConfigDict

from metricprobe.probes._base.language import LANGUAGE_FOLDERS, read_yaml
from metricprobe.probes._word_rules.reading import ParsedReading, Reading, words_in
from metricprobe.probes.editing import capitalised

_Several = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class Guards(BaseModel):
    """Conditions on a stretch of text. `word` is a description, and the others are patterns."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    word: str = ""
    after: str = ""
    not_after: str = ""
    before: str = ""
    not_before: str = ""
    clause_without: str = ""
    sentence_with: str = ""
    sentence_without: str = ""
    sole_mention: str = ""
    outside: str = ""

    def allow(self, reading: Reading, start: int, end: int) -> bool:
        own, sentence = (start, end), reading.sentence(start)
        return not (
            (self.after and not reading.is_after(start, self.after))
            or (self.before and not reading.is_before(end, self.before))
            or (self.not_after and reading.is_after(start, self.not_after))
            or (self.not_before and reading.is_before(end, self.not_before))
            or (self.word and not _parsed(reading).fits(start, end, self.word))
            or (self.outside and reading.is_in(start, end, self.outside))
            or (
                self.clause_without and reading.has(reading.clause(start), self.clause_without, own)
            )
            or (self.sentence_with and not reading.has(sentence, self.sentence_with, own))
            or (self.sentence_without and reading.has(sentence, self.sentence_without, own))
            or (self.sole_mention and reading.has((0, len(reading.text)), self.sole_mention, own))
        )


class Found(NamedTuple):
    """A stretch that a rule's guards allow, and what may replace it."""

    rule: "WordRule"
    start: int
    end: int
    replacements: list[str]


class WordRule(Guards):
    pairs: str = ""
    among: _Several = []
    forms: str = ""
    lemmas: str = ""
    endings: str = "-"
    find: str = ""
    put: _Several = []
    append: str = ""
    parts: dict[int, str] = {}
    valency: str = ""
    collocates: str = ""
    names: bool = False
    edits: str = ""
    """A sentence that it must edit, with the edit marked as `[old > new]`."""
    spares: str = ""
    """A sentence that it must leave alone."""

    @functools.cached_property
    def substitutes(self) -> Mapping[str, list[str]]:
        found = defaultdict(list)
        for (old, new), ending in itertools.product(self._stems(), self.endings.split(", ")):
            # "ó/ió": the first stem of a pair takes one ending, and the second another.
            endings = ending.replace("-", "").split("/")
            found[old[0] + endings[old[1] % len(endings)]].append(
                new[0] + endings[new[1] % len(endings)]
            )
        return dict(found)

    @functools.cached_property
    def _pattern(self) -> str:
        longest_first = sorted(self.substitutes, key=len, reverse=True)
        spellings = (form for old in longest_first for form in (old, capitalised(old)))
        return self.find or "|".join(map(regex.escape, spellings))

    @property
    def cues(self) -> set[str]:
        """A text needs one of these words to match; none if the rule has to search every text."""
        if self.reads_words:
            return set(self.substitutes)
        longest = {max(words_in(old.lower()), key=len, default="") for old in self.substitutes}
        return set() if "" in longest else longest

    @property
    def reads_words(self) -> bool:
        """Whether it matches single words of a parse, and not stretches of the text."""
        return bool(self.forms or self.lemmas)

    def matches(self, reading: Reading) -> list[Found]:
        found = self._words(_parsed(reading)) if self.reads_words else self._stretches(reading)
        return [one for one in found if self.allow(reading, one.start, one.end)]

    def _stretches(self, reading: Reading) -> Iterator[Found]:
        for match in reading.find(self._pattern):
            parts = [reading.wording(*match.span(n)) for n in range(len(match))]
            new = [text for put in self.put if (text := put.format(*parts)) != parts[0]]
            for old in reading.spellings(*match.span()):
                new = new or self.substitutes.get(old, [])
            described = (_parsed(reading).fits(*match.span(n), d) for n, d in self.parts.items())
            if new and all(described):
                yield Found(self, *match.span(), new)

    def _words(self, reading: ParsedReading) -> Iterator[Found]:
        grammar, words = reading.grammar, reading.words_by(lemma=bool(self.lemmas))
        for old in sorted(self.substitutes.keys() & words.keys()):
            for word in words[old]:
                if (not self.valency or grammar.valency(word) in self.valency.split()) and (
                    not self.collocates or grammar.collocate(word) in self.collocates.split()
                ):
                    yield Found(self, word.idx, word.idx + len(word), self.substitutes[old])

    def _stems(self) -> Iterator[tuple[tuple[str, int], tuple[str, int]]]:
        for pair in filter(None, (self.pairs or self.forms or self.lemmas).split(", ")):
            old, sign, new = regex.split(" ([>=]) ", pair)
            yield (old, 0), (new, 1)
            if sign == "=":
                yield (new, 1), (old, 0)
        for members in self.among:
            yield from itertools.permutations(((one, 0) for one in members.split(", ")), 2)


@dataclass(frozen=True)
class WordRules:
    everywhere: Guards
    """Conditions on every edit of the probe."""
    by_phenomenon: dict[str, list[WordRule]]

    def cued_by(self, reading: Reading) -> list[tuple[str, WordRule]]:
        """The few rules that may match a text, in the file's order, each with its phenomenon."""
        rules, by_cue = self._index
        places = {place for word in ("", *reading.cues) for place in by_cue.get(word, ())}
        return [rules[place] for place in sorted(places)]

    @functools.cached_property
    def _index(self) -> tuple[list[tuple[str, WordRule]], dict[str, list[int]]]:
        rules = [(name, rule) for name, own in self.by_phenomenon.items() for rule in own]
        by_cue = defaultdict(list)
        for place, (_, rule) in enumerate(rules):
            for cue in rule.cues or [""]:
                by_cue[cue].append(place)
        return rules, dict(by_cue)


@functools.cache
def word_rules(code: str, probe: str) -> WordRules:
    sections = dict(read_yaml(LANGUAGE_FOLDERS / code / "word_rules" / f"{probe}.yaml"))
    everywhere = Guards(**sections.pop("everywhere", {}))
    rules = {name: [WordRule(**rule) for rule in own] for name, own in sections.items()}
    return WordRules(everywhere, rules)


def _parsed(reading: Reading) -> ParsedReading:
    if not isinstance(reading, ParsedReading):
        raise TypeError("This probe reads no parse, so its rules can only match the text.")
    return reading
