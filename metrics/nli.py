"""Natural language inference as a metric (MENLI; Chen and Eger 2023).

`forward` asks whether the reference entails the candidate, which an addition breaks; `backward`
whether the candidate entails the reference, which an omission breaks; `both` is their mean.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from metricprobe.metrics._models.base import ReferenceOrSourceMetric
from metricprobe.metrics._models.cross_encoder import CrossEncoder
from metricprobe.metrics._models.entailment import Entailment


@dataclass(frozen=True, kw_only=True)
class Nli(ReferenceOrSourceMetric, Entailment, CrossEncoder):
    name: str = "nli"
    model: str = "roberta-large-mnli"
    direction: Literal["both", "forward", "backward"] = "both"

    citations = ("chen2023",)

    @property
    def settings(self) -> Mapping[str, object]:
        options = {"direction": self.direction, "formula": self.formula, "against": self.against}
        return {**super().settings, **options}

    def orders(self, other: str, candidate: str) -> list[tuple[str, str]]:
        pairs = {"forward": (other, candidate), "backward": (candidate, other)}
        return [pair for way, pair in pairs.items() if self.direction in (way, "both")]
