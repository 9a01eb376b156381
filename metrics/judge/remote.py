"""One question to a judge's server: its answer, a missing one, or the reason to stop the run."""

import dataclasses
import threading

from metricprobe.core.errors import UnavailableError, notice
from metricprobe.metrics.judge.answers import PROMPT_CUT, Answer
from metricprobe.metrics.judge.client import ChatClient, Reply
from metricprobe.metrics.judge.definition import JudgeDefinition
from metricprobe.metrics.judge.keys import key_in, masked
from metricprobe.metrics.judge.protocol import (
    CONCESSIONS,
    Body,
    answer_in,
    blames_account,
    error_in,
    is_far_below,
    is_window_size,
    next_concession,
    rejection,
    with_concessions,
)
from metricprobe.metrics.judge.questions import Question

_BAD_REQUEST = (400, 403, 413, 422)
_MAYBE_THE_TEXT = (200, *_BAD_REQUEST, 451, 500)
_LONGEST_QUOTE = 300
_PLAIN_TEXT = "The sun is shining."


class Server:
    """Several threads may ask at once. Nothing that it returns or raises holds the key."""

    def __init__(self, options: JudgeDefinition) -> None:
        self.options, self._key = options, key_in(options.key_variable)
        self.client = ChatClient(str(options.url), self._key, options.timeout, self._may_wait)
        self.stopped = threading.Event()
        """Once set, no call is retried."""
        self.bought: list[Answer] = []
        self._concessions: frozenset[str] = frozenset()
        self._harmless = Question(options.template, *(_PLAIN_TEXT,) * 4, repeat=0).prompt()
        """A prompt that the server should take: the last that it answered, if there is one."""

    def ask(self, prompt: str) -> Answer:
        outcome = self._call(prompt, self.options.retries)
        if isinstance(outcome, Reply):
            return Answer(outcome.text, self._rejection(outcome, prompt))
        if self._was_cut(prompt, outcome.prompt_tokens or 0):
            return dataclasses.replace(outcome, ending=PROMPT_CUT)
        self._harmless = prompt
        return outcome

    @property
    def concessions(self) -> list[str]:
        """What was given up, in words."""
        return [
            f"The server of {self.options.name} refused {field}, so {consequence}."
            for field, consequence in dict(
                CONCESSIONS[name] for name in CONCESSIONS if name in self._concessions
            ).items()
        ]

    def _call(self, prompt: str, retries: int) -> Answer | Reply:
        """A field of ours that the server refuses is given up. The user's own never is."""
        options, concessions = self.options, self._concessions
        ours = options.request_fields.keys() - (options.request or {}).keys()
        while True:
            status, text = self.client.ask(self._body(prompt, concessions), retries)
            flags = tuple(concessions & {"default_temperature"})
            if status == 200 and (answer := answer_in(text, self._key, flags)):
                self._concessions |= concessions
                self.bought.append(answer)
                return answer
            complaint = " ".join(masked(error_in(text), self._key).split())
            concession = next_concession(complaint, ours, concessions)
            if status not in _MAYBE_THE_TEXT or rejection(complaint) or not concession:
                return Reply(status, complaint[:_LONGEST_QUOTE])
            concessions |= {concession}

    def _body(self, prompt: str, concessions: frozenset[str]) -> Body:
        options = self.options
        body: Body = {"model": options.model, "messages": options.messages(prompt)}
        body |= with_concessions(options.request_fields, concessions) | dict(options.request or {})
        if not body.get("logprobs"):
            body.pop("top_logprobs", None)
        return {key: value for key, value in body.items() if value is not None}

    def _rejection(self, reply: Reply, prompt: str) -> str:
        """The text is at fault only if the server says so, or still answers another prompt."""
        if reply.status not in _MAYBE_THE_TEXT or blames_account(reply.text, prompt):
            raise self._failure(reply)
        if ending := rejection(reply.text):
            return ending
        retries = 0 if reply.status == 500 else self.options.retries  # those have been spent
        if isinstance(self._call(self._harmless, retries), Reply):
            raise self._failure(reply)
        return "rejected"

    def _was_cut(self, prompt: str, counted: int) -> bool:
        """A count that fills a context window is a cut if a longer prompt does not raise it."""
        if is_far_below(counted, f"{self.options.system or ''} {prompt}"):
            return True
        if not is_window_size(counted):
            return False
        longer = self._call(f"{_PLAIN_TEXT} " * 4 + prompt, self.options.retries)
        return isinstance(longer, Answer) and longer.prompt_tokens == counted

    def _may_wait(self, status: int | None, seconds: float, is_asked: bool) -> bool:
        if self.stopped.is_set() or (is_asked and seconds > self.options.max_wait):
            return False
        cause = f"answered {status}" if status else "did not answer"
        notice(f"The server of {self.options.name} {cause}. Waiting {seconds:.2g} s to retry.")
        return True

    def _failure(self, reply: Reply) -> UnavailableError:
        options, (status, complaint) = self.options, reply
        cause = f"answered {status} ({complaint})"
        named = [field for field in options.request or {} if field in complaint]
        if status is None:
            cause = f"did not answer ({complaint})"
            remedy = "Check the url, or raise timeout or retries"
        elif named and status in _BAD_REQUEST:
            remedy = f"Change {named[0]} in {options.config_key('request')}"
        elif status == 402 or blames_account(complaint, ""):
            remedy = "Check your account with the service"
        elif status in (401, 403):  # such answers quote parts of the key
            variable = options.key_variable or "a variable, and name it in key_variable"
            cause, remedy = "refused access", f"Put a valid key in {variable}"
        elif status == 200:
            cause, remedy = f"sent no chat completion ({complaint})", "Check the url"
        elif status in (408, 409, 429) or status >= 500:
            remedy = "Try later, or raise retries"
        else:
            remedy = (
                f"Check the options url and model; {options.config_key('request')}={{FIELD:null}} "
                "removes a field"
            )
        return UnavailableError(f"The judge at {options.url} {cause}. {remedy}.")
