"""BERTScore with a small fitted head on its frozen encoder.

The head moves each token's vector `h` to `h + UVh`, gives the token a weight, and raises its
distance from its best match to a power. With all its parameters at zero it gives BERTScore's F.
"""

import functools
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, NamedTuple, Self

from metricprobe.core.metric import Output, Result
from metricprobe.metrics._encoder.base import EncoderMetric
from metricprobe.metrics._encoder.encoding import EncodedSegment, EncodedText
from metricprobe.metrics._encoder.matching import best_matches
from metricprobe.metrics.bertscore import BertScore

if TYPE_CHECKING:
    from torch import Tensor

_VERSION = 1
_OFFSET = 0.01
"""Keeps the slope of a power below 1 finite at a perfect match, where it would magnify rounding."""


class Head(NamedTuple):
    down: "Tensor"
    up: "Tensor"
    importance: "Tensor"
    log_power: "Tensor"

    def read(self, states: "Tensor") -> tuple["Tensor", "Tensor"]:
        """Each token's new unit vector, and its weight."""
        moved = states + states @ self.down @ self.up
        return moved / moved.norm(dim=-1, keepdim=True), (states @ self.importance).exp()

    def pooled(self, cosines: "Tensor", weights: "Tensor") -> "Tensor":
        """Precision or recall, from each token's best cosine along the last axis."""
        power = self.log_power.exp()
        least, most = _OFFSET**power, (1 + _OFFSET) ** power
        distances = (((1 - cosines).clamp(0, 1) + _OFFSET) ** power - least) / (most - least)
        return (((1 - distances) * weights).sum(-1) / weights.sum(-1).clamp_min(1e-30)).clamp(0, 1)


def harmonic_mean(precision: "Tensor", recall: "Tensor") -> "Tensor":
    return 2 * precision * recall / (precision + recall).clamp_min(1e-12)


@dataclass(frozen=True, kw_only=True)
class BertScoreWithHead(EncoderMetric):
    parameters: bytes = field(repr=False)
    """The `Head`, in the safetensors format."""

    citations = BertScore.citations

    @classmethod
    def on(cls, base: BertScore, parameters: bytes) -> Self:
        options = {one.name: getattr(base, one.name) for one in fields(EncoderMetric)}
        options["name"] = f"{base.name}_head"
        return cls(**options, parameters=parameters)

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, 1.0, 0.0),)

    @functools.cached_property
    def settings(self) -> Mapping[str, object]:
        head = hashlib.sha256(self.parameters).hexdigest()[:12]
        return {"v": _VERSION, "base": "bertscore", **self.encoder_settings, "head": head}

    def compare_all(self, segments: Sequence[EncodedSegment]) -> list[Result]:
        return [Result((self._best_f(segment),)) for segment in segments]

    def _best_f(self, segment: EncodedSegment) -> float:
        import torch

        vectors, weights = self._read(segment.candidate)
        scores = []
        for their_vectors, their_weights in map(self._read, segment.references):
            ((ours, theirs),) = best_matches([(vectors, their_vectors)])
            precision = self.head.pooled(torch.from_numpy(ours).double(), weights)
            recall = self.head.pooled(torch.from_numpy(theirs).double(), their_weights)
            scores.append(float(harmonic_mean(precision, recall)))
        return max(scores)

    def _read(self, text: EncodedText) -> tuple["Tensor", "Tensor"]:
        import torch

        vectors, weights = self.head.read(text.states[self.only_layer].cpu())
        return vectors, weights * torch.from_numpy(self.tokenizer.is_weighted(text.tokens.ids))

    @functools.cached_property
    def head(self) -> Head:
        from safetensors.torch import load

        return Head(**load(self.parameters))
