"""Spreads the making of a suite over the machine's cores."""

import gc
import importlib
import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from tqdm import tqdm

_MOST_WORKERS = 8
"""Each holds a parser of its own, which takes some 200 MB."""
_Result = TypeVar("_Result")


def in_order(
    function: Callable[..., _Result], calls: Iterable[tuple[Any, ...]], *, parallel: bool
) -> Iterator[_Result]:
    """The result of each call. Calls are drawn from `calls` only a few ahead of the results."""
    if not parallel:
        return (function(*arguments) for arguments in calls)
    import joblib

    # joblib replaces a worker that has grown, as one does that loads a parser. No work is lost.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs", module="joblib")
    pool = joblib.Parallel(
        min(joblib.cpu_count(), _MOST_WORKERS),
        backend="loky",
        return_as="generator",
        batch_size=1,
        max_nbytes=None,
        initializer=_start_worker,
    )
    results: Iterator[_Result] = pool(joblib.delayed(function)(*arguments) for arguments in calls)
    return results


def _start_worker() -> None:
    # spaCy's thinc imports torch if it can, which costs seconds and 300 MB, and parses without it.
    sys.modules["torch"] = None  # type: ignore[assignment]
    importlib.import_module("thinc.compat")
    del sys.modules["torch"]
    # tqdm's own lock is shared between processes, and Ctrl-C would leak it with a warning.
    tqdm.set_lock(threading.RLock())
    # Or Python would search the parser and the lexicons for garbage again and again.
    gc.set_threshold(50_000)
