"""Linear layers on the fastest float32 matrix product that the processor has.

torch multiplies with MKL, which does not use AVX-512 on an AMD processor, so there we call oneDNN.
The choice rests on no timing, so that a machine always gives the same digits.
"""

import functools
import os
import platform
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

_TYPICAL_ROWS = 512
_KEPT_KERNELS = 32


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


class _BufferedLinear(Linear):
    def __init__(self, weight: Tensor, bias: Tensor, workspace: Workspace, buffer: str) -> None:
        super().__init__(weight, bias)
        self._workspace, self._buffer = workspace, buffer

    def __call__(self, inputs: Tensor) -> Tensor:
        assert self.bias is not None
        out = self._workspace.buffer(self._buffer, inputs, len(self.weight))
        return torch.addmm(self.bias, inputs, self.weight.T, out=out)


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
    is_cpu_float32 = tensor.device.type == "cpu" and tensor.dtype == torch.float32
    return is_cpu_float32 and _onednn_wins() and _onednn_works()


def _onednn_wins() -> bool:
    return "AuthenticAMD" in _processor() and torch.backends.cpu.get_cpu_capability() == "AVX512"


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
def _processor() -> str:
    description = Path("/proc/cpuinfo")
    return description.read_text() if description.exists() else platform.processor()
