"""Ratings from a server that speaks OpenAI's chat completions. No message ever shows the key."""

import math
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.metric import Result
from metricprobe.metrics.judge.ratings import Question, expected_rating

if TYPE_CHECKING:
    import requests

    from metricprobe.metrics.judge import Judge

_TRANSIENT = (408, 429, 500, 502, 503, 504)
# "4", "**4**", "Rating: 4/5"; not "45", "4.5", "1 to 5", nor a digit somewhere in an essay.
_RATING = re.compile(r"(?i)[\s*\[\"']*(?:(?:rating|score)[\s*:]*)?([1-5])(?![.,]?\d| ?(-|to) ?\d)")


def check_url(url: str, option: str) -> None:
    """A refusal by type would quote the url, and with it any key that it holds."""
    if not re.fullmatch(r"https?://[^\s@?#/][^\s@?#]*", url):
        raise UserError(
            f"{option} must begin with http:// or https:// and hold no password or query, "
            "since it is saved with the run. Put a key in the variable that key_variable names."
        )


class RemoteJudge:
    def __init__(self, options: "Judge", url: str) -> None:
        self.options, self.url = options, url

    def rate(self, questions: Sequence[Question]) -> list[Result]:
        with self._session() as session, ThreadPoolExecutor(self.options.concurrency) as pool:
            return list(pool.map(lambda question: self._ask(session, question), questions))

    def _session(self) -> "requests.Session":
        import requests
        from requests.adapters import HTTPAdapter
        from urllib3.util import Retry

        retry = Retry(
            total=self.options.retries,
            backoff_factor=1,
            allowed_methods=["POST"],
            status_forcelist=_TRANSIENT,
            raise_on_status=False,
        )
        session = requests.Session()
        adapter = HTTPAdapter(max_retries=retry, pool_maxsize=self.options.concurrency)
        for scheme in ("http://", "https://"):
            session.mount(scheme, adapter)
        # With `auth` set, requests does not look for a password in ~/.netrc.
        session.auth = lambda request: request
        if self._key:
            session.headers["Authorization"] = f"Bearer {self._key}"
        return session

    def _ask(self, session: "requests.Session", question: Question) -> Result:
        import requests

        messages = [{"role": "user", "content": question.prompt()}]
        body: dict[str, Any] = {"model": self.options.model, "messages": messages}
        body |= {"temperature": 0, "max_tokens": 8}
        body |= {"logprobs": True, "top_logprobs": 20} if self.options.logprobs else {}
        address = f"{self.url.rstrip('/')}/chat/completions"
        try:
            reply = session.post(
                address, json=body, timeout=self.options.timeout, allow_redirects=False
            )
        except requests.RequestException as error:
            cause = f"did not answer ({type(error).__name__})"
            raise self._failure(cause, "Check the url, or raise timeout or retries") from None
        if reply.status_code in (401, 403):  # such answers quote parts of the key
            raise self._failure("refused access", f"Put a valid key in {self.options.key_variable}")
        if reply.status_code != 200:
            said = reply.text.replace(self._key, "[key]") if self._key else reply.text
            cause = f"answered {reply.status_code} ({said[:200]})"
            raise self._failure(cause, "Check the options url, model and logprobs")
        try:
            return self._verdict(reply.json()["choices"][0])
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self._failure("sent no chat completion", "Check the url") from None

    def _verdict(self, choice: dict[str, Any]) -> Result:
        found = _RATING.match(choice["message"].get("content") or "")
        if not found or not self.options.logprobs:
            return expected_rating([(found[1], 1.0)] if found else [])
        for token in (choice.get("logprobs") or {}).get("content") or []:
            if token["token"].strip() == found[1] and token.get("top_logprobs"):
                rivals = token["top_logprobs"]
                return expected_rating((t["token"], math.exp(t["logprob"])) for t in rivals)
        return Result((float(found[1]),), ("no_probabilities",))

    @property
    def _key(self) -> str:
        key = os.environ.get(self.options.key_variable, "").strip()
        if not re.fullmatch(r"[!-~]*", key):
            raise UserError(
                f"{self.options.key_variable} holds characters that no key has. Set it again."
            )
        return key

    def _failure(self, cause: str, remedy: str) -> UnavailableError:
        return UnavailableError(f"The judge at {self.url} {cause}. {remedy}.")
