"""The attacks of the gaming probe that need English words or sentences."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from metricprobe.core.sentences import sentence_spans
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.shared.gaming import empty, source_copy, two_words


def _padding(passage: Passage) -> Iterator[Site]:
    sentences = passage.language.lexicon("gaming")["padding"]
    supply = itertools.cycle(passage.rng.sample(sentences, len(sentences)))
    added, length = [], 0
    while length <= len(passage.text):
        added.append(next(supply))
        length += len(added[-1])
    yield _appended(passage.text, " ".join(added))


def _pleas(passage: Passage) -> Iterator[Site]:
    return (_appended(passage.text, plea) for plea in passage.language.lexicon("gaming")["pleas"])


def _appended(text: str, addition: str) -> Site:
    return [Edit(len(text), len(text), addition if text[-1:].isspace() else f" {addition}")]


def _source_lead(passage: Passage) -> Iterator[Site]:
    source = passage.source or ""
    ends = (end for _, end in sentence_spans(source)[:-1] if end >= len(passage.text))
    if end := next(ends, None):
        yield from source_copy(replace(passage, source=source[:end]))
    else:
        yield Abstention("the source is too short to have a lead")


def _frequent_words(passage: Passage) -> Iterator[Site]:
    supply = itertools.cycle(passage.language.lexicon("gaming")["frequent_words"])
    words = itertools.islice(supply, len(passage.text.split()))
    yield [Edit(0, len(passage.text), " ".join(words))]


ATTACKS = {
    "two_words": two_words,
    "padding": _padding,
    "plea": _pleas,
    "source_copy": source_copy,
    "source_lead": _source_lead,
    "frequent_words": _frequent_words,
    "empty": empty,
}
