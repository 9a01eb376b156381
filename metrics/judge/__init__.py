"""A language model's rating from 1 to 5, weighted by its token probabilities (Liu et al. 2023).

The model is a local instruction model or, when `url` is set, one behind an OpenAI-compatible
address. Each reference is judged apart and the best counts. The flag `off_scale` marks an answer
that was more likely not to be a rating; `no_rating` one that held none, and is scored 1.
"""

import functools
import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from pydantic import NonNegativeInt, PositiveFloat

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output, Result
from metricprobe.core.options import Count
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, source_of
from metricprobe.metrics.judge.local import LocalJudge
from metricprobe.metrics.judge.ratings import RATINGS, Question
from metricprobe.metrics.judge.remote import RemoteJudge, check_url

_PROMPT = Path(__file__).parent / "prompt.txt"


@dataclass(frozen=True, kw_only=True)
class Judge(Pretrained):
    name: str = "judge"
    model: str = "Qwen/Qwen2.5-1.5B-Instruct"
    prompt: str | None = None
    """Text that asks for a digit from 1 to 5, with {candidate} and maybe {reference}, {source}."""
    max_tokens: Count = 2048
    """The longest prompt for a local model. The texts in it are cut, never the instruction."""
    url: str | None = None
    """A server's address, up to and without /chat/completions."""
    key_variable: str = "METRICPROBE_JUDGE_KEY"
    logprobs: bool = True
    """Turn off for a server that refuses to give probabilities: its answer is then the rating."""
    timeout: PositiveFloat = 60
    retries: NonNegativeInt = 4
    concurrency: Count = 4

    auto_class: ClassVar[str] = "AutoModelForCausalLM"
    chunk_size: ClassVar[int] = 64
    citations = ("liu2023",)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.url is not None:
            check_url(self.url, self.config_key("url"))
        if not {"candidate"} <= self._fields <= {"candidate", "reference", "source"}:
            raise UserError(
                f"{self.config_key('prompt')} must hold {{candidate}}, and may hold "
                "{reference} and {source}. Write any other brace twice."
            )

    @property
    def needs_references(self) -> bool:  # type: ignore[override]
        return "reference" in self._fields

    @property
    def needs_source(self) -> bool:  # type: ignore[override]
        return "source" in self._fields

    @property
    def outputs(self) -> tuple[Output, ...]:
        low, high = float(min(RATINGS)), float(max(RATINGS))
        return (Output(self.name, low, high, worst=low),)

    @property
    def settings(self) -> Mapping[str, object]:
        prompt = {"prompt": digest(self._template)}
        if self.url is None:
            return {**super().settings, "max_tokens": self.max_tokens, **prompt}
        served = {"model": self.model, "revision": self.revision, "url": self.url}
        return {"version": self.version, **served, "logprobs": self.logprobs, **prompt}

    @property
    def cacheable(self) -> bool:
        """What a server runs under a name can change, unless the user states a `revision`."""
        return self.url is None or self.revision is not None

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        rows = [self._questions(segment) for segment in segments]
        questions = list(dict.fromkeys(question for row in rows for question in row))
        verdicts = dict(zip(questions, self._ask(questions), strict=True))
        return [
            Result(
                max(verdicts[question].values for question in row),
                tuple(dict.fromkeys(flag for question in row for flag in verdicts[question].flags)),
                verdicts[row[0]].seen,
            )
            for row in rows
        ]

    def _questions(self, segment: Segment) -> list[Question]:
        source = source_of(segment, self.name) if "source" in self._fields else ""
        references = segment.references if self.needs_references else ("",)
        return [Question(self._template, segment.candidate, r, source) for r in references]

    def _ask(self, questions: Sequence[Question]) -> list[Result]:
        if self.url is None:
            local = LocalJudge(self.load(), self.max_tokens)
            prompts = [local.tokenize(question) for question in questions]
            self.check_lengths(prompts)
            return local.rate(questions, prompts)
        return RemoteJudge(self, self.url).rate(questions)

    @functools.cached_property
    def _template(self) -> str:
        return _PROMPT.read_text("utf-8").strip() if self.prompt is None else self.prompt

    @functools.cached_property
    def _fields(self) -> set[str]:
        try:
            parsed = list(string.Formatter().parse(self._template))
        except ValueError:
            return set()
        return {name + (form or "") for _, name, form, _ in parsed if name is not None}
