"""BLEURT (Sellam et al. 2020): a regression cross-encoder that reads reference, then candidate."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.metric import Output
from metricprobe.metrics._models.checkpoint import Checkpoint, NoSuchModelError, find_checkpoint
from metricprobe.metrics._models.cross_encoder import CrossEncoder


@dataclass(frozen=True, kw_only=True)
class Bleurt(CrossEncoder):
    name: str = "bleurt"
    model: str = "Elron/bleurt-base-512"

    citations = ("sellam2020",)

    @functools.cached_property
    def checkpoint(self) -> Checkpoint:
        try:
            checkpoint = find_checkpoint(self.model, self.revision)
        except NoSuchModelError as error:
            is_tensorflow = (Path(self.model).expanduser() / "bleurt_config.json").exists()
            if is_tensorflow or "bleurt-20" in self.model.lower():
                raise self._unsupported() from error
            raise
        if checkpoint.config.get("model_type") == "bleurt" and "auto_map" not in checkpoint.config:
            raise self._unsupported()
        return checkpoint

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

    def _unsupported(self) -> UnavailableError:
        return UnavailableError(
            f"{self.name} cannot run {self.model}: transformers loads neither BLEURT-20 nor "
            "BLEURT's TensorFlow checkpoints. Choose a BERT-based port such as "
            "Elron/bleurt-base-512, or bring BLEURT-20's scores with metrics=precomputed."
        )
