"""Linear layers on the fastest float32 matrix product that the processor has.

torch multiplies with MKL, which does not use all of an AMD processor, Zen 3 apart. With AVX-512 we
call oneDNN there, and without it NumPy's OpenBLAS. The choice rests on no timing, so that a machine
always gives the same digits.
"""

import functools
import os
import platform
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from threadpoolctl import ThreadpoolController
from torch import Tensor
from torch.nn import functional

_MOST_OPENBLAS_THREADS = 4
_TYPICAL_ROWS = 512
_KEPT_KERNELS = 32
_ZEN_3_AND_4 = re.compile(r"family\W+25\b", re.I)


class Linear:
    """`inputs @ weight.T + bias`, optionally followed by GELU or added to a residual."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        self.weight, self.bias = weight, bias

    def __call__(self, inputs: Tensor) -> Tensor:
        return functional.linear(inputs, self.weight, self.bias)

    def gelu(self, inputs: Tensor) -> Tensor:
        activated: Tensor = torch.ops.aten.gelu_(self(inputs))
        return activated

    def plus(self, inputs: Tensor, residual: Tensor) -> Tensor:
        return self(inputs).add_(residual)


class OneDnnLinear(Linear):
    """Calls private operators of torch, which `_onednn_works` tries before they are relied on."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        packed = torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), _TYPICAL_ROWS)
        super().__init__(packed, bias)
        self._product = torch.ops.mkldnn._linear_pointwise

    def __call__(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = self._product(inputs, self.weight, self.bias, "none", [], "")
        return outputs

    def gelu(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = self._product(inputs, self.weight, self.bias, "gelu", [], "none")
        return outputs

    def plus(self, inputs: Tensor, residual: Tensor) -> Tensor:
        outputs: Tensor = self._product.binary(inputs, residual, self.weight, self.bias, "add")
        return outputs


class Workspace:
    """Runs the linear layers of a packed model, where oneDNN does not, into reused memory.

    Fresh pages for every layer would cost more than the layer's activation.
    """

    def __init__(self) -> None:
        self._buffers: dict[str, Tensor] = {}
        self._through_numpy = False

    def linear(self, weight: Tensor, bias: Tensor, buffer: str) -> Linear:
        """A layer whose output lasts until the next use of the same `buffer`."""
        if uses_onednn(weight):
            return OneDnnLinear(weight, bias)
        return _BufferedLinear(weight, bias, self, buffer)

    def buffer(self, name: str, like: Tensor, columns: int) -> Tensor:
        size = len(like) * columns
        if name not in self._buffers or len(self._buffers[name]) < size:
            self._buffers[name] = like.new_empty(size)
        return self._buffers[name][:size].view(len(like), columns)

    def product(self, layer: Linear, inputs: Tensor, buffer: str) -> Tensor:
        assert layer.bias is not None
        out = self.buffer(buffer, inputs, len(layer.weight))
        if not self._through_numpy:
            return torch.addmm(layer.bias, inputs, layer.weight.T, out=out)
        np.matmul(inputs.numpy(), layer.weight.T.numpy(), out=out.numpy())
        return out.add_(layer.bias)

    @contextmanager
    def running(self, inputs: Tensor) -> Iterator[None]:
        """Each library's idle threads spin and slow the other's, so OpenBLAS leaves torch only one.

        That pays only where threads are few.
        """
        threads = torch.get_num_threads()
        applies = _is_cpu_float32(inputs) and threads <= _MOST_OPENBLAS_THREADS
        self._through_numpy = applies and not uses_onednn(inputs) and _openblas_wins()
        if not self._through_numpy:
            yield
            return
        torch.set_num_threads(1)
        try:
            with _openblas().limit(limits=threads):
                yield
        finally:
            torch.set_num_threads(threads)


class _BufferedLinear(Linear):
    def __init__(self, weight: Tensor, bias: Tensor, workspace: Workspace, buffer: str) -> None:
        super().__init__(weight, bias)
        self._workspace, self._buffer = workspace, buffer

    def __call__(self, inputs: Tensor) -> Tensor:
        return self._workspace.product(self, inputs, self._buffer)


def accelerate(model: torch.nn.Module) -> None:
    """Move the linear layers of a transformers model to oneDNN, where that is faster."""
    from transformers.pytorch_utils import Conv1D

    for module in model.modules():
        layer: Any = module
        if type(layer) in (torch.nn.Linear, Conv1D) and uses_onednn(layer.weight):
            layer.forward = functools.partial(_pack_and_run, layer, type(layer) is Conv1D)


def _pack_and_run(layer: Any, transposed: bool, inputs: Tensor) -> Tensor:
    """Packing waits for the first call: some models read a layer's weight and never call it."""
    linear = OneDnnLinear(layer.weight.T if transposed else layer.weight, layer.bias)
    # The packed weight replaces the plain one, so that the model is not in memory twice.
    del layer.weight
    layer.weight, layer.forward = linear.weight, linear
    return linear(inputs)


def uses_onednn(tensor: Tensor) -> bool:
    return _is_cpu_float32(tensor) and _onednn_wins() and _onednn_works()


def _is_cpu_float32(tensor: Tensor) -> bool:
    return tensor.device.type == "cpu" and tensor.dtype == torch.float32


def _onednn_wins() -> bool:
    return _is_amd() and _has_avx512()


@functools.cache
def _onednn_works() -> bool:
    # oneDNN and torch each keep 1,024 compiled kernels, one for each shape, which can fill a
    # gigabyte. They read these limits at their first use.
    for variable in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(variable, str(_KEPT_KERNELS))
    weight = torch.linspace(-1, 1, 64, dtype=torch.float32, device="cpu").view(8, 8)
    inputs, bias = weight.cos(), weight[0]

    def outputs(layer: Linear) -> Tensor:
        return torch.cat([layer(inputs), layer.gelu(inputs), layer.plus(inputs, weight)])

    try:
        found = outputs(OneDnnLinear(weight, bias))
        return torch.allclose(found, outputs(Linear(weight, bias)), rtol=0, atol=1e-5)
    except (AttributeError, RuntimeError, TypeError):
        return False


@functools.cache
def _openblas() -> Any:
    return ThreadpoolController().select(internal_api="openblas")


def _openblas_wins() -> bool:
    has_both = torch.backends.mkl.is_available() and len(_openblas())  # type: ignore[no-untyped-call]
    return _is_amd() and not _is_zen_3() and bool(has_both)


def _is_zen_3() -> bool:
    return bool(_ZEN_3_AND_4.search(_processor())) and not _has_avx512()


def _has_avx512() -> bool:
    return torch.backends.cpu.get_cpu_capability() == "AVX512"


def _is_amd() -> bool:
    return "AuthenticAMD" in _processor()


@functools.cache
def _processor() -> str:
    description = Path("/proc/cpuinfo")
    return description.read_text() if description.exists() else platform.processor()
