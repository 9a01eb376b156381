"""Runs an encoder over segments so that each distinct text is encoded once, in bounded memory."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.errors import UserError
from metricprobe.core.types import Segment
from metricprobe.metrics._encoder.tokenization import TokenIds, Tokenizer
from metricprobe.metrics._models.checkpoint import Checkpoint
from metricprobe.metrics._models.device import halving_on_overflow, is_accelerator, placement
from metricprobe.metrics._models.model_cache import cached_model
from metricprobe.metrics._models.windows import Window

if TYPE_CHECKING:
    from torch import Tensor

    from metricprobe.metrics._encoder.padded import PaddedEncoder
    from metricprobe.metrics._models.packed import PackedEncoder

Encoder: TypeAlias = "PackedEncoder | PaddedEncoder"
States: TypeAlias = "Tensor"

STATE_BYTES = 512 * 2**20
"""The most that is encoded in one step, and the most that is kept for later steps."""
_CPU_BATCH_TOKENS, _GPU_BATCH_TOKENS = 2048, 32768


@dataclass(frozen=True, eq=False)
class EncodedText:
    text: str
    tokens: TokenIds
    states: dict[int, States]
    """By layer, a unit vector for each token, on the encoder's device."""

    @functools.cached_property
    def vectors(self) -> dict[int, NDArray[np.float32]]:
        return {layer: states.cpu().numpy() for layer, states in self.states.items()}


@dataclass(frozen=True, slots=True)
class EncodedSegment:
    candidate: EncodedText
    references: tuple[EncodedText, ...]


def open_encoder(
    checkpoint: Checkpoint, depth: int, device: str, dtype: str, trust_remote_code: bool
) -> Encoder:
    from metricprobe.metrics._encoder.padded import PaddedEncoder
    from metricprobe.metrics._models.packed import PackedEncoder, can_pack

    def load() -> Encoder:
        if can_pack(checkpoint.config):
            return PackedEncoder(checkpoint, depth, *placement(device, dtype))
        return PaddedEncoder(checkpoint, depth, device, dtype, trust_remote_code)

    key = ("encoder", checkpoint, depth, device, dtype, trust_remote_code)
    return cached_model(key, load, checkpoint.weight_bytes)


class EncoderPass:
    """One pass over known segments. A text's states are held until its last use."""

    def __init__(
        self,
        encoder: Encoder,
        tokenizer: Tokenizer,
        layers: Sequence[int],
        segments: Iterable[Segment],
    ) -> None:
        self._encoder, self._tokenizer, self._layers = encoder, tokenizer, list(layers)
        uses = Counter(text for segment in segments for text in _texts(segment))
        self._tokens = dict(zip(uses, tokenizer(list(uses)), strict=True))
        self._uses_left: Counter[bytes] = Counter()
        for text, count in uses.items():
            self._uses_left[self._tokens[text].packed] += count
        self._held: dict[bytes, States] = {}
        self._room = STATE_BYTES // (4 * encoder.width * len(layers))

    def encode(self, segments: Sequence[Segment]) -> Iterator[EncodedSegment]:
        for step in self.encode_in_steps(segments):
            yield from step

    def encode_in_steps(self, segments: Sequence[Segment]) -> Iterator[list[EncodedSegment]]:
        """As many segments at a time as the memory limit allows. A list is emptied after use."""
        for step, new in self._steps(segments):
            self._held |= zip(
                new, self._states([tokens.ids for tokens in new.values()]), strict=True
            )
            encoded = [
                EncodedSegment(self._take(s.candidate), tuple(map(self._take, s.references)))
                for s in step
            ]
            yield encoded
            encoded.clear()
            self._trim()

    def _steps(
        self, segments: Sequence[Segment]
    ) -> Iterator[tuple[list[Segment], dict[bytes, TokenIds]]]:
        step: list[Segment] = []
        new: dict[bytes, TokenIds] = {}
        size = 0
        for segment in segments:
            step.append(segment)
            for tokens in map(self._tokens.__getitem__, _texts(segment)):
                if tokens.packed not in self._held and tokens.packed not in new:
                    new[tokens.packed] = tokens
                    size += len(tokens.ids)
            if size >= self._room:
                yield step, new
                step, new, size = [], {}, 0
        yield step, new

    def _take(self, text: str) -> EncodedText:
        tokens = self._tokens[text]
        self._uses_left[tokens.packed] -= 1
        states = (
            self._held[tokens.packed]
            if self._uses_left[tokens.packed]
            else self._held.pop(tokens.packed)
        )
        return EncodedText(text, tokens, dict(zip(self._layers, states, strict=True)))

    def _trim(self) -> None:
        """Past the memory limit, drop the oldest texts: they are encoded again when needed."""
        excess = sum(states.shape[1] for states in self._held.values()) - self._room
        while excess > 0:
            excess -= self._held.pop(next(iter(self._held))).shape[1]

    def _states(self, texts: Sequence[NDArray[np.int32]]) -> list[States]:
        # A model cannot run on no tokens, which is all that GPT-2's tokenizer makes of a blank.
        by_text = [self._tokenizer.windows(ids) if len(ids) else [] for ids in texts]
        windows = [np.array(window.ids, np.int32) for text in by_text for window in text]
        budget = _GPU_BATCH_TOKENS if is_accelerator(self._encoder.device) else _CPU_BATCH_TOKENS
        states: dict[int, States] = {}
        for batch in self._encoder.batches([len(window) for window in windows], budget):
            found = halving_on_overflow(self._unit_vectors, [windows[index] for index in batch])
            states |= zip(batch, found, strict=True)
        in_order = (states.pop(index) for index in range(len(windows)))
        return [self._joined(text, [next(in_order) for _ in text]) for text in by_text]

    def _unit_vectors(self, texts: Sequence[NDArray[np.int32]]) -> list[States]:
        states = self._encoder(texts, self._layers).float()
        norms = states.norm(dim=-1, keepdim=True).clamp_min(1e-30)
        if not norms.isfinite().all():
            raise UserError(
                "The encoder's states are not finite. Use dtype=float32 or another model."
            )
        parts, their_norms = (one.split([len(ids) for ids in texts], 1) for one in (states, norms))
        # Dividing text by text gives each its own memory, so holding one does not hold its batch.
        return [part / norm for part, norm in zip(parts, their_norms, strict=True)]

    def _joined(self, windows: list[Window], states: list[States]) -> States:
        """The states of a long text, with each token once."""
        import torch

        if not windows:
            return torch.empty(len(self._layers), 0, self._encoder.width)
        if len(windows) == 1:
            return states[0]
        parts = zip(states, windows, strict=True)
        return torch.cat([own[:, window.start : window.stop] for own, window in parts], 1)


def _texts(segment: Segment) -> tuple[str, ...]:
    return segment.candidate, *segment.references
