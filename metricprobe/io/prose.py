"""Tells running text from names, labels and numbers, in any script."""

from collections.abc import Sequence

import regex

from metricprobe.core.text import UNSPACED_SCRIPTS

_SAMPLE = 500
_SENTENCE = regex.compile(
    rf"(?:\S++\s++){{3}}\S|(?:\P{{L}}*+[{UNSPACED_SCRIPTS}]){{7}}"
    r"|.*\p{L}\p{M}*\p{Sentence_Terminal}[\p{Pf}\"']?\Z"
)


def is_sentence(text: str) -> bool:
    """Whether a text has four words, or their like in a script without spaces, or ends as one."""
    return bool(_SENTENCE.match(text.strip()))


def sentence_share(texts: Sequence[str]) -> float:
    """Among the texts that are not empty, estimated from a sample of a long column."""
    filled = [text for text in texts if text]
    sample = filled[:: 1 + len(filled) // _SAMPLE]
    return sum(map(is_sentence, sample)) / max(len(sample), 1)


def is_prose(texts: Sequence[str]) -> bool:
    return sentence_share(texts) > 0.5
