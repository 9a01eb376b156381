"""What the rating judge and the pairwise judge share: their options, prompts and failures.

The model is a local instruction model or, when `url` is set, one behind an OpenAI-compatible
address.
"""

import dataclasses
import functools
import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, JsonValue, NonNegativeFloat, NonNegativeInt, PositiveFloat

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.metric import Result
from metricprobe.core.options import Count
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained
from metricprobe.metrics.judge import paid_answers
from metricprobe.metrics.judge.answers import CUT_OFF, Answer
from metricprobe.metrics.judge.keys import holds_key, is_variable, key_in
from metricprobe.metrics.judge.questions import Question, as_template, placeholders, read_prompt

NEGLIGIBLE = 1e-3
"""Verdicts that together are less likely than this are noise: the model means to write more."""

_FEWEST_TO_FAIL = 10
_REMEDIES = {
    "no_rating": "Ask for the rating on a line of its own, set {pattern} or {answer_tokens}",
    "no_choice": "Ask for one of {labels} on a line of its own, set {pattern} or {answer_tokens}",
    "off_scale": "Set {scale} to the scale that the prompt asks for",
    "cut_off": "Raise {answer_tokens}",
    "refusal": "Change the prompt or the model",
    "content_filter": "Leave out the texts that the server filters",
    "unfinished": "Try again when the server is well",
    "too_long": "Use shorter texts, lower {answer_tokens}, raise {max_tokens} for a local model",
    "prompt_cut": "Give the server a longer context window (in Ollama, OLLAMA_CONTEXT_LENGTH)",
    "rejected": "Check {request}",
}


