"""Keeps one heavy model in memory: the last that was asked for."""

import gc
import sys
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Model = TypeVar("Model")

_models: dict[Hashable, Any] = {}


def cached_model(key: Hashable, load: Callable[[], Model]) -> Model:
    if key not in _models:
        clear_model_cache()
        _models[key] = load()
    model: Model = _models[key]
    return model


def clear_model_cache() -> None:
    if not _models:
        return
    _models.clear()
    gc.collect()
    if (torch := sys.modules.get("torch")) and torch.cuda.is_initialized():
        torch.cuda.empty_cache()
