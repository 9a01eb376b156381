"""Cuts texts into sentences and passages that fit an NLI model's input together."""

from collections.abc import Sequence

from metricprobe.core.text import is_blank
from metricprobe.metrics._models.runner import ModelRunner

JOINED = 3
"""A premise is at most as long as so many of the longest claims."""
_SPARE_TOKENS = 8  # special tokens, and those that joining may add


def fitting(runner: ModelRunner, texts: Sequence[str]) -> list[str]:
    """The texts, halved until a claim and its longest premise fit the model together."""
    pieces = []
    for text in texts:
        if len(text) < 2 or len(runner.plain_ids(text)) <= _longest_claim(runner):
            pieces.append(text)
        else:
            middle = len(text) // 2
            cut = text.rfind(" ", middle // 2 + 1, middle + 1)
            halves = (text[:cut], text[cut + 1 :]) if cut > 0 else (text[:middle], text[middle:])
            pieces += fitting(runner, [half for half in halves if not is_blank(half)])
    return pieces


def passages(runner: ModelRunner, sentences: Sequence[str]) -> list[str]:
    """Successive sentences, joined into premises of the greatest length."""
    found: list[str] = []
    for sentence in sentences:
        joined = " ".join([*found[-1:], sentence])
        if len(runner.plain_ids(joined)) <= JOINED * _longest_claim(runner):
            found[-1:] = [joined]
        else:
            found.append(sentence)
    return found


def _longest_claim(runner: ModelRunner) -> int:
    return (runner.limit - _SPARE_TOKENS) // (JOINED + 1)
