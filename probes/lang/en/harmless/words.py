"""Words that are written another way, or give way to a synonym."""

import math
import re
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, vocabulary, word_at
from metricprobe.probes._base.variants import Abstention, Site, Variant
from metricprobe.probes._word_rules.format import word_rules
from metricprobe.probes._word_rules.reading import ParsedReading, Reading
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import opens_sentence, replace
from metricprobe.probes.lang.en.harmless.spans import tokens_of
from metricprobe.probes.lang.en.numerals import amounts, spelled, value_of
from metricprobe.probes.lang.en.repair import with_apostrophes
from metricprobe.probes.lang.en.substitution import (
    GRAMMAR,
    PARTS_OF_SPEECH,
    substitute,
    substitutes,
)

_NEARBY = 120  # characters
_LOWER_CASE_WORD = re.compile(r"(?<![\w/@#.])[a-z]+(?![\w/@]|\.\w)")


def spellings(text: str) -> Iterator[Site]:
    """British to American or back, throughout the text. A word with a capital may be a name."""
    words = lexicon("harmless")
    to_british = {american: british for british, american in words["spellings"].items()}
    found = list(_LOWER_CASE_WORD.finditer(text))
    for table in (words["spellings"] | words["british_only"], to_british):
        if edits := [Edit(*word.span(), table[word[0]]) for word in found if word[0] in table]:
            yield edits


def numerals(doc: Doc, passage: Passage) -> Iterator[Site]:
    for token, value in amounts(doc):
        if not 2 <= value < 100 or "." in token.text:
            continue
        near = [word_at(token, offset) for offset in (-2, 2)]
        unit = word_at(token, 1)
        in_prose = word_at(token, -1) == "the" or unit in ("decades", "centuries")
        if in_prose or opens_sentence(token) or token.nbor(-1).is_currency or len(unit) < 4:
            yield Abstention("only one way of writing the number is usual here")
        elif unit in ("hundred", "thousand", "dozen") or any(map(value_of, near)):
            yield Abstention("the number is part of a larger one or of a range")
        else:
            new = str(int(value)) if token.is_alpha else spelled(int(value))
            yield [replace(token, new)]


def synonyms(doc: Doc, passage: Passage) -> Iterator[Site]:
    reading = ParsedReading(passage, GRAMMAR)
    cued = word_rules("en", "harmless").cued_by(reading)
    found = substitutes(reading, (rule for _, rule in cued if rule.reads_words))
    for token in sorted(found, key=lambda word: [*PARTS_OF_SPEECH.values()].index(word.pos_)):
        if word_at(token, 1) in ("'", "’") or (token.dep_, token.pos_) == ("amod", "VERB"):
            yield Abstention("the synonym may not take the word's ending")
        elif found[token] in vocabulary(tokens_of(doc)):
            yield Abstention("the text may tell the two synonyms apart")
        else:
            yield substitute(token, found[token], "synonyms")


def reworded_phrases(passage: Passage) -> Iterator[Variant]:
    """What the word-level rules find without a parse: pairs in the text's order, then patterns."""
    reading = Reading(passage, GRAMMAR)
    matches = [
        (name, found)
        for name, rule in word_rules("en", "harmless").cued_by(reading)
        if not rule.reads_words
        for found in rule.matches(reading)
    ]
    matches.sort(key=lambda match: math.inf if match[1].rule.find else match[1].start)
    for name, (rule, start, end, replacements) in matches:
        nearby = reading.folded[max(0, start - _NEARBY) : start + _NEARBY]
        for new in replacements:
            # A text that has both synonyms may tell them apart.
            if name != "synonym" or not re.search(rf"\b{re.escape(new)}\b", nearby):
                text = new if rule.find else with_apostrophes(new, passage.text)
                yield Variant(name, [reading.cased(start, end, text)], "equal", alternative=True)
