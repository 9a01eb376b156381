"""The requests and replies of OpenAI's chat completions, which most servers speak."""

import json
import math
import re
from collections.abc import Container, Mapping
from typing import Any

from metricprobe.metrics.judge.answers import Answer

Body = dict[str, Any]

CONCESSIONS: dict[str, tuple[str, str]] = {
    "max_completion_tokens": ("max_tokens", "max_completion_tokens is sent in its place"),
    "default_temperature": ("temperature", "it answers at its own, and may vary between calls"),
    "five_logprobs": ("logprobs", "five are asked for in place of twenty"),
    "without_logprobs": ("logprobs", "the stated rating is used, with no weighting"),
}
"""What we give up, in turn, when a server refuses a field: that field, and what follows."""

_FILTERED = re.compile(r"content[ _](?:filter|policy|management)|invalid_prompt|moderation", re.I)
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|prompt is too long", re.I)


def with_concessions(fields: Mapping[str, Any], concessions: frozenset[str]) -> Body:
    body = dict(fields)
    if "max_completion_tokens" in concessions and "max_tokens" in body:
        body["max_completion_tokens"] = body.pop("max_tokens")
    if "default_temperature" in concessions:
        body.pop("temperature", None)
    if "five_logprobs" in concessions and "top_logprobs" in body:
        body["top_logprobs"] = 5
    if "without_logprobs" in concessions:
        body = {key: value for key, value in body.items() if "logprobs" not in key}
    return body


def next_concession(
    complaint: str, fields: Container[str], concessions: frozenset[str]
) -> str | None:
    """The first one left that concerns a field of ours which the server complains of."""
    for name, (field, _) in CONCESSIONS.items():
        is_named = field in complaint.lower().replace("log probabilities", "logprobs")
        if is_named and field in fields and name not in concessions:
            return name
    return None


def error_in(reply: str) -> str:
    """An error's own words, without the copy of the request that some servers add."""
    try:
        error = json.loads(reply)
        error = error["error"] if isinstance(error.get("error"), dict) else error
    except (ValueError, AttributeError):
        return reply
    parts = [error[key] for key in ("code", "param", "message") if isinstance(error.get(key), str)]
    return ": ".join(parts) if "message" in error else reply


def rejection(complaint: str) -> str | None:
    """The ending of a question that a server refuses for its own text."""
    if _FILTERED.search(complaint):
        return "content_filter"
    return "too_long" if _TOO_LONG.search(complaint) else None


def answer_in(completion: Mapping[str, Any], flags: tuple[str, ...]) -> Answer:
    choice, usage = completion["choices"][0], completion.get("usage") or {}
    message = choice["message"]
    text = message.get("content") or ""
    if isinstance(text, list):  # in parts, of which some are reasoning
        text = "".join(part["text"] for part in text if part["type"] == "text")
    refusal = message.get("refusal")
    return Answer(
        text=_text(refusal or text),
        ending="refusal" if refusal else str(choice.get("finish_reason") or "stop"),
        reasoning=_text(message.get("reasoning_content") or message.get("reasoning") or ""),
        numbers=_numbers((choice.get("logprobs") or {}).get("content") or []),
        flags=flags,
        prompt_tokens=usage.get("prompt_tokens"),
        completion_tokens=usage.get("completion_tokens"),
    )


def _text(value: object) -> str:
    """JSON can hold half of a surrogate pair, which no file can."""
    return str(value).encode("utf-8", "replace").decode()


def _numbers(tokens: list[dict[str, Any]]) -> list[tuple[str, dict[str, float]]]:
    owners = [token for token in tokens for _ in token["token"]]
    numbers = []
    for run in re.finditer(r"\d+", "".join(token["token"] for token in tokens)):
        token, chances = owners[run.start()], dict[str, float]()
        for rival in (token.get("top_logprobs") or []) if token["token"].strip() == run[0] else []:
            text = rival["token"].strip()
            if text.isdigit() and rival["logprob"] is not None:
                chances[text] = chances.get(text, 0) + math.exp(rival["logprob"])
        numbers.append((run[0], chances))
    return numbers
