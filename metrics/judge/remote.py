"""One call to a judge's server, with its retries. No message ever shows the key."""

import json
import os
import re
import threading
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING

from metricprobe.core.errors import UnavailableError, UserError, notice
from metricprobe.metrics.judge.answers import Answer
from metricprobe.metrics.judge.protocol import (
    CONCESSIONS,
    Body,
    answer_in,
    error_in,
    next_concession,
    rejection,
    with_concessions,
)

if TYPE_CHECKING:
    from requests import Response

    from metricprobe.metrics.judge.base import LanguageModelJudge

_BAD_REQUEST = (400, 403, 413, 422)
_LONGEST_QUOTE = 300


def check_url(url: str, option: str) -> None:
    """A refusal by type would quote the url, and with it any key that it holds."""
    if not re.fullmatch(r"https?://[^\s@?#/][^\s@?#]*", url):
        raise UserError(
            f"{option} must begin with http:// or https:// and hold no password or query, "
            "since it is saved with the run. Put a key in the variable that key_variable names."
        )


class Server:
    """Several threads may ask at once."""

    def __init__(self, options: "LanguageModelJudge") -> None:
        import requests
        from requests.adapters import HTTPAdapter

        self.options, self._key = options, _key_in(options.key_variable)
        self.stopped = threading.Event()
        """Once set, no call is retried."""
        self.has_answered = False
        self._concessions: frozenset[str] = frozenset()
        self.session = requests.Session()
        for scheme in ("http://", "https://"):
            self.session.mount(scheme, HTTPAdapter(pool_maxsize=options.concurrency))
        # With `auth` set, requests does not look for a password in ~/.netrc.
        self.session.auth = lambda request: request
        if self._key:
            self.session.headers["Authorization"] = f"Bearer {self._key}"

    def ask(self, prompt: str) -> Answer:
        """A field of ours that the server refuses is given up. The user's own never is."""
        options, concessions = self.options, self._concessions
        while True:
            reply = self._post(self._body(prompt, concessions))
            if reply.status_code == 200:
                return self._answer(reply, concessions)
            complaint = self._complaint(reply)
            if reply.status_code not in _BAD_REQUEST:
                raise self._refusal(reply.status_code, complaint)
            if ending := rejection(complaint):
                return Answer(complaint, ending)
            ours = options.request_fields.keys() - (options.request or {}).keys()
            if concession := next_concession(complaint, ours, concessions):
                concessions |= {concession}
            elif self.has_answered and reply.status_code != 403:
                return Answer(complaint, "rejected")
            else:
                raise self._refusal(reply.status_code, complaint)

    @property
    def concessions(self) -> list[str]:
        """What was given up, in words."""
        return [
            f"The server of {self.options.name} refused {field}, so {consequence}."
            for field, consequence in dict(
                CONCESSIONS[name] for name in CONCESSIONS if name in self._concessions
            ).items()
        ]

    def _body(self, prompt: str, concessions: frozenset[str]) -> Body:
        options = self.options
        body: Body = {"model": options.model, "messages": options.messages(prompt)}
        body |= with_concessions(options.request_fields, concessions) | dict(options.request or {})
        if not body.get("logprobs"):
            body.pop("top_logprobs", None)
        return {key: value for key, value in body.items() if value is not None}

    def _answer(self, reply: "Response", concessions: frozenset[str]) -> Answer:
        flags = tuple(concessions & {"default_temperature"})
        try:
            answer = answer_in(json.loads(reply.content), flags)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self._failure("sent no chat completion", "Check the url") from None
        self._concessions |= concessions
        self.has_answered = True
        return answer

    def _post(self, body: Body) -> "Response":
        import requests

        options, attempt = self.options, 0
        address = f"{str(options.url).rstrip('/')}/chat/completions"
        while True:
            wait = min(2.0**attempt, options.max_wait)
            try:
                reply = self.session.post(
                    address, json=body, timeout=options.timeout, allow_redirects=False
                )
            except requests.RequestException as error:
                cause = f"did not answer ({type(error).__name__})"
                failure = self._failure(cause, "Check the url, or raise timeout or retries")
            else:
                if not _is_transient(reply):
                    return reply
                cause, wait = f"answered {reply.status_code}", _asked_wait(reply, wait)
                failure = self._failure(
                    f"{cause} ({self._complaint(reply)})", "Try later, or raise retries"
                )
            if attempt == options.retries:
                raise failure
            self._wait(cause, wait)
            if self.stopped.is_set():
                raise failure
            attempt += 1

    def _wait(self, cause: str, seconds: float) -> None:
        if seconds > self.options.max_wait:
            remedy = f"Try later, or raise {self.options.config_key('max_wait')}"
            raise self._failure(f"{cause} and asks us to wait {seconds:,.0f} s", remedy)
        if not self.stopped.is_set():
            notice(f"The server of {self.options.name} {cause}. Waiting {seconds:.2g} s to retry.")
            self.stopped.wait(seconds)

    def _complaint(self, reply: "Response") -> str:
        said = reply.text.replace(self._key, "[key]") if self._key else reply.text
        return " ".join(error_in(said).split())[:_LONGEST_QUOTE]

    def _refusal(self, status: int, complaint: str) -> UnavailableError:
        options = self.options
        named = [field for field in options.request or {} if field in complaint]
        if named and status in _BAD_REQUEST:
            remedy = f"Change {named[0]} in {options.config_key('request')}"
        elif status in (401, 403):  # such answers quote parts of the key
            return self._failure("refused access", f"Put a valid key in {options.key_variable}")
        else:
            remedy = (
                f"Check the options url and model; {options.config_key('request')}={{FIELD:null}} "
                "removes a field"
            )
        return self._failure(f"answered {status} ({complaint})", remedy)

    def _failure(self, cause: str, remedy: str) -> UnavailableError:
        return UnavailableError(f"The judge at {self.options.url} {cause}. {remedy}.")


def _key_in(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise UserError(f"{variable} holds characters that no key has. Set it again.")
    return key


def _is_transient(reply: "Response") -> bool:
    is_busy = reply.status_code in (408, 409, 429) or reply.status_code >= 500
    return is_busy and "insufficient_quota" not in reply.text


def _asked_wait(reply: "Response", otherwise: float) -> float:
    """Retry-After is seconds, which some servers give as a fraction, or a date."""
    header = reply.headers.get("Retry-After", "").strip()
    if re.fullmatch(r"\d+(\.\d+)?", header):
        return float(header)
    with suppress(ValueError):
        return max(parsedate_to_datetime(header).timestamp() - time.time(), 0)
    return otherwise
