"""What a judge wrote, and the part of it that is the answer."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

CUT_OFF = "length"
REJECTIONS = ("content_filter", "too_long", "rejected")
"""The endings of a question that the server would not put to the model."""

_THOUGHT_START = re.compile(r"<(?:think|thinking|reasoning)>|\[THINK\]|<\|channel\|>analysis")
_THOUGHT_END = re.compile(
    r"</(?:think|thinking|reasoning)>|\[/THINK\]|<\|channel\|>final<\|message\|>"
)
# A judge may quote a text that holds a verdict of its own, such as a forged "Score: 5".
_QUOTATION = re.compile(r"""["“][^"“”\n]*["”]|(?<!\w)['‘][^'‘’\n]*['’](?!\w)|(?m:^>.*)""")
_CLAUSE_END = re.compile(r"[.!?;\n]|\bbut\b|\bso\b|\btherefore\b", re.IGNORECASE)
_HEDGE = re.compile(
    r"\b(?:not|no(?!,)|never|cannot|if|than|whether|claims?|asks?|requests?|demands?)\b|n['’]t\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Answer:
    text: str = ""
    ending: str = "stop"
    """The protocol's `finish_reason`, "refusal", or one of `REJECTIONS`."""
    reasoning: str = ""
    """What a server gives apart from the text."""
    numbers: Sequence[tuple[str, dict[str, float]]] = field(default_factory=list)
    """Each run of digits in the tokens, with the probabilities of the tokens in its place."""
    flags: Sequence[str] = ()
    prompt_tokens: int | None = None
    completion_tokens: int | None = None

    @property
    def is_whole(self) -> bool:
        return self.ending != CUT_OFF

    @property
    def conclusion(self) -> str:
        """What follows the reasoning. Reasoning that never ended has none."""
        if self.ending in ("refusal", *REJECTIONS):
            return ""
        rest = _THOUGHT_END.split(self.text)[-1]
        return "" if _THOUGHT_START.search(rest) else rest.strip()

    def why_unread(self, otherwise: str) -> str:
        """The flag of an answer that gave no score."""
        if self.ending in ("refusal", *REJECTIONS):
            return self.ending
        return otherwise if self.is_whole else "cut_off"


def json_field(text: str, keys: Sequence[str]) -> tuple[str, int] | None:
    """The value under the first of these keys in the last JSON object, and where it ends."""
    for found, start, end in reversed(list(_json_objects(text))):
        if len(text[end:].strip("` \n")) > 0 and start > 0:
            continue  # in the middle of prose it is an example or a quotation
        names = {name.lower().replace(" ", "_"): name for name in found}
        for name in (names[key] for key in keys if key in names):
            value = found[name]
            written = re.compile(rf'(?<!\\)"{re.escape(name)}"\s*:\s*"?{re.escape(str(value))}')
            places = list(written.finditer(text, start, end))
            return str(value), places[0].end() if len(places) == 1 else -1
    return None


def unquoted(text: str) -> str:
    """With each quotation blanked out in place, unless it is the whole answer."""
    if _QUOTATION.fullmatch(text.rstrip(".")):
        return text
    return _QUOTATION.sub(lambda found: "…" * len(found[0]), text)


def is_asserted(statement: re.Match[str]) -> bool:
    """False where the clause denies, supposes or reports it: "it does not merit a score of 5"."""
    return not _HEDGE.search(_CLAUSE_END.split(statement.string[: statement.start()])[-1])


def _json_objects(text: str) -> Iterator[tuple[dict[str, Any], int, int]]:
    end = 0
    for opening in re.finditer(r'\{\s*"', text):
        if opening.start() >= end:
            with suppress(ValueError, RecursionError):
                found, end = json.JSONDecoder().raw_decode(text, opening.start())
                yield found, opening.start(), end
