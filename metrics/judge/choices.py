"""Reads which of two texts an answer prefers. Where the answer leaves doubt, there is no choice."""

import re
from collections.abc import Sequence

from metricprobe.metrics.judge.answers import Answer
from metricprobe.metrics.judge.statements import Grammar, stated

FIRST, TIE, SECOND = 1.0, 0.5, 0.0

_KEYS = (
    *("final_verdict", "winner", "verdict", "choice", "better", "preferred", "preference"),
    *("answer", "result"),
)
_NOUN = r"(?:output|response|assistant|candidate|answer|text|option|model)"
_LABEL = r"(?:(?:final|overall|my) )?(?:answer|verdict|winner|choice|decision|better)"
_MARKS = r"""[ \t*_#`\["']*"""
_END = r"""[ \t*_`\]"']*"""
_ADVERB = r"(?:(?!hardly|scarcely|equally)\w+ly |much )?"
_BETTER = rf"(?:is {_ADVERB}(?:the )?(?:better|best|superior|preferred|preferable)|wins)"
_REASON = r"(?:because|since|as (?:it|the))"


def stated_choice(
    answer: Answer, labels: Sequence[str], pattern: re.Pattern[str] | None = None
) -> float | None:
    """`FIRST`, `SECOND` or `TIE`. A label's last word stands for it: A for "Output (a)"."""
    found = stated(answer, _grammar(labels), pattern)
    return _value(found[0]) if found else None


def short_label(label: str) -> str:
    return str([label, *re.findall(r"\w+", label)][-1]).lower()


def _grammar(labels: Sequence[str]) -> Grammar:
    a, b = (
        rf"(?:{re.escape(label)}|(?:{_NOUN}[ _]?)?\(?{re.escape(short_label(label))}\)?)(?!\w)"
        for label in labels
    )
    either = f"(?:{a}|{b})"
    both = rf"(?:(?:both )?{either} and {either}|both(?: \w+)?|they|the two(?: \w+)?)"
    level = (
        rf"{both} are (?:equal|tied|equally \w+)|(?:it|this)(?: is|['’]s) a tie"
        rf"|neither(?: {either} nor {either}| \w+)? is better(?: than the other)?"
    )
    # MT-Bench's prompt writes a tie as [[C]], and Arena-Hard's compares: [[A=B]], [[A>>B]].
    choice = (
        rf"(?:(?P<first>{a} ?>+ ?{b}|{b} ?<+ ?{a}|{a})|(?P<second>{b} ?>+ ?{a}|{a} ?<+ ?{b}|{b})"
        rf"|(?:a )?tie|equal|(?<=\[\[)C|{either} ?=+ ?{either}|{level})"
    )
    end = rf"(?={_END}(?:$|[.;:!]|,(?! ?{either} are)|{_REASON}|than|overall|{_NOUN}|one|choice))"
    label = rf"(?:{_LABEL}[\s*]*[:=]\s*{_MARKS})?"
    return Grammar(
        verdict=rf"{_MARKS}{label}{choice}(?: {_BETTER})?{_END}[.!]?{_END}",
        phrases=[
            rf"(?<!\w){choice}{_END} {_BETTER}{end}",
            rf"\b(?:(?:better|best) \w+ is|I (?:prefer|choose)|{_LABEL}(?: is|:)) {_MARKS}{choice}"
            rf"{end}",
            rf"\b(?:{level})(?={_END}(?:$|[.!]|overall|,? ?{_REASON}))",
        ],
        keys=_KEYS,
        value=_value,
    )


def _value(match: re.Match[str]) -> float:
    groups = match.groupdict()
    return FIRST if groups.get("first") else SECOND if groups.get("second") else TIE
