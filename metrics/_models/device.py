"""Where and in what precision a model runs."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

from pydantic import BeforeValidator

from metricprobe.core.errors import UnavailableError, UserError, notice

if TYPE_CHECKING:
    import torch

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def _device_name(device: object) -> str:
    if not re.fullmatch(r"auto|cpu|mps|cuda(:\d+)?", str(device)):
        raise ValueError("auto, cpu, cuda, cuda:N or mps")
    return str(device)


Device = Annotated[str, BeforeValidator(_device_name)]
"""The name of a device. A `torch.device` becomes its name."""
Dtype = Literal["float32", "float16", "bfloat16"]


def placement(device: str, dtype: str) -> tuple["torch.device", "torch.dtype"]:
    import torch

    # The count comes from the driver, so it includes GPUs that this torch cannot start.
    unusable = device != "cpu" and torch.cuda.device_count() and not torch.cuda.is_available()
    cause = "torch cannot use this machine's GPU, probably because its driver is too old"
    if unusable and device.startswith("cuda"):
        raise UserError(f"{cause}. Update the driver, or use device=cpu.")
    if unusable and device == "auto":
        notice(f"{cause}. Models run on the CPU.")
    present = {
        "cuda": 0 if unusable else torch.cuda.device_count(),
        "mps": torch.backends.mps.is_available(),
        "cpu": 1,
    }
    chosen = torch.device(next(k for k, n in present.items() if n) if device == "auto" else device)
    if (chosen.index or 0) >= present[chosen.type]:
        raise UserError(f"This machine's torch finds no device {device}. Use device=auto or cpu.")
    return chosen, getattr(torch, dtype)


def is_accelerator(device: "torch.device") -> bool:
    return device.type != "cpu"


def halving_on_overflow(
    run: Callable[[Sequence[Item]], list[Outcome]], batch: Sequence[Item]
) -> list[Outcome]:
    """`run(batch)`, in halves for as long as the device runs out of memory."""
    import torch

    try:
        return run(batch)
    except RuntimeError as error:
        # MPS raises a plain RuntimeError.
        if not isinstance(error, torch.OutOfMemoryError) and "out of memory" not in str(error):
            raise
    # We retry outside the handler, whose traceback keeps the failed batch's tensors alive.
    if len(batch) == 1:
        raise UnavailableError(
            "The device ran out of memory on one text. Use dtype=float16 or device=cpu."
        )
    torch.cuda.empty_cache()
    middle = len(batch) // 2
    return halving_on_overflow(run, batch[:middle]) + halving_on_overflow(run, batch[middle:])
