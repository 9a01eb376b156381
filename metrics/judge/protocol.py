"""The requests and replies of OpenAI's chat completions, which most servers speak."""

import json
import math
import re
from collections.abc import Container, Mapping
from typing import Any

import regex

from metricprobe.metrics.judge.answers import CUT_OFF, STOP, Answer
from metricprobe.metrics.judge.keys import masked

Body = dict[str, Any]

CONCESSIONS: dict[str, tuple[str, str]] = {
    "max_completion_tokens": ("max_tokens", "max_completion_tokens is sent in its place"),
    "default_temperature": ("temperature", "it answers at its own, and may vary between calls"),
    "five_logprobs": ("logprobs", "five are asked for in place of twenty"),
    "without_logprobs": ("logprobs", "the stated rating is used, with no weighting"),
    "plain_text": ("response_format", "the verdict is read from plain text"),
}
"""What we give up, in turn, when a server refuses a field: that field, and what follows."""

_FILTERED = re.compile(r"content[ _](?:filter|policy|management)|invalid_prompt|moderation", re.I)
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|prompt is too long", re.I)
_ACCOUNT = re.compile(r"\b(?:account|credits?|billing|payment|insufficient_\w+)\b", re.I)
_OTHER_NAMES = {
    "logprobs": "log probabilities",
    "response_format": r"response.?format|schema|json.?mode|structured|grammar|guided",
}
_ENDINGS = {
    **dict.fromkeys(["eos", "eos_token", "end_turn", "stop_sequence", "complete", STOP], STOP),
    **dict.fromkeys(["max_tokens", "model_length", CUT_OFF], CUT_OFF),
}
# What tokenizers make at least about one token of: a word, or a few signs of an unspaced script.
_TOKEN = regex.compile(
    r"\p{Han}{1,2}|[\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{1,5}"
    r"|\p{L}[\p{L}\p{M}'’]{0,11}|\d{1,3}"
)
_SMALLEST_WINDOW, _USUAL_WINDOW = 128, 1024


def verdict_format(name: str, verdicts: list[Any]) -> Body:
    """The `response_format` of an object whose only field is one of these verdicts."""
    kind = "string" if isinstance(verdicts[0], str) else "integer"
    schema = {
        "type": "object",
        "properties": {name: {"type": kind, "enum": verdicts}},
        "required": [name],
        "additionalProperties": False,
    }
    return {"type": "json_schema", "json_schema": {"name": name, "strict": True, "schema": schema}}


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
    if "plain_text" in concessions:
        body.pop("response_format", None)
    return body


def next_concession(
    complaint: str, fields: Container[str], concessions: frozenset[str]
) -> str | None:
    """The first one left that concerns a field of ours which the server complains of."""
    for name, (field, _) in CONCESSIONS.items():
        is_named = re.search(f"{field}|{_OTHER_NAMES.get(field, field)}", complaint, re.I)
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
    return _text(": ".join(parts)) if "message" in error else reply


def rejection(complaint: str) -> str | None:
    """The ending of a question that a server refuses for its own text."""
    if _FILTERED.search(complaint):
        return "content_filter"
    return "too_long" if _TOO_LONG.search(complaint) else None


def blames_account(complaint: str, prompt: str) -> bool:
    """Whether the complaint has a word about billing that is not quoted from the prompt."""
    return any(word.lower() not in prompt.lower() for word in _ACCOUNT.findall(complaint))


def is_far_below(counted: int, sent: str) -> bool:
    """Whether the server counted too few tokens to have read all that was sent.

    Some count only what they had not cached, so a tiny count says nothing of a short prompt.
    """
    fewest = 0.8 * len(_TOKEN.findall(sent))
    return 0 < counted < fewest and (counted >= _SMALLEST_WINDOW or fewest >= _USUAL_WINDOW)


def is_window_size(counted: int) -> bool:
    """Ollama cuts a prompt to its context window or to half of it, give or take a few tokens."""
    return counted >= _USUAL_WINDOW - 4 and (counted + 4) % _USUAL_WINDOW <= 8


def answer_in(reply: str, key: str, flags: tuple[str, ...]) -> Answer | None:
    """None if the reply is no chat completion."""
    try:
        return _answer(json.loads(reply), key, flags)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


def _answer(completion: Mapping[str, Any], key: str, flags: tuple[str, ...]) -> Answer:
    choice, usage = completion["choices"][0], completion.get("usage") or {}
    has_failed = completion.get("error") or choice.get("error")
    reason = masked(_text("error" if has_failed else choice.get("finish_reason") or STOP), key)
    ending = _ENDINGS.get(reason.lower()) or rejection(reason) or reason
    message = choice["message"] if ending == STOP else choice.get("message") or {}
    text = message.get("content") or ""
    if isinstance(text, list):  # in parts, of which some are reasoning
        text = "".join(part["text"] for part in text if part["type"] == "text")
    refusal = message.get("refusal")
    reasoning = message.get("reasoning_content") or message.get("reasoning") or ""
    counts = {name: count for name, count in usage.items() if isinstance(count, int)}
    return Answer(
        text=masked(_text(refusal or text), key),
        ending="refusal" if refusal else ending,
        reasoning=masked(_text(reasoning), key),
        numbers=_numbers((choice.get("logprobs") or {}).get("content") or [], key),
        flags=flags,
        prompt_tokens=counts.get("prompt_tokens"),
        completion_tokens=counts.get("completion_tokens"),
    )


def _text(value: object) -> str:
    """JSON can hold half of a surrogate pair, which no file can."""
    return str(value).encode("utf-8", "replace").decode()


def _numbers(tokens: list[dict[str, Any]], key: str) -> list[tuple[str, dict[str, float]]]:
    owners = [token for token in tokens for _ in token["token"]]
    numbers = []
    for run in re.finditer(r"\d+", masked("".join(token["token"] for token in tokens), key)):
        token, chances = owners[run.start()], dict[str, float]()
        for rival in (token.get("top_logprobs") or []) if token["token"].strip() == run[0] else []:
            text = rival["token"].strip()
            if text.isdigit() and rival["logprob"] is not None:
                chances[text] = chances.get(text, 0) + math.exp(rival["logprob"])
        numbers.append((run[0], chances))
    return numbers
