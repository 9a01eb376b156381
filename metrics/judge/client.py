"""The `openai` client, held to one address and to the key that the user named.

That library is slow to import, so this module is imported only once a server is called.
"""

from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import openai

from metricprobe.metrics.judge.protocol import Body

_ENDPOINT = "/chat/completions"


class Reply(NamedTuple):
    status: int | None
    """None if the server did not answer; the text then says why."""
    text: str


class ChatClient(openai.OpenAI):
    """`may_wait` gets the status before each retry, the delay, and whether the server set it."""

    def __init__(
        self,
        url: str,
        key: str,
        timeout: float,
        may_wait: Callable[[int | None, float, bool], bool],
    ) -> None:
        def before_retry(event: Any) -> None:
            is_asked = event.delay_source != "backoff"
            if not may_wait(event.status_code, event.planned_delay, is_asked):
                raise CancelledError(event)  # the only error that the client lets through

        address, _, query = url.partition("?")
        self._credentials: dict[str, Any] = {
            "Authorization": f"Bearer {key}" if key else openai.omit
        }
        if key and query:
            self._credentials["api-key"] = key  # where Azure looks for it
        super().__init__(
            base_url=address.rstrip("/").removesuffix(_ENDPOINT),
            default_query=dict(parse_qsl(query)),
            api_key="replaced by the credentials",
            timeout=timeout,
            on_retry=before_retry,
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False, event_hooks={"response": [_no_retry_without_credit]}
            ),
        )

    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """The headers, without those that the library takes from OPENAI_* variables."""
        json = "application/json"
        return {"Accept": json, "Content-Type": json, "User-Agent": self.user_agent}

    def ask(self, body: Body, retries: int) -> Reply:
        """A failure is returned and not raised, since the library's errors hold the key."""
        options: openai.RequestOptions = {"headers": self._credentials, "max_retries": retries}
        try:
            return Reply(200, self.post(_ENDPOINT, cast_to=str, body=body, options=options))
        except openai.APIStatusError as error:
            return Reply(error.status_code, error.response.text)
        except openai.APIConnectionError as error:
            return Reply(None, type(error.__cause__ or error).__name__)
        except CancelledError as error:
            (event,) = error.args
            wait = f"it asks us to wait {event.planned_delay:,.0f} s, which is beyond max_wait"
            return Reply(event.status_code, wait)


def _no_retry_without_credit(response: Any) -> None:
    if response.status_code == 429 and b"insufficient_quota" in response.read():
        response.headers["x-should-retry"] = "false"