@dataclass(frozen=True, kw_only=True)
class JudgeDefinition(Pretrained):
    model: str = "Qwen/Qwen2.5-1.5B-Instruct"
    against: Literal["reference", "source"] | None = None
    """Which of our prompts is used; by default the reference's, if the corpus has references."""
    prompt: str | None = None
    prompt_file: str | None = None
    system: str | None = None
    answer_tokens: Count | None = None
    """The longest answer. Without it a local model writes none: we read its probabilities."""
    pattern: str | None = None
    """A regular expression whose one group is the verdict. Its last match counts."""
    max_missing: Annotated[float, Field(ge=0, le=1)] = 0.2
    """The metric fails if a larger share of its answers, and ten or more, cannot be read."""
    max_tokens: Count = 2048
    """The longest prompt for a local model."""
    overflow: Literal["missing", "truncate", "error"] = "missing"  # type: ignore[assignment, unused-ignore]
    """What becomes of a longer one. `truncate` cuts the texts in it, never the instruction."""
    url: str | None = None
    """A server's address, up to and without /chat/completions."""
    key_variable: str | None = "METRICPROBE_JUDGE_KEY"
    """None sends no key."""
    request: dict[str, JsonValue] | None = None
    """Fields to add to each request. None as a value removes one of ours."""
    timeout: PositiveFloat = 300
    retries: NonNegativeInt = 4
    max_wait: NonNegativeFloat = 60
    concurrency: Count = 4

    auto_class: ClassVar[str] = "AutoModelForCausalLM"
    version: ClassVar[int] = 3
    chunk_size: ClassVar[int] = 64
    judged: ClassVar[tuple[str, ...]]
    """The placeholders of the texts under judgment."""

    @property
    @abstractmethod
    def default_template(self) -> str: ...

    @property
    @abstractmethod
    def verdicts(self) -> Sequence[str]:
        """The answers whose probabilities a local model gives."""

    @abstractmethod
    def weigh(self, chances: Mapping[str, float]) -> Result:
        """The score from the probability of each of the `verdicts`."""

    @abstractmethod
    def interpret(self, answer: Answer) -> Result:
        """The score that a written answer gives, or a missing one."""

    @property
    @abstractmethod
    def response_format(self) -> dict[str, Any]:
        """The structured output that holds a server to one of the verdicts."""

    def __post_init__(self) -> None:
        super().__post_init__()
        key = self.config_key
        if self.url is not None:
            self._check_server(self.url)
        elif self.request:
            raise UserError(f"{key('request')} is for a server. Set {key('url')}, or drop it.")
        elif self.pattern and not self.answer_tokens:
            raise UserError(f"{key('pattern')} needs a written answer. Set {key('answer_tokens')}.")
        if fixed := sorted({"messages", "model", "stream", "n"} & set(self.request or ())):
            raise UserError(f"{key('request')} cannot set {fixed[0]}. Remove it.")
        if self.prompt is not None and self.prompt_file is not None:
            raise UserError(f"Set either {key('prompt')} or {key('prompt_file')}, not both.")
        if not {*self.judged} <= self.placeholders <= {*self.judged, "reference", "source"}:
            needed = " and ".join(f"{{{name}}}" for name in self.judged)
            raise UserError(
                f"{self.prompt_file or key('prompt')} must hold {needed}, and may hold "
                "{reference} and {source}. Write the braces of any other name twice."
            )
        if self.compiled_pattern and self.compiled_pattern.groups != 1:
            raise UserError(f"{key('pattern')} needs one group, around the verdict: Grade: (\\S+)")

    def _check_server(self, url: str) -> None:
        """The options are saved with the run, so none may hold a key, and no refusal quotes one."""
        if not re.fullmatch(r"https?://[^\s@?#/][^\s@?#]*(\?api-version=[\w.-]+)?", url):
            raise UserError(
                f"{self.config_key('url')} must begin with http:// or https:// and hold no "
                "password, and no query but api-version, since it is saved with the run. Put a "
                "key in the variable that key_variable names."
            )
        if not is_variable(self.key_variable or ""):
            raise UserError(
                f"{self.config_key('key_variable')} takes the name of an environment variable, "
                "such as MY_JUDGE_KEY. Put the key in that variable."
            )
        key = key_in(self.key_variable)
        for field in dataclasses.fields(self):
            if holds_key(str(getattr(self, field.name)), key):
                raise UserError(
                    f"{self.config_key(field.name)} holds the key, and would be saved with the "
                    f"run. Keep the key in {self.key_variable} alone."
                )

    @functools.cached_property
    def template(self) -> str:
        own = self.prompt if self.prompt_file is None else read_prompt(self.prompt_file)
        return self.default_template if own is None else as_template(own)

    @functools.cached_property
    def placeholders(self) -> set[str]:
        return placeholders(self.template)

    @functools.cached_property
    def compiled_pattern(self) -> re.Pattern[str] | None:
        try:
            return re.compile(self.pattern) if self.pattern else None
        except re.error as error:
            option = self.config_key("pattern")
            raise UserError(f"{option} is no regular expression ({error}). Correct it.") from None

    @functools.cached_property
    def answers(self) -> dict[Question, Answer]:
        """All that the judge has written."""
        return {}

    @property
    def needs_references(self) -> bool:  # type: ignore[override]
        """False until `fit` has chosen between the prompts with and without a reference."""
        is_chosen = bool(self.against or self.prompt or self.prompt_file)
        return is_chosen and "reference" in self.placeholders

    @property
    def needs_source(self) -> bool:  # type: ignore[override]
        return "source" in self.placeholders

    @property
    def settings(self) -> Mapping[str, object]:
        own = {"prompt": self.template, "system": self.system, "pattern": self.pattern}
        own_settings = {key: digest(value) for key, value in own.items() if value is not None}
        length = {"answer_tokens": self.answer_tokens} if self.answer_tokens else {}
        if self.url is None:
            return {**super().settings, "max_tokens": self.max_tokens, **own_settings, **length}
        served = {"model": self.model, "revision": self.revision, "url": self.url}
        request = {"request": digest(self.request)} if self.request else {}
        return {"version": self.version, **served, **own_settings, **length, **request}

    @property
    def cacheable(self) -> bool:
        """What a server runs under a name can change, unless the user states a `revision`."""
        return self.url is None or self.revision is not None

    @property
    def request_fields(self) -> dict[str, Any]:
        """The fields that we send, which the user's `request` may override."""
        is_limited = self.answer_tokens and "max_completion_tokens" not in (self.request or {})
        fields: dict[str, Any] = {"temperature": 0}
        if is_limited:
            fields["max_tokens"] = self.answer_tokens
        # The user's own wording may ask for reasons or another form, and JSON needs room.
        if not (self.prompt or self.prompt_file or self.system or self.pattern or self._has_limit):
            fields["response_format"] = self.response_format
        return fields

    @property
    def _has_limit(self) -> bool:
        limits = ("max_tokens", "max_completion_tokens")
        return bool(self.answer_tokens or any(map((self.request or {}).get, limits)))

    def read(self, answer: Answer) -> Result:
        """An answer may end early only at a limit that the user chose, knowing its form."""
        if answer.ending == CUT_OFF and not self._has_limit:
            return Result.missing(self, "cut_off")
        return self.interpret(answer)

    def messages(self, prompt: str) -> list[dict[str, str]]:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": prompt}]

    def answer_key(self, question: Question) -> str:
        """A hash of the request alone, so that a new `pattern` reads the answers already bought."""
        request = [self.messages(question.prompt()), self.request_fields, self.request]
        return digest([self.url, self.model, self.revision, request, question.repeat], 32)

    def fit(self, references: Sequence[tuple[str, ...]]) -> Self:
        """A copy with no answers yet, since one judge may serve several runs."""
        against = self.against or ("reference" if any(references) else "source")
        return dataclasses.replace(self, against=against)

    def check_results(self, results: Mapping[Segment, Result]) -> None:
        reasons = Counter(result.why_missing for result in results.values())
        unread = Counter({reason: reasons[reason] for reason in _REMEDIES if reasons[reason]})
        count, asked = unread.total(), unread.total() + reasons[None]
        if count > self.max_missing * asked and count >= min(_FEWEST_TO_FAIL, asked):
            raise self.unreadable(f"{count:,} of {asked:,} answers", unread.most_common(1)[0][0])

    def notices(self, results: Mapping[Segment, Result]) -> Iterator[str]:
        scored = [result for result in results.values() if not result.why_missing]
        if unlikely := sum("off_scale" in result.flags for result in scored):
            advice = f" If it reasons first, set {self.config_key('answer_tokens')}."
            yield (
                f"For {unlikely:,} of {len(scored):,} texts {self.name} was more likely to write "
                f"something other than a verdict. Flag off_scale.{'' if self.url else advice}"
            )

    def unreadable(self, which: str, reason: str) -> UnavailableError:
        texts = (a.text for a in list(self.answers.values()) if self.read(a).why_missing == reason)
        example = next((f", such as {text[-120:]!r}" for text in texts), "")
        options = ("pattern", "labels", "scale", "answer_tokens", "max_tokens", "request")
        remedy = _REMEDIES[reason].format(**{name: self.config_key(name) for name in options})
        where = f" The answers are in {paid_answers.STORE.folder}." if self.url else ""
        return UnavailableError(
            f"{self.name} gave no score in {which} ({reason}{example}). {remedy}, or raise "
            f"{self.config_key('max_missing')}.{where}"
        )
