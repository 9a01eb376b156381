"""BLEURT (Sellam et al. 2020): a regression cross-encoder that reads reference, then candidate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.metrics._models.cross_encoder import CrossEncoder


@dataclass(frozen=True, kw_only=True)
class Bleurt(CrossEncoder):
    name: str = "bleurt"
    model: str = "Elron/bleurt-base-512"

    citations = ("sellam2020",)

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, -math.inf, math.inf, worst=-100.0),)

    def check_head(self) -> None:
        config = self.checkpoint.config
        if (len(config.get("id2label", ())) or config.get("num_labels")) != 1:
            raise UserError(
                f"{self.model} does not give one number for a pair of texts. Choose a regression "
                "cross-encoder, such as Elron/bleurt-base-512."
            )

    def value(self, logits: Sequence[float]) -> float:
        return logits[0]
