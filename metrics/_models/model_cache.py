"""Keeps one heavy model in memory: the last that was asked for."""

import gc
import sys
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Model = TypeVar("Model")

_resident: dict[Hashable, Any] = {}


def resident(key: Hashable, load: Callable[[], Model]) -> Model:
    if key not in _resident:
        release()
        _resident[key] = load()
    model: Model = _resident[key]
    return model


def release() -> None:
    if not _resident:
        return
    _resident.clear()
    gc.collect()
    if (torch := sys.modules.get("torch")) and torch.cuda.is_initialized():
        torch.cuda.empty_cache()
