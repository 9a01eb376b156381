"""Edits that keep meaning and grammar, so that a metric's score should hold.

They come in every shape that errors have, since the `balanced` design pairs the two.

- Spelled another way: `contraction`, `numeral`, `spelling`, `quotes`, `notation` ("5%", "Mr").
- Inserted or deleted: `optional_word` ("said that", "in order to", "on Friday"), and `comma`,
  which also turns commas into brackets or a semicolon.
- Replaced: `function_word` ("although", "though"), `synonym`, `phrase` ("prior to", "before"),
  `conjunction` ("and", "as well as"), `reporting_verb` ("said", "stated").
- Moved: `moved_clause`, `moved_phrase`, `moved_adverb`, `conjuncts`, `particle`, `dative`,
  `genitive`, `speech_tag`, `voice`.

Nothing moves past a negation, a focus particle, another clause or a pronoun's antecedent. Names and
fixed expressions stay.
"""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from metricprobe.probes._english.contractions import contractions
from metricprobe.probes.harmless.english import (
    adverbials,
    clauses,
    commas,
    conjuncts,
    optional,
    phrases,
    speech,
    words,
)
from metricprobe.probes.harmless.marks import quotes
from metricprobe.probes.harmless.patterns import listed_rewordings
from metricprobe.probes.rules import Abstention, Passage, Variant, alternatives
from metricprobe.probes.sites import Rule, SiteProbe


class Harmless(SiteProbe):
    name = "harmless"
    version = 4
    expect = "equal"
    rules: ClassVar[dict[str, Rule]] = {
        "contraction": contractions,
        "numeral": words.numerals,
        "comma": commas.commas,
        "optional_word": optional.optional_words,
        "function_word": optional.function_words,
        "synonym": words.synonyms,
        "moved_clause": clauses.moved_clauses,
        "moved_phrase": adverbials.moved_phrases,
        "moved_adverb": adverbials.moved_adverbs,
        "conjuncts": conjuncts.swapped_conjuncts,
        "conjunction": conjuncts.conjunctions,
        "particle": phrases.particles,
        "dative": phrases.datives,
        "genitive": phrases.genitives,
        "speech_tag": speech.speech_tags,
        "reporting_verb": speech.reporting_verbs,
        "voice": clauses.voices,
    }
    known_phenomena = (*rules, "spelling", "quotes", "notation", "phrase")

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        yield from _without_a_parse(passage)
        yield from super().variants(passage)


def rewordings(passage: Passage, *, parse: bool) -> Iterator[Variant]:
    """Every harmless edit, for the `balanced` design; without `parse`, those that need none."""
    listed: Iterable[Variant | Abstention]
    if passage.language.rules:
        listed = passage.language.rules[Harmless.name](passage)
    else:
        listed = Harmless().variants(passage) if parse else _without_a_parse(passage)
    return (variant for variant in listed if isinstance(variant, Variant))


def _without_a_parse(passage: Passage) -> Iterator[Variant | Abstention]:
    yield from alternatives("quotes", quotes(passage.text), expect="equal")
    yield from alternatives("spelling", words.spellings(passage.text), expect="equal")
    for phenomenon, edit in listed_rewordings(passage.text, passage.language):
        yield Variant(phenomenon, [edit], "equal", alternative=True)
