"""Rewordings that keep meaning and grammar."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes.lang.en.harmless import (
    adverbials,
    adverbs,
    appositions,
    clauses,
    commas,
    conjuncts,
    optional,
    phrases,
    speech,
    voice,
    words,
)
from metricprobe.probes.lang.en.harmless.contractions import contractions
from metricprobe.probes.lang.en.harmless.marks import quotes


def _moved_phrases(doc: Doc, passage: Passage) -> Iterator[Site]:
    yield from adverbials.moved_adverbials(doc)
    yield from appositions.swapped_appositions(doc)


RULES: dict[str, SiteRule] = {
    "contraction": contractions,
    "numeral": words.numerals,
    "comma": commas.commas,
    "optional_word": optional.optional_words,
    "function_word": optional.function_words,
    "synonym": words.synonyms,
    "moved_clause": clauses.moved_clauses,
    "moved_phrase": _moved_phrases,
    "moved_adverb": adverbs.moved_adverbs,
    "conjuncts": conjuncts.swapped_conjuncts,
    "conjunction": conjuncts.conjunctions,
    "particle": phrases.particles,
    "dative": phrases.datives,
    "genitive": phrases.genitives,
    "speech_tag": speech.speech_tags,
    "reporting_verb": speech.reporting_verbs,
    "voice": voice.voices,
}


def without_a_parse(passage: Passage) -> Iterator[Variant | Abstention]:
    yield from alternatives("quotes", quotes(passage.text), expect="equal")
    yield from alternatives("spelling", words.spellings(passage.text), expect="equal")
    yield from words.reworded_phrases(passage)
