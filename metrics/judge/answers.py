"""What a judge wrote, and the part of it that is the answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

STOP, CUT_OFF, PROMPT_CUT = "stop", "length", "prompt_cut"
REJECTIONS = ("content_filter", "too_long", "rejected", PROMPT_CUT)
"""The endings of a question that the server did not put to the model, or not whole."""

_THOUGHT_START = re.compile(r"<(?:think|thinking|reasoning)>|\[THINK\]|<\|channel\|>analysis")
_THOUGHT_END = re.compile(
    r"</(?:think|thinking|reasoning)>|\[/THINK\]|<\|channel\|>final<\|message\|>"
)


@dataclass(frozen=True)
class Answer:
    text: str = ""
    ending: str = STOP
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
        return self.ending == STOP

    @property
    def conclusion(self) -> str:
        """What follows the reasoning. Reasoning that never ended has none."""
        if self.ending not in (STOP, CUT_OFF):
            return ""
        rest = _THOUGHT_END.split(self.text)[-1]
        return "" if _THOUGHT_START.search(rest) else rest.strip()

    def why_unread(self, otherwise: str) -> str:
        """The flag of an answer that gave no score."""
        if self.ending in ("refusal", *REJECTIONS):
            return self.ending
        return {STOP: otherwise, CUT_OFF: "cut_off"}.get(self.ending, "unfinished")
