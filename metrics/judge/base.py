"""What the rating judge and the pairwise judge share: their options, and how they are asked.

The model is a local instruction model or, when `url` is set, one behind an OpenAI-compatible
address. Each reference is judged apart and the best counts.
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
from metricprobe.core.metric import Metric, Result
from metricprobe.core.options import Count
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained
from metricprobe.metrics.judge import paid_answers
from metricprobe.metrics.judge.answers import Answer
from metricprobe.metrics.judge.calls import Calls
from metricprobe.metrics.judge.local import LocalJudge
from metricprobe.metrics.judge.questions import Question, as_template, placeholders, read_prompt
from metricprobe.metrics.judge.remote import check_url

_FEWEST_TO_FAIL = 10
_REMEDIES = {
    "no_rating": "Ask for the rating on a line of its own, or set {pattern}",
    "no_choice": "Ask for one of {labels} on a line of its own, or set {pattern}",
    "off_scale": "Set {scale} to the scale that the prompt asks for",
    "cut_off": "Raise {answer_tokens}",
    "refusal": "Change the prompt or the model",
    "content_filter": "Leave out the texts that the server filters",
    "too_long": "Use shorter texts, lower {answer_tokens}",
    "rejected": "Check {request}",
}


@dataclass(frozen=True, kw_only=True)
class LanguageModelJudge(Pretrained):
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
    """The longest prompt for a local model. The texts in it are cut, never the instruction."""
    url: str | None = None
    """A server's address, up to and without /chat/completions."""
    key_variable: str = "METRICPROBE_JUDGE_KEY"
    request: dict[str, JsonValue] | None = None
    """Fields to add to each request. None as a value removes one of ours."""
    timeout: PositiveFloat = 300
    retries: NonNegativeInt = 4
    max_wait: NonNegativeFloat = 60
    concurrency: Count = 4

    auto_class: ClassVar[str] = "AutoModelForCausalLM"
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
    def read(self, answer: Answer) -> Result:
        """The score that a written answer gives, or a missing one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        key = self.config_key
        if self.url is not None:
            check_url(self.url, key("url"))
        elif self.request:
            raise UserError(f"{key('request')} is for a server. Set {key('url')}, or drop it.")
        elif self.pattern and not self.answer_tokens:
            raise UserError(f"{key('pattern')} needs a written answer. Set {key('answer_tokens')}.")
        if fixed := sorted({"messages", "model", "stream", "n"} & set(self.request or ())):
            raise UserError(f"{key('request')} cannot set {fixed[0]}. Remove it.")
        if self.prompt is not None and self.prompt_file is not None:
            raise UserError(f"Set either {key('prompt')} or {key('prompt_file')}, not both.")
        if not {*self.judged} <= self._placeholders <= {*self.judged, "reference", "source"}:
            needed = " and ".join(f"{{{name}}}" for name in self.judged)
            raise UserError(
                f"{self.prompt_file or key('prompt')} must hold {needed}, and may hold "
                "{reference} and {source}. Write the braces of any other name twice."
            )
        if self.compiled_pattern and self.compiled_pattern.groups != 1:
            raise UserError(f"{key('pattern')} needs one group, around the verdict: Grade: (\\S+)")

    @functools.cached_property
    def template(self) -> str:
        own = self.prompt if self.prompt_file is None else read_prompt(self.prompt_file)
        return self.default_template if own is None else as_template(own)

    @functools.cached_property
    def _placeholders(self) -> set[str]:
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
        """Not while `fit` has yet to choose between our two prompts."""
        is_chosen = bool(self.against or self.prompt or self.prompt_file)
        return is_chosen and "reference" in self._placeholders

    @property
    def needs_source(self) -> bool:  # type: ignore[override]
        return "source" in self._placeholders

    @property
    def settings(self) -> Mapping[str, object]:
        own = {"prompt": self.template, "system": self.system, "pattern": self.pattern}
        own_settings = {key: digest(value) for key, value in own.items() if value is not None}
        length = {"answer_tokens": self.answer_tokens} if self.answer_tokens else {}
        if self.url is None:
            return {**super().settings, "max_tokens": self.max_tokens, **own_settings, **length}
        served = {"model": self.model, "revision": self.revision, "url": self.url}
        request = {"request": digest(self.request)} if self.request else {}
        return {"version": 2, **served, **own_settings, **length, **request}

    @property
    def cacheable(self) -> bool:
        """What a server runs under a name can change, unless the user states a `revision`."""
        return self.url is None or self.revision is not None

    @property
    def request_fields(self) -> dict[str, Any]:
        """Ours, before the user's `request`."""
        is_limited = self.answer_tokens and "max_completion_tokens" not in (self.request or {})
        return {"temperature": 0} | ({"max_tokens": self.answer_tokens} if is_limited else {})

    def messages(self, prompt: str) -> list[dict[str, str]]:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": prompt}]

    def answer_key(self, question: Question) -> str:
        """It names the request alone, so that a new `pattern` reads the answers that we have."""
        request = [self.messages(question.prompt()), self.request_fields, self.request]
        return digest([self.url, self.model, self.revision, request, question.repeat], 32)

    def fit(self, references: Sequence[tuple[str, ...]]) -> Self:
        """A copy with no answers yet, since one judge may serve several runs."""
        against = self.against or ("reference" if any(references) else "source")
        return dataclasses.replace(self, against=against)

    @classmethod
    def stream(
        cls, metrics: Sequence[Metric], chunks: Sequence[Sequence[Segment]]
    ) -> Iterator[list[Sequence[Result]]]:
        """A server gets all its questions at once, so that we can say how many there are."""
        for judge in metrics:
            if isinstance(judge, LanguageModelJudge) and judge.url is not None:
                judge._call([q for chunk in chunks for s in chunk for q in judge._questions(s)])
        return super().stream(metrics, chunks)

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        rows = [self._questions(segment) for segment in segments]
        questions = list(dict.fromkeys(question for row in rows for question in row))
        results = dict(zip(questions, self._ask(questions), strict=True))
        return [_best([results[question] for question in row]) for row in rows]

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
                f"something other than a verdict. Flag off_scale.{advice * (self.url is None)}"
            )

    def unreadable(self, which: str, reason: str) -> UnavailableError:
        texts = (a.text for a in list(self.answers.values()) if self.read(a).why_missing == reason)
        example = next((f", such as {text[-120:]!r}" for text in texts), "")
        options = ("pattern", "labels", "scale", "answer_tokens", "request")
        remedy = _REMEDIES[reason].format(**{name: self.config_key(name) for name in options})
        where = f" The answers are in {paid_answers.folder()}." * (self.url is not None)
        return UnavailableError(
            f"{self.name} gave no score in {which} ({reason}{example}). {remedy}, or raise "
            f"{self.config_key('max_missing')}.{where}"
        )

    def _questions(self, segment: Segment) -> list[Question]:
        source = (segment.source or "") if self.needs_source else ""
        repeat = 0 if self.url is None else segment.repeat  # a local model never varies
        return [
            Question(self.template, segment.candidate, segment.rival or "", text, source, repeat)
            for text in (segment.references if "reference" in self._placeholders else ("",))
        ]

    def _ask(self, questions: Sequence[Question]) -> list[Result]:
        if self.url is None:
            return LocalJudge(self).judge(questions)
        self._call(questions)
        return [self.read(self.answers[question]) for question in questions]

    def _call(self, questions: Sequence[Question]) -> None:
        if new := [q for q in dict.fromkeys(questions) if q not in self.answers]:
            Calls(self).make(new)


def _best(results: Sequence[Result]) -> Result:
    """One answer that is missing might have been the best, so then the score is missing."""
    for result in results:
        if result.why_missing:
            return result
    flags = dict.fromkeys(flag for result in results for flag in result.flags)
    return Result(max(result.values for result in results), tuple(flags), results[0].seen)
