"""The parser misreads "we’re" far more often than "we're", so it sees straight apostrophes."""

import re
from typing import Any

from metricprobe.probes._base.tokens import Doc

_INSIDE_A_WORD = re.compile(r"(?<=\w)’(?=\w)")
_ANNOTATIONS: Any = ["TAG", "POS", "MORPH", "LEMMA", "HEAD", "DEP", "ENT_IOB", "ENT_TYPE"]


def straightened(text: str) -> str:
    return _INSIDE_A_WORD.sub("'", text)


def respelt(doc: Doc, text: str) -> Doc:
    """The parse of a straightened text with the text's own spelling, which edits may copy."""
    if not _INSIDE_A_WORD.search(text):
        return doc
    words = [text[t.idx : t.idx + len(t)] if "'" in t.text else t.text for t in doc]
    own = type(doc)(doc.vocab, words, [bool(token.whitespace_) for token in doc])
    values: Any = doc.to_array(_ANNOTATIONS)  # spaCy declares floats, and gives integers
    return own.from_array(_ANNOTATIONS, values)
