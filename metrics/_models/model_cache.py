"""Keeps the last two models in memory, or only the last where memory is short."""

import gc
import sys
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Model = TypeVar("Model")

_MOST_MODELS = 2
_WORKING_BYTES = 2 * 2**30
_models: dict[Hashable, Any] = {}


def cached_model(key: Hashable, load: Callable[[], Model], file_bytes: Callable[[], int]) -> Model:
    """`file_bytes` gives the size of the weights on disk, which may double in float32."""
    if key not in _models:
        while _models and (
            len(_models) >= _MOST_MODELS or _free_bytes() < 2 * file_bytes() + _WORKING_BYTES
        ):
            _drop_oldest()
    model: Model = _models.pop(key) if key in _models else load()
    _models[key] = model
    return model


def clear_model_cache() -> None:
    while _models:
        _drop_oldest()


def _drop_oldest() -> None:
    del _models[next(iter(_models))]
    gc.collect()
    if cuda := _started_cuda():
        cuda.empty_cache()


def _free_bytes() -> int:
    import psutil

    free: int = psutil.virtual_memory().available
    if cuda := _started_cuda():
        used = [index for index in range(cuda.device_count()) if cuda.memory_reserved(index)]
        return min([free, *(cuda.mem_get_info(index)[0] for index in used)])
    return free


def _started_cuda() -> Any:
    torch = sys.modules.get("torch")
    return torch.cuda if torch and torch.cuda.is_initialized() else None
