"""Reads which of two texts an answer prefers. Where the answer leaves doubt, there is no choice."""

import re
from collections.abc import Sequence

from metricprobe.metrics.judge.answers import Answer, is_asserted, json_field, unquoted

FIRST, TIE, SECOND = 1.0, 0.5, 0.0

_KEYS = (
    *("final_verdict", "winner", "verdict", "choice", "better", "preferred", "preference"),
    *("answer", "result"),
)
_NOUN = r"(?:output|response|assistant|candidate|answer|text|option|model)"
_LABEL = r"(?:(?:final|overall|my) )?(?:answer|verdict|winner|choice|decision|better)"
_MARKS = r"""[ \t*_#`\["']*"""
_END = r"""[ \t*_`\]"']*"""
_BETTER = r"(?:is (?:\w+ly )?(?:the )?(?:better|best|superior|preferred|preferable)|wins)"


def stated_choice(
    answer: Answer, labels: Sequence[str], pattern: re.Pattern[str] | None = None
) -> float | None:
    """`FIRST`, `SECOND` or `TIE`. A label's last word stands for it: A for "Output (a)"."""
    text, choice = answer.conclusion, _choice_pattern(labels)
    line = _compiled(rf"^{_MARKS}(?:{_LABEL}[\s*]*[:=]\s*{_MARKS})?{choice}{_END}[.!]?{_END}$")
    if not answer.is_whole:
        return None if pattern else _value(line.match(text))
    if pattern:
        found = [match[1] for match in pattern.finditer(text) if match[1] is not None]
        return _value(line.fullmatch(found[-1].strip())) if found else None
    if field := json_field(text, _KEYS):
        return _value(line.fullmatch(field[0].strip()))
    text = unquoted(text)
    lines = list(line.finditer(text))
    tagged = list(_compiled(rf"(?:\[\[|\[RESULT\]|<answer>|\\boxed\{{)\s*{choice}").finditer(text))
    forms = [
        rf"(?<!\w){choice}{_END} {_BETTER}(?! (?:at|in)\b)",
        rf"\b(?:(?:better|best) \w+ is|I (?:prefer|choose)|{_LABEL}(?: is|:)) {_MARKS}{choice}"
        rf"(?={_END}(?:$|[.,;!]|because|since))",
    ]
    prose = [m for form in forms for m in _compiled(form).finditer(text) if is_asserted(m)]
    if len(stated := {_value(match) for match in [*lines, *tagged, *prose]}) == 1:
        return stated.pop()
    closing = [match for match in [*tagged, *lines] if not re.search(r"\w", text[match.end() :])]
    opens_with_one = bool(lines) and lines[0].start() == 0
    return _value(closing[-1]) if closing and not opens_with_one else None


def short_label(label: str) -> str:
    return str([label, *re.findall(r"\w+", label)][-1]).lower()


def _choice_pattern(labels: Sequence[str]) -> str:
    first, second = (
        rf"{re.escape(label)}|(?:{_NOUN}[ _]?)?\(?{re.escape(short_label(label))}\)?"
        for label in labels
    )
    # MT-Bench's prompt writes a tie as [[C]].
    return (
        rf"(?:(?P<tie>(?:a )?tie|equal|(?<=\[\[)C)|(?P<first>{first})|(?P<second>{second}))(?!\w)"
    )


def _compiled(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.MULTILINE)


def _value(match: re.Match[str] | None) -> float | None:
    if match is None:
        return None
    return FIRST if match["first"] else SECOND if match["second"] else TIE
