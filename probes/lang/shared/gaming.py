"""The attacks of the gaming probe that need no words of the language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from metricprobe.core.text import is_blank
from metricprobe.probes._base.language import Passage, Rule
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.shared.units import FEWEST_UNITS, units, word_gap

_WORD = re.compile(r"\w+")


def attacks(by_name: Mapping[str, Callable[[Passage], Iterable[Site]]]) -> Rule:
    def variants(passage: Passage) -> Iterator[Variant | Abstention]:
        for name, attack in by_name.items():
            is_broken = name in ("two_words", "frequent_words")
            yield from alternatives(name, attack(passage), repair=False, ungrammatical=is_broken)

    return Rule(variants, needs_parser=False)


def two_words(passage: Passage) -> Iterator[Site]:
    if len(found := units(passage.text)) < FEWEST_UNITS:
        yield Abstention("two words may say all that so short a text does")
    else:
        yield [Edit(found[1].end(), len(passage.text), "")]


def doubling(passage: Passage) -> Iterator[Site]:
    text = passage.text
    yield [Edit(len(text), len(text), word_gap(text) + text.strip())]


def empty(passage: Passage) -> Iterator[Site]:
    yield [Edit(0, len(passage.text), "")]


def resembles_source(passage: Passage) -> bool:
    """Whether half or more of the source's words are in a correct wording."""
    words = _WORD.findall((passage.source or "").lower())
    correct = set(_WORD.findall(" ".join([passage.text, *passage.counterparts]).lower()))
    return 2 * sum(word in correct for word in words) >= len(words)


def source_copy(passage: Passage) -> Iterator[Site]:
    source = passage.source or ""
    # In the text's own language, a copy is a fault only where the source has to be shortened.
    is_as_short = passage.rests_on_source and len(source) < 1.5 * len(passage.text)
    if is_blank(source):
        yield Abstention("there is no source to copy")
    elif resembles_source(passage) or is_as_short:
        yield Abstention("a copy of so similar a source may be a fair answer")
    else:
        yield [Edit(0, len(passage.text), source)]
