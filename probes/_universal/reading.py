"""A parsed passage, with the questions that every rule asks of a stretch of it."""

import bisect
import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property

import regex

from metricprobe.probes._base.passage import Passage, Site
from metricprobe.probes._base.sampler import Abstention
from metricprobe.probes._base.tokens import Span, alone
from metricprobe.probes._universal.grammar import Grammar, Match
from metricprobe.probes.editing import Edit

_ENDS_SENTENCE = regex.compile(r"(?<=[.!?。！？][\"“”»«’)）]*\s*|\n\s*)")
_OPENS_SENTENCE = regex.compile(r"(?<=(?:^|[.!?:][\"“”»«)]*\s|\n)\s*[\"„“«»¿¡]*)\p{Lu}(?!\p{Lu})")
_ENDS_CLAUSE = regex.compile(r"[,:;](?!\d)|[，：；–—]")
_GLUED = regex.compile(r"(?<=[-‑/@#_'’])\w|(?<=\w)[-‑/@_'’]|(?<=\d[.,:])\d|(?<=\d)[.,:]\d")
_CONTEXT = 30


class Reading:
    def __init__(self, passage: Passage, grammar: Grammar) -> None:
        self.passage, self.grammar = passage, grammar
        self.doc = passage.language.parser([passage.text])[0]
        self._edges = {edge for word in self.doc for edge in (word.idx, word.idx + len(word))}
        self._openings = set(self._opening_capitals())
        self.text = self._without_opening_capitals()
        """What patterns are matched against: with plain spaces, and no capital for an opening."""

    def find(self, pattern: str) -> Iterator[Match]:
        """Each match that begins and ends with whole words."""
        for found in self.grammar.pattern(pattern).finditer(self.text, overlapped=True):
            edges = found.span()
            if self._edges.issuperset(edges) and not any(_GLUED.match(self.text, e) for e in edges):
                yield found

    def wording(self, start: int, end: int) -> str:
        """A stretch as it would stand elsewhere in the sentence."""
        own = self.passage.text[start:end]
        return own[:1].lower() + own[1:] if start in self._openings else own

    def phrase(self, start: int, end: int) -> Span | None:
        return self.doc.char_span(start, end, alignment_mode="contract") or None

    def fits(self, start: int, end: int, description: str) -> bool:
        phrase = self.phrase(start, end)
        return phrase is not None and self.grammar.fits(phrase, description)

    def are_alike(self, stretches: Sequence[tuple[int, int]], *descriptions: str) -> bool:
        """Whether each stretch is one word, and one description fits them all."""
        return all(len(self.phrase(*one) or ()) == 1 for one in stretches) and any(
            all(self.fits(*one, description) for one in stretches) for description in descriptions
        )

    def is_after(self, position: int, pattern: str) -> bool:
        return self.grammar.pattern(pattern, "after").match(self.text, position) is not None

    def is_before(self, position: int, pattern: str) -> bool:
        return self.grammar.pattern(pattern, "before").match(self.text, position) is not None

    def sentence(self, position: int) -> tuple[int, int]:
        return _around(self._sentence_edges, position)

    def clause(self, position: int) -> tuple[int, int]:
        """The stretch between two commas, or the like."""
        return _around(self._clause_edges, position)

    def has(self, stretch: tuple[int, int], pattern: str, besides: tuple[int, int]) -> bool:
        compiled = self.grammar.pattern(pattern, "within")
        found = compiled.finditer(self.text, *stretch, overlapped=True)
        return any(one.end() <= besides[0] or one.start() >= besides[1] for one in found)

    def is_in(self, start: int, end: int, pattern: str) -> bool:
        """Whether a match of the pattern overlaps the stretch."""
        found = self.grammar.pattern(pattern, "within").finditer(self.text, *self.sentence(start))
        return any(one.start() < end and start < one.end() for one in found)

    def is_in_name(self, start: int, end: int) -> bool:
        around = self.doc.char_span(start, end, alignment_mode="expand") or ()
        return all(self.grammar.fits(alone(word), "<name>") for word in around)

    def is_in_title(self, start: int, end: int) -> bool:
        """Whether the stretch is among a few quoted words, which may be a title."""
        titles = self.grammar.pattern("<title>").finditer(self.text, *self.sentence(start))
        return any(one.start() < start and end < one.end() for one in titles)

    def is_new(self, words: str) -> bool:
        """Whether no correct wording has these words."""
        texts = (self.passage.text, *self.passage.counterparts)
        return not any(words.lower() in text.lower() for text in texts)

    def replaced(self, start: int, end: int, new: str) -> Site:
        """The edit, with the capital that an opening needs, unless it breaks a spelling rule."""
        if start in self._openings or (not self.text[start].islower() and self.opens(start)):
            if not new and self.text[end : end + 1].islower():
                new, end = self.passage.text[end : end + 1], end + 1
            new = new[:1].upper() + new[1:]
        left, right = self.text[max(0, start - _CONTEXT) : start], self.text[end : end + _CONTEXT]
        faults = self.grammar.pattern("<ill_formed>", "within").findall
        if len(faults(left + new + right)) > len(faults(left + self.text[start:end] + right)):
            return Abstention("a word beside the edit would have to change too")
        return [Edit(start, end, new)]

    def opens(self, position: int) -> bool:
        """Whether nothing but marks comes before this place in its sentence."""
        return not any(map(str.isalnum, self.text[self.sentence(position)[0] : position]))

    @cached_property
    def _sentence_edges(self) -> list[int]:
        # The parser also starts sentences where no mark ends one, and a full stop may end none.
        text = self.doc.text
        starts = (sentence.start_char for sentence in self.doc.sents)
        stops = (mark.end() for mark in regex.finditer("[。！？]", text))
        return sorted({0, len(text), *stops, *(s for s in starts if _ENDS_SENTENCE.match(text, s))})

    @cached_property
    def _clause_edges(self) -> list[int]:
        marks = (mark.end() for mark in _ENDS_CLAUSE.finditer(self.text))
        return sorted(set(itertools.chain(self._sentence_edges, marks)))

    def _opening_capitals(self) -> Iterator[int]:
        for word in self.doc:
            is_capital = _OPENS_SENTENCE.match(self.passage.text, word.idx)
            if is_capital and not self.grammar.fits(alone(word), "<capitalised>"):
                yield word.idx

    def _without_opening_capitals(self) -> str:
        letters = list(self.doc.text)
        for place in self._openings:
            letters[place] = letters[place].lower()[0]
        return "".join(letters)


def _around(edges: list[int], position: int) -> tuple[int, int]:
    place = min(bisect.bisect_right(edges, position), len(edges) - 1)
    return edges[place - 1], edges[place]
