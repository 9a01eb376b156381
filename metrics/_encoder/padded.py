"""Any architecture that transformers has, in padded batches of like length."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from metricprobe.metrics._models.batching import length_batches
from metricprobe.metrics._models.checkpoint import Checkpoint
from metricprobe.metrics._models.loading import load_config, load_model

_SAMPLE = np.arange(10, 18, dtype=np.int32)


class PaddedEncoder:
    """Layer k is the output of the model cut after k blocks, as in bert-score.

    Where a model ends in a normalisation (GPT-2, T5), every layer therefore passes through it.
    """

    def __init__(
        self, checkpoint: Checkpoint, depth: int, device: str, dtype: str, trust_remote_code: bool
    ) -> None:
        from transformers import MODEL_FOR_TEXT_ENCODING_MAPPING

        self._depth = max(depth, 1)
        config = _cut(load_config(checkpoint, trust_remote_code), self._depth)
        has_decoder = getattr(config, "is_encoder_decoder", False)
        alone = type(config) in MODEL_FOR_TEXT_ENCODING_MAPPING and not trust_remote_code
        auto_class = "AutoModelForTextEncoding" if alone else "AutoModel"
        model = load_model(
            checkpoint,
            auto_class,
            device,
            dtype,
            config=config,
            trust_remote_code=trust_remote_code,
        )
        self.device, self._padding = model.device, getattr(config, "pad_token_id", None) or 0
        self._model = model.get_encoder() if has_decoder and not alone else model
        self._final_norm = self._find_final_norm()
        bare = self([_SAMPLE], [self._depth]).float()
        padded = self([_SAMPLE, np.tile(_SAMPLE, 2)], [self._depth]).float()[:, : len(_SAMPLE)]
        # Convolutions and Fourier layers ignore the mask, so such models get no padding.
        self._can_pad = bool(
            (bare - padded).norm() < bare.norm() * (1e-4 if dtype == "float32" else 2e-2)
        )
        self.width = bare.shape[-1]

    def batches(self, lengths: Sequence[int], budget: int) -> list[list[int]]:
        # A small budget keeps the lengths in a batch close, and so the padding low.
        batches = length_batches(lengths, budget // 8, padded=True)
        if self._can_pad:
            return batches
        return [
            list(same) for b in batches for _, same in itertools.groupby(b, lengths.__getitem__)
        ]

    @torch.inference_mode()
    def __call__(self, texts: Sequence[NDArray[np.int32]], layers: Sequence[int]) -> Tensor:
        """The states (layers x tokens x width) of the texts, end to end. Layer 0 is the input."""
        output, mask = self._forward(texts)
        return torch.stack(
            [
                output.last_hidden_state[mask]
                if layer == self._depth
                else self._final_norm(output.hidden_states[layer][:, : mask.shape[1]][mask])
                for layer in layers
            ]
        )

    @torch.inference_mode()
    def _forward(self, texts: Sequence[NDArray[np.int32]]) -> tuple[Any, Tensor]:
        rows = [torch.tensor(ids, dtype=torch.long) for ids in texts]
        ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=self._padding)
        mask = torch.arange(ids.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]
        ids, mask = ids.to(self.device), mask.to(self.device)
        return self._model(
            input_ids=ids, attention_mask=mask.long(), output_hidden_states=True
        ), mask

    def _find_final_norm(self) -> Any:
        """The normalisation outside the blocks that makes the output, whatever it is called."""
        outputs: list[tuple[Any, Tensor]] = []
        hooks = [
            module.register_forward_hook(lambda module, _, output: outputs.append((module, output)))
            for name, module in self._model.named_modules()
            if "Norm" in type(module).__name__ and not any(map(str.isdigit, name.split(".")))
        ]
        last = self._forward([_SAMPLE])[0].last_hidden_state
        for hook in hooks:
            hook.remove()
        return next(
            (module for module, output in outputs if output.equal(last)), torch.nn.Identity()
        )


def _cut(config: Any, depth: int) -> Any:
    """The config of a model's first blocks, so that the rest is never loaded."""
    whole = config.num_hidden_layers
    for name, value in list(vars(config).items()):
        if name in ("decoder_layers", "num_decoder_layers"):
            setattr(config, name, 1)
        elif isinstance(value, list) and len(value) == whole:
            setattr(config, name, value[:depth])
    config.num_hidden_layers = depth
    config.use_cache = False
    return config
