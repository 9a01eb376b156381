"""What the metrics that run a pretrained model with its own head have in common."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.catalog import is_english_only
from metricprobe.metrics._models.checkpoint import Checkpoint, find_checkpoint
from metricprobe.metrics._models.device import Device, Dtype, placement
from metricprobe.metrics._models.loading import load_model, load_tokenizer
from metricprobe.metrics._models.model_cache import cached_model
from metricprobe.metrics._models.runner import ModelInput, ModelRunner
from metricprobe.metrics._models.windows import Overflow


@dataclass(frozen=True, kw_only=True)
class Pretrained(Metric):
    model: str
    """A Hub id or a folder."""
    revision: str | None = None
    """A commit on the Hub; None is the cached one, or else the newest."""
    device: Device = "auto"
    dtype: Dtype = "float32"
    trust_remote_code: bool = False
    overflow: Literal["missing", "truncate", "error"] = "missing"
    """What becomes of a text that is too long. A metric that can read `windows` adds that."""

    auto_class: ClassVar[str]
    version: ClassVar[int] = 1

    @property
    def english_only(self) -> str | None:
        return self.model if is_english_only(self.model) else None

    @functools.cached_property
    def checkpoint(self) -> Checkpoint:
        return find_checkpoint(self.model, self.revision)

    @property
    def settings(self) -> Mapping[str, object]:
        trusted = {"remote_code": True} if self.trust_remote_code else {}
        return {
            "version": self.version,
            "model": str(self.checkpoint),
            "dtype": self.dtype,
            "overflow": self.overflow,
        } | trusted

    def load(self) -> ModelRunner:
        key = (self.checkpoint, self.auto_class, self.device, self.dtype, self.trust_remote_code)
        return cached_model(key, self._open_runner, self.checkpoint.weight_bytes)

    def _open_runner(self) -> ModelRunner:
        from metricprobe.metrics._models.packed import PackedClassifier, PackedEncoder, can_pack

        checkpoint, trust = self.checkpoint, self.trust_remote_code
        kind = {
            "AutoModel": PackedEncoder,
            "AutoModelForSequenceClassification": PackedClassifier,
        }.get(self.auto_class)
        if kind and can_pack(checkpoint.config):
            model = kind(checkpoint, checkpoint.depth, *placement(self.device, self.dtype))
            return ModelRunner(checkpoint, model, load_tokenizer(checkpoint, trust), packed=True)
        how = (checkpoint, self.auto_class, self.device, self.dtype)
        model = load_model(*how, trust_remote_code=trust)
        return ModelRunner(checkpoint, model, load_tokenizer(checkpoint, trust))

    def result(self, values: Iterable[float], flags: tuple[str, ...], seen: str) -> Result:
        return unless_unread(self, self.overflow, Result(tuple(values), flags, seen))

    def check_lengths(self, tokens: Iterable[ModelInput]) -> None:
        """Under `overflow: error`, refuse what was cut, before any time is spent on it."""
        for cut in (t for t in tokens if t.truncated and self.overflow == "error"):
            raise UserError(
                f"The text beginning {cut.text[:40]!r} makes an input too long for the model of "
                f"{self.name}. Shorten it or set {self.config_key('overflow')}=missing."
            )


@dataclass(frozen=True, kw_only=True)
class ReferenceOrSourceMetric(Pretrained):
    """Compares the candidate with its references or, on request, with its source."""

    against: Literal["reference", "source"] = "reference"
    overflow: Overflow = "windows"  # type: ignore[assignment]

    @property
    def needs_references(self) -> bool:  # type: ignore[override]
        return self.against == "reference"

    @property
    def needs_source(self) -> bool:  # type: ignore[override]
        return self.against == "source"

    def others(self, segment: Segment) -> tuple[str, ...]:
        return segment.references if self.needs_references else (segment.source or "",)


def token_flags(
    candidate: ModelInput, others: Sequence[ModelInput], *, windowed: bool = False
) -> tuple[str, ...]:
    return active_flags(
        truncated=any(tokens.truncated for tokens in (candidate, *others)),
        same_tokens=any(candidate.hides_difference_from(other) for other in others),
        unknown_tokens=any(candidate.cannot_compare_with(other) for other in others),
        windowed=windowed,
    )


def unless_unread(metric: Metric, overflow: str, result: Result) -> Result:
    """The result, or none if its flags show that the model did not read the texts."""
    if "truncated" in result.flags and overflow != "truncate":
        return Result.missing(metric, "too_long")
    return Result.missing(metric, "unknown_tokens") if "unknown_tokens" in result.flags else result


def active_flags(**flags: bool) -> tuple[str, ...]:
    return tuple(flag for flag, is_active in flags.items() if is_active)
