"""Rewordings that keep meaning and grammar."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.variants import Abstention, Variant, alternatives
from metricprobe.probes.lang.en.harmless import (
    adverbials,
    clauses,
    commas,
    conjuncts,
    optional,
    phrases,
    speech,
    words,
)
from metricprobe.probes.lang.en.harmless.contractions import contractions
from metricprobe.probes.lang.en.harmless.marks import quotes

RULES: dict[str, SiteRule] = {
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


def without_a_parse(passage: Passage) -> Iterator[Variant | Abstention]:
    yield from alternatives("quotes", quotes(passage.text), expect="equal")
    yield from alternatives("spelling", words.spellings(passage.text), expect="equal")
    yield from words.reworded_phrases(passage)
