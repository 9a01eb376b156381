"""Reads the tensors of a BERT-like checkpoint one by one, so that unused layers stay on disk."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from safetensors import SafetensorError, safe_open

from metricprobe.core.errors import UnavailableError
from metricprobe.metrics._models.checkpoint import Checkpoint, weight_files

_ANCHOR = "embeddings.word_embeddings.weight"


class Weights:
    """Tensors by their name within the encoder, whichever head the checkpoint was saved with."""

    def __init__(self, checkpoint: Checkpoint, device: torch.device, dtype: torch.dtype) -> None:
        self._name, self._device, self._dtype = checkpoint.name, device, dtype
        self._readers: dict[str, Callable[[], torch.Tensor]] = {}
        for file in weight_files(checkpoint.fetch(), checkpoint.config):
            try:
                if file.suffix == ".safetensors":
                    opened: Any = safe_open(file, "pt")
                    names, read = opened.keys(), opened.get_tensor
                else:
                    loaded = torch.load(file, "cpu", weights_only=True)
                    names, read = list(loaded), loaded.__getitem__
            except (SafetensorError, OSError, RuntimeError) as error:
                raise UnavailableError(f"{file} is damaged. Delete it or save it again.") from error
            self._readers |= {_modern(name): functools.partial(read, name) for name in names}
        anchors = [name for name in self._readers if name.endswith(_ANCHOR)]
        self._prefix = anchors[0].removesuffix(_ANCHOR) if anchors else ""

    def __getitem__(self, name: str) -> torch.Tensor:
        # A head's weights stand outside the encoder's prefix.
        if (read := self._readers.get(self._prefix + name) or self._readers.get(name)) is None:
            raise UnavailableError(
                f"{self._name} lacks the weight {name}. Save it again, or choose a model that "
                "was trained for the metric's task."
            )
        return read().to(self._device, self._dtype)

    def affine(self, *modules: str) -> tuple[torch.Tensor, torch.Tensor]:
        """The weight and bias of a module, or of several stacked."""
        weight, bias = (
            torch.cat([self[f"{module}.{part}"] for module in modules])
            for part in ("weight", "bias")
        )
        return weight, bias


def _modern(name: str) -> str:
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace(
        "LayerNorm.beta", "LayerNorm.bias"
    )
