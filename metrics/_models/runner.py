"""A model beside its tokenizer, run on batches of like length."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

from metricprobe.core.text import digest
from metricprobe.metrics._models.batching import even_batches, length_batches
from metricprobe.metrics._models.checkpoint import Checkpoint
from metricprobe.metrics._models.device import halving_on_overflow, is_accelerator
from metricprobe.metrics._models.loading import length_limit
from metricprobe.metrics._models.unknown_tokens import differ_in_content, is_unreadable

if TYPE_CHECKING:
    from torch import Tensor

Item = TypeVar("Item", bound=Hashable)
Outcome = TypeVar("Outcome")
Text = TypeVar("Text", str, tuple[str, str])

# A CPU's matmuls are at full speed from a few hundred rows, and small batches pad less.
_CPU_BUDGET, _ACCELERATOR_BUDGET = 512, 8192
_PACKED_CPU_BUDGET = 2048


@dataclass(frozen=True, slots=True)
class ModelInput:
    """A model's input. Two are equal, and computed once, when the model cannot tell them apart."""

    ids: tuple[int, ...]
    types: tuple[int, ...] | None = None
    text: str = field(default="", compare=False)
    truncated: bool = field(default=False, compare=False)
    unreadable: bool = field(default=False, compare=False)
    """Much of the text is unknown to the model."""
    has_unknown: bool = field(default=False, compare=False)

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def seen(self) -> str:
        return digest(self.ids, 16)

    def hides_difference_from(self, other: "ModelInput") -> bool:
        return self == other and self.text != other.text

    def cannot_compare_with(self, other: "ModelInput") -> bool:
        """Whether either is unreadable, or they differ in unknown tokens alone."""
        hidden = self.has_unknown and self == other and differ_in_content(self.text, other.text)
        return self.unreadable or other.unreadable or (hidden and not self.truncated)


@dataclass(frozen=True)
class ModelRunner:
    checkpoint: Checkpoint
    model: Any
    tokenizer: Any
    packed: bool = False
    """Whether the model is a `PackedEncoder`, and not one of transformers."""

    @property
    def limit(self) -> int:
        return length_limit(self.checkpoint, self.tokenizer.model_max_length)

    @property
    def budget(self) -> int:
        """Tokens in a batch, padding included."""
        if is_accelerator(self.model.device):
            return _ACCELERATOR_BUDGET
        return _PACKED_CPU_BUDGET if self.packed else _CPU_BUDGET

    def tokenize(self, texts: Iterable[Text], limit: int | None = None) -> dict[Text, ModelInput]:
        """Each distinct text or pair of texts, with the model's special tokens, cut to fit."""
        limit = limit or self.limit
        tokens = {}
        for text in dict.fromkeys(texts):
            parts = (text,) if isinstance(text, str) else text
            # As a batch of one: otherwise transformers takes a blank second text for none.
            batch = [[part] for part in parts]
            encoded = self.tokenizer(*batch, verbose=False)
            whole = self.checked_input(encoded["input_ids"][0], max(parts, key=len))
            if truncated := len(whole) > limit:
                encoded = self.tokenizer(*batch, truncation=True, max_length=limit)
            ids = tuple(encoded["input_ids"][0])
            types = tuple(encoded["token_type_ids"][0]) if "token_type_ids" in encoded else None
            tokens[text] = replace(whole, ids=ids, types=types, truncated=truncated)
        return tokens

    def plain_input(self, text: str, *, truncated: bool = False) -> ModelInput:
        return replace(self.checked_input(self.plain_ids(text), text), truncated=truncated)

    def checked_input(self, ids: Sequence[int], text: str) -> ModelInput:
        unknown_id = self.tokenizer.unk_token_id
        known = [token for token in ids if token != unknown_id]
        has_unknown = len(known) < len(ids)
        unreadable = has_unknown and is_unreadable(
            text, self.tokenizer.decode(known, skip_special_tokens=True)
        )
        return ModelInput(tuple(ids), None, text, False, unreadable, has_unknown)

    def plain_ids(self, text: str) -> tuple[int, ...]:
        """The whole text, without special tokens."""
        return tuple(self.tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def inputs(self, batch: Sequence[ModelInput]) -> dict[str, "Tensor"]:
        """Padded on the right, whatever the tokenizer prefers, so that positions never shift."""
        inputs = {
            "input_ids": self.pad([t.ids for t in batch], self.tokenizer.pad_token_id or 0),
            "attention_mask": self.pad([[1] * len(t) for t in batch], 0),
        }
        if batch[0].types is not None:
            inputs["token_type_ids"] = self.pad([t.types or () for t in batch], 0)
        return inputs

    def pad(self, rows: Sequence[Sequence[int]], filler: int) -> "Tensor":
        import torch

        width = max(map(len, rows))
        padded = [[*row, *[filler] * (width - len(row))] for row in rows]
        return torch.tensor(padded, device=self.model.device)

    def map(
        self,
        run: Callable[[Sequence[Item]], list[Outcome]],
        items: Iterable[Item],
        length: Callable[[Item], int],
        budget: int | None = None,
    ) -> dict[Item, Outcome]:
        """`run` on each distinct item, in batches."""
        import torch

        distinct = list(dict.fromkeys(items))
        lengths = [length(item) for item in distinct]
        outcomes: dict[Item, Outcome] = {}
        budget = budget or self.budget
        batches = (
            even_batches(lengths, budget)
            if self.packed
            else length_batches(lengths, budget, padded=True)
        )
        with torch.inference_mode():
            for indices in batches:
                batch = [distinct[index] for index in indices]
                outcomes.update(zip(batch, halving_on_overflow(run, batch), strict=True))
        return outcomes
