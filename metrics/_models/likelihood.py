"""A language model's predictions, with the vocabulary projected only where they are wanted."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from torch import Tensor

_SLICE = 512


def summed_log_probabilities(
    model: Any, inputs: Mapping[str, Any], labels: "Tensor"
) -> list[float]:
    """For each row, the log-probability of its labels. A negative label is not scored."""
    import torch

    wanted = labels >= 0
    pieces = zip(
        logit_slices(model, inputs, wanted), torch.split(labels[wanted], _SLICE), strict=True
    )
    losses = [torch.nn.functional.cross_entropy(*piece, reduction="none") for piece in pieces]
    by_row = torch.split(torch.cat(losses).cpu().double(), wanted.sum(dim=1).tolist())
    return [-row.sum().item() for row in by_row]


def logit_slices(model: Any, inputs: Mapping[str, Any], wanted: "Tensor") -> Iterator["Tensor"]:
    """The float32 logits at the `wanted` positions, row after row, a slice at a time."""
    import torch

    head, bias = model.get_output_embeddings(), getattr(model, "final_logits_bias", 0)
    states: list[Tensor] = []
    projected: list[Tensor] = []

    def narrow(_: Any, arguments: tuple["Tensor", ...]) -> "Tensor":
        states.extend(torch.split(arguments[0][wanted], _SLICE))
        return states[0][None]

    def logits() -> "Tensor":
        found: Tensor = model(**inputs, use_cache=False).logits[0]
        return found.float()

    with (
        head.register_forward_pre_hook(narrow),
        head.register_forward_hook(lambda _, __, output: projected.append(output[0] + bias)),
    ):
        first = logits()
    yield first
    if torch.equal(first, projected.pop().float()):
        yield from ((head(piece) + bias).float() for piece in states[1:])
    elif len(states) > 1:
        # This model scales or caps its logits, so the rest must go through its own code too.
        with head.register_forward_pre_hook(lambda *_: torch.cat(states[1:])[None]):
            rest = logits()
        yield from torch.split(rest, _SLICE)
