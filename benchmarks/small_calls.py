"""Many small calls with a full cache, each beside the same call with an empty one."""

import os
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from timing import Options, report

from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics.chrf import Chrf

_TEXTS = 20


def small_calls(options: Options) -> None:
    """The scorer alone, since reading a configuration would hide the cache's cost."""
    cached, calls = options.sized(100_000), options.sized(2000)
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder, "full")
        _seconds(full, range(cached))
        # Under another name the folder is new to this process, which has to read it.
        full = full.rename(full.with_name("filled"))
        with_full = with_empty = 0.0
        for start in range(cached, cached + calls * _TEXTS, _TEXTS):
            with_full += _seconds(full, range(start, start + _TEXTS))
            with_empty += _seconds(Path(folder, str(start)), range(start, start + _TEXTS))
    report(
        f"{calls} calls of {_TEXTS} new texts, {cached} scores cached",
        "an empty cache",
        f"{with_full / with_empty:.2f}x its time",
        f"{1000 * with_full / calls:.1f} ms, {1000 * with_empty / calls:.1f} ms",
    )


def _seconds(cache: Path, numbers: range) -> float:
    segments = [Segment(f"Gate {n} is shut.", ("The gate is closed.",)) for n in numbers]
    with patch.dict(os.environ, METRICPROBE_CACHE=str(cache)):
        start = time.perf_counter()
        Scorer().score([Chrf()], segments)
        return time.perf_counter() - start
