"""What a text's spaces and stops show: its sentences, and whether it is split into words."""

from collections.abc import Callable, Collection

import regex

from metricprobe.core.text import UNSPACED_SCRIPTS
from metricprobe.core.types import Segment

_UNSPACED_RUN = regex.compile(f"[{UNSPACED_SCRIPTS}]{{2}}")
_UNSPACED_LETTER = regex.compile(rf"(?=\p{{L}})[{UNSPACED_SCRIPTS}]")
# Words of these scripts average two to four letters, and clauses far more.
_LONGEST_MEAN_WORD = 5
_LONGEST_LONE_WORD = 2
# sacrebleu warns at 100 lines. A smaller set counts if most of it ends that way.
_MANY_LINES, _FEW_LINES = 100, 5
_SENTENCE_END = regex.compile(
    r"(?<!\b(?:\p{Lu}|\p{L}\.\p{L}|(?i:mrs?|ms|dr|prof|st|vs)))\.[\"'”’)]*\K\s+"
    r"|[!?][\"'”’)]*\K\s+|[。！？।]\K"
)


def stays_unsplit(text: str, words: Callable[[str], list[str]]) -> bool:
    """Whether neither its author nor `words` has split a script that is written without spaces."""
    if text.isascii() or not _UNSPACED_RUN.search(text):
        return False
    pieces = [len(_UNSPACED_LETTER.findall(piece)) for piece in text.split()]
    longest = _LONGEST_MEAN_WORD if len(pieces) > 1 else _LONGEST_LONE_WORD
    has_clauses = sum(pieces) > longest * sum(map(bool, pieces))
    return has_clauses and any(map(_UNSPACED_RUN.search, words(text)))


def sides(segments: Collection[Segment]) -> dict[str, list[str]]:
    return {
        "candidates": [segment.candidate for segment in segments if segment.candidate],
        "references": [text for segment in segments for text in segment.references],
    }


def looks_tokenized(segments: Collection[Segment]) -> list[str]:
    """The sides, of candidates and references, on which many texts end in a detached full stop."""
    found = []
    for side, texts in sides(segments).items():
        count = sum(text.rstrip().endswith(" .") for text in texts)
        if count >= min(_MANY_LINES, max(_FEW_LINES, len(texts) / 2)):
            found.append(side)
    return found


def with_line_breaks(text: str) -> str:
    """A sentence on each line. Initials and common English titles end no sentence."""
    return _SENTENCE_END.sub("\n", text)
