"""Chooses the matrix product of the packed path: torch's, or on AMD processors NumPy's.

There OpenBLAS beats MKL by about a quarter. Each library's idle threads spin and slow the other's,
so the rest of the model must then run on one thread, which pays only where threads are few.
"""

import functools
import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import torch
from threadpoolctl import ThreadpoolController
from torch import Tensor

AddMM: TypeAlias = Callable[..., Tensor]
"""Called as `torch.addmm(bias, inputs, matrix, out=out)` is."""

_MOST_THREADS = 4


@contextmanager
def fastest_addmm(device: torch.device, dtype: torch.dtype) -> Iterator[AddMM]:
    """The choice rests on no timing, so that a machine always gives the same digits."""
    threads = torch.get_num_threads()
    applies = device.type == "cpu" and dtype == torch.float32 and threads <= _MOST_THREADS
    if not (applies and _openblas_wins()):
        yield torch.addmm
        return
    torch.set_num_threads(1)
    try:
        with _openblas().limit(limits=threads):
            yield _numpy_addmm
    finally:
        torch.set_num_threads(threads)


def _numpy_addmm(bias: Tensor, inputs: Tensor, matrix: Tensor, *, out: Tensor) -> Tensor:
    np.matmul(inputs.numpy(), matrix.numpy(), out=out.numpy())
    return out.add_(bias)


@functools.cache
def _openblas() -> Any:
    return ThreadpoolController().select(internal_api="openblas")


@functools.cache
def _openblas_wins() -> bool:
    description = Path("/proc/cpuinfo")
    processor = description.read_text() if description.exists() else platform.processor()
    has_both = torch.backends.mkl.is_available() and _openblas().info()  # type: ignore[no-untyped-call]
    return "AuthenticAMD" in processor and bool(has_both)
