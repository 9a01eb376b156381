"""Makes one number of an NLI model's three probabilities."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.metrics._models.base import Pretrained

Formula = Literal["e", "-c", "e-n", "e-c", "e-n-2c"]
# The formulas of Chen and Eger (2023), as weights by the start of a label.
_FORMULAS = {
    "e": {"entail": 1},
    "-c": {"contradict": -1},
    "e-n": {"entail": 1, "neutral": -1},
    "e-c": {"entail": 1, "contradict": -1},
    "e-n-2c": {"entail": 1, "neutral": -1, "contradict": -2},
}


@dataclass(frozen=True, kw_only=True)
class Entailment(Pretrained):
    formula: Formula = "e"

    @property
    def outputs(self) -> tuple[Output, ...]:
        weights = [0.0, *map(float, _FORMULAS[self.formula].values())]
        return (Output(self.name, min(weights), max(weights), worst=min(weights)),)

    def check_head(self) -> None:
        if len(self._weights) != len(_FORMULAS[self.formula]):
            raise UserError(
                f"The labels of {self.model} ({', '.join(self._labels.values()) or 'none'}) do not "
                f"suit the formula {self.formula}. Choose an NLI model whose config.json names "
                "entailment, neutral and contradiction in id2label, such as roberta-large-mnli."
            )

    def value(self, logits: Sequence[float]) -> float:
        odds = np.exp(np.subtract(logits, max(logits)))
        return float(sum(weight * odds[i] for i, weight in self._weights.items()) / odds.sum())

    def entails(self, logits: Sequence[float]) -> bool:
        return self._labels[str(np.argmax(logits))].lower().startswith("entail")

    @property
    def _labels(self) -> dict[str, str]:
        return dict(self.checkpoint.config.get("id2label", {}))

    @functools.cached_property
    def _weights(self) -> dict[int, int]:
        return {
            int(index): weight
            for start, weight in _FORMULAS[self.formula].items()
            for index, label in self._labels.items()
            if label.lower().startswith(start)
        }
