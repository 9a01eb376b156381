"""A passage, with the questions that rules ask of a stretch of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import regex

from metricprobe.probes._base.boundaries import between_edges, sentence_edges, takes_capital
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Span, Token, alone
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes._word_rules.grammar import Grammar, Match
from metricprobe.probes.editing import Edit, capitalised, uncapitalised

_ENDS_CLAUSE = regex.compile(r"[,:;](?!\d)|[，：；–—]")
# Inside "high-speed", "and/or", "it's", "AT&T", "$5", "3.5", "7:30" or "example.com".
_GLUED = regex.compile(
    r"(?<=[-‑/@#_'&$£€])\w|(?<=\w)[-‑/@_'&]|(?<=\d:)\d|(?<=\d):\d"
    r"|(?<=[a-zA-Z\d][.,])[a-zA-Z\d]|(?<=[a-zA-Z\d])[.,][a-zA-Z\d]"
)
_CONTEXT = 30
words_in = regex.compile(r"[^\W\p{Han}]+|\p{Han}").findall
"""The words of a text, where each Han character counts as one."""


class Reading:
    """With no parse, nothing shows whether the word that opens a sentence is a name."""

    def __init__(self, passage: Passage, grammar: Grammar) -> None:
        self.passage, self.grammar = passage, grammar
        self.text = passage.text.replace("’", "'")
        """What patterns are matched against."""
        self.folded = self.text.lower()

    @property
    def cues(self) -> set[str]:
        """The words under which rules that may match are listed."""
        return set(words_in(self.folded))

    def find(self, pattern: str) -> Iterator[Match]:
        """Each match that begins and ends with whole words."""
        matches = self.grammar.pattern(pattern).finditer(self.text)
        return (found for found in matches if all(map(self._is_edge, found.span())))

    def spellings(self, start: int, end: int) -> list[str]:
        """The forms under which a rule may list a stretch."""
        own = self.text[start:end]
        return [own, uncapitalised(own)] if takes_capital(self.passage.text, start) else [own]

    def wording(self, start: int, end: int) -> str:
        """A stretch as it would stand elsewhere in the sentence."""
        return self.passage.text[start:end]

    def is_after(self, position: int, pattern: str) -> bool:
        start, end = self.sentence(position)
        return bool(
            self.grammar.pattern(pattern, "after").match(self.text[start:end], position - start)
        )

    def is_before(self, position: int, pattern: str) -> bool:
        return self.following(position, pattern) is not None

    def following(self, position: int, pattern: str) -> str | None:
        """The text from this place on that matches, within its sentence."""
        start, end = self.sentence(max(position - 1, 0))
        sentence = self.text[start:end].rstrip()
        found = self.grammar.pattern(pattern, "before").match(sentence, position - start)
        return found[0] if found else None

    def sentence(self, position: int) -> tuple[int, int]:
        return between_edges(self._sentence_edges, position)

    def clause(self, position: int) -> tuple[int, int]:
        """The stretch between two commas, or the like."""
        return between_edges(self._clause_edges, position)

    def has(self, stretch: tuple[int, int], pattern: str, besides: tuple[int, int]) -> bool:
        compiled = self.grammar.pattern(pattern, "within")
        found = compiled.finditer(self.text, *stretch, overlapped=True)
        return any(one.end() <= besides[0] or one.start() >= besides[1] for one in found)

    def is_in(self, start: int, end: int, pattern: str) -> bool:
        """Whether a match of the pattern overlaps the stretch."""
        found = self.grammar.pattern(pattern, "within").finditer(self.text, *self.sentence(start))
        return any(one.start() < end and start < one.end() for one in found)

    def opens(self, position: int) -> bool:
        """Whether nothing but marks comes before this place in its sentence."""
        return not any(map(str.isalnum, self.text[self.sentence(position)[0] : position]))

    def cased(self, start: int, end: int, new: str) -> Edit:
        """The edit, with the capital that an opening needs."""
        if not self.passage.text[start].islower() and takes_capital(self.passage.text, start):
            if not new and self.text[end : end + 1].islower():
                new, end = self.passage.text[end : end + 1], end + 1
            new = capitalised(new)
        return Edit(start, end, new)

    def _is_edge(self, position: int) -> bool:
        return not _GLUED.match(self.text, position)

    @cached_property
    def _sentence_edges(self) -> list[int]:
        return sentence_edges(self.passage.text)

    @cached_property
    def _clause_edges(self) -> list[int]:
        marks = (mark.end() for mark in _ENDS_CLAUSE.finditer(self.text))
        return sorted({*self._sentence_edges, *marks})


class ParsedReading(Reading):
    """Its `text` has plain spaces, and no capital that only opens a sentence."""

    def __init__(self, passage: Passage, grammar: Grammar) -> None:
        super().__init__(passage, grammar)
        self.doc = passage.doc
        self._indexes: tuple[dict[str, list[Token]], ...] = ({}, {})
        self._edges = {edge for word in self.doc for edge in (word.idx, word.idx + len(word))}
        self._openings = {word.idx for word in self.doc if self._has_opening_capital(word)}
        letters = list(self.doc.text.replace("’", "'"))
        for place in self._openings:
            letters[place] = letters[place].lower()[0]
        self.text = "".join(letters)
        self.folded = self.text.lower()

    @property
    def cues(self) -> set[str]:
        return {*super().cues, *self.words_by(lemma=True), *self.words_by(lemma=False)}

    def find(self, pattern: str) -> Iterator[Match]:
        """With those that overlap, since the parse may fit only the later one."""
        matches = self.grammar.pattern(pattern).finditer(self.text, overlapped=True)
        return (found for found in matches if all(map(self._is_edge, found.span())))

    def spellings(self, start: int, end: int) -> list[str]:
        return [self.text[start:end]]

    def wording(self, start: int, end: int) -> str:
        own = self.passage.text[start:end]
        return uncapitalised(own) if start in self._openings else own

    def words_by(self, *, lemma: bool) -> Mapping[str, list[Token]]:
        """The words by their form or their lemma, in lower case."""
        if not (index := self._indexes[lemma]):
            for word in self.doc:
                index.setdefault((word.lemma_ if lemma else word.text).lower(), []).append(word)
        return index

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
        """The `cased` edit, unless it breaks a spelling rule."""
        edit = self.cased(start, end, new)
        left, right = self.text[max(0, start - _CONTEXT) : start], self.text[edit.end :][:_CONTEXT]
        faults = self.grammar.pattern("<ill_formed>", "within").findall
        old = self.text[start : edit.end]
        if len(faults(left + edit.text + right)) > len(faults(left + old + right)):
            return Abstention("a word beside the edit would have to change too")
        return [edit]

    def _is_edge(self, position: int) -> bool:
        return position in self._edges and super()._is_edge(position)

    @cached_property
    def _sentence_edges(self) -> list[int]:
        """Those after a full stop need the parser's consent, as it may mark an abbreviation."""
        text, starts = self.passage.text, {sentence.start_char for sentence in self.doc.sents}
        return [
            edge
            for edge in sentence_edges(text)
            if {edge, edge + 1} & starts or edge == len(text) or text[edge - 2 : edge] != ". "
        ]

    def _has_opening_capital(self, word: Token) -> bool:
        is_title = word.text[0].isupper() and not word.text[1:2].isupper()
        opens = is_title and takes_capital(self.passage.text, word.idx)
        return opens and not self.grammar.fits(alone(word), "<capitalised>")
