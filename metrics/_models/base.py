"""What the metrics that run a pretrained model with its own head have in common."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from metricprobe.core.errors import UnavailableError, UserError, require_choice
from metricprobe.core.metric import Metric
from metricprobe.core.text import is_blank
from metricprobe.core.types import Segment
from metricprobe.metrics._models.checkpoint import Checkpoint, find_checkpoint
from metricprobe.metrics._models.device import check_placement
from metricprobe.metrics._models.loading import load_model, load_tokenizer
from metricprobe.metrics._models.model_cache import resident
from metricprobe.metrics._models.runner import Loaded, Tokens


@dataclass(frozen=True, kw_only=True)
class Pretrained(Metric):
    model: str
    """A Hub id or a folder."""
    revision: str | None = None
    device: str = "auto"
    dtype: str = "float32"
    trust_remote_code: bool = False
    overflow: str = "truncate"
    """What becomes of a text that is too long for the model."""

    auto_class: ClassVar[str]
    overflows: ClassVar[tuple[str, ...]] = ("truncate", "error")
    version: ClassVar[int] = 1

    def __post_init__(self) -> None:
        check_placement(self.device, self.dtype)
        require_choice(f"{self.name} overflow", self.overflow, self.overflows)

    @functools.cached_property
    def checkpoint(self) -> Checkpoint:
        return find_checkpoint(str(self.model), self.revision)

    @property
    def settings(self) -> Mapping[str, object]:
        trusted = {"remote_code": True} if self.trust_remote_code else {}
        return {
            "version": self.version,
            "model": str(self.checkpoint),
            "dtype": self.dtype,
            "overflow": self.overflow,
        } | trusted

    def load(self) -> Loaded:
        checkpoint, trust = self.checkpoint, self.trust_remote_code
        how = (checkpoint, self.auto_class, self.device, self.dtype)
        return resident(
            (*how, trust),
            lambda: Loaded(
                checkpoint,
                load_model(*how, trust_remote_code=trust),
                load_tokenizer(checkpoint, trust_remote_code=trust),
            ),
        )

    def check_lengths(self, tokens: Iterable[Tokens]) -> None:
        """Under `overflow: error`, refuse what was cut, before any time is spent on it."""
        for cut in (t for t in tokens if t.truncated and self.overflow == "error"):
            raise too_long(self.name, cut.text)


@dataclass(frozen=True, kw_only=True)
class AgainstEither(Pretrained):
    """Holds the candidate against its references or, on request, against its source."""

    against: str = "reference"

    def __post_init__(self) -> None:
        super().__post_init__()
        require_choice(f"{self.name} against", self.against, ("reference", "source"))

    @property
    def needs_references(self) -> bool:  # type: ignore[override]
        return self.against == "reference"

    def others(self, segment: Segment) -> tuple[str, ...]:
        return compared_with(segment, self.against, self.name)


def too_long(metric: str, text: str) -> UserError:
    return UserError(
        f"The text beginning {text[:40]!r} makes an input too long for the model of {metric}. "
        f"Shorten it or set metrics.{metric}.overflow=truncate."
    )


def source_of(segment: Segment, metric: str) -> str:
    if segment.source is None or is_blank(segment.source):
        raise UnavailableError(
            f"{metric} needs a source, and the text beginning {segment.candidate[:40]!r} has none. "
            "Give a corpus with a `source` column."
        )
    return segment.source


def compared_with(segment: Segment, against: str, metric: str) -> tuple[str, ...]:
    """The texts that the option `against: reference|source` names."""
    return segment.references if against == "reference" else (source_of(segment, metric),)


def token_flags(candidate: Tokens, others: Sequence[Tokens]) -> tuple[str, ...]:
    return raised(
        truncated=any(tokens.truncated for tokens in (candidate, *others)),
        same_tokens=any(candidate.hides_difference_from(other) for other in others),
    )


def raised(**flags: bool) -> tuple[str, ...]:
    return tuple(flag for flag, is_raised in flags.items() if is_raised)


def require_count(metric: str, option: str, value: object, *, least: int) -> None:
    if type(value) is not int or value < least:
        raise UserError(f"{metric}'s {option} is {value!r}. Give a whole number from {least} up.")
