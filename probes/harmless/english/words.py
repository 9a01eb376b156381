"""Words that are written another way, or give way to a synonym."""

import re
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, vocabulary, word_at
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.grammar import opens_sentence, replace
from metricprobe.probes._english.numerals import amounts, spelled, value_of
from metricprobe.probes._english.substitution import PARTS_OF_SPEECH, substitute, substitutes
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Site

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
    present = vocabulary(doc)
    for part in PARTS_OF_SPEECH:
        for token, synonym in substitutes(doc, "synonyms", part):
            if synonym in present:
                yield Abstention("the text may tell the two synonyms apart")
            else:
                yield substitute(token, synonym, "synonyms")
