"""Times contenders in turn, so that a machine's slow spells fall on all of them."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

CLOCKS = {"wall": time.perf_counter, "cpu": time.process_time}
clock = CLOCKS["wall"]
RUN = Path(__file__).parents[1] / "run.py"


@dataclass(frozen=True)
class Options:
    encoder: str
    scale: float
    repeats: int

    def sized(self, count: int) -> int:
        return max(2, round(count * self.scale))


def median_seconds(
    contenders: Mapping[str, Callable[[], object]], repeats: int
) -> dict[str, float]:
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    for turn in range(repeats):
        for name in list(contenders)[:: -1 if turn % 2 else 1]:
            start = clock()
            contenders[name]()
            seconds[name].append(clock() - start)
    return {name: statistics.median(times) for name, times in seconds.items()}


def race(work: str, contenders: Mapping[str, Callable[[], object]], repeats: int) -> None:
    """Print how many times as fast as each peer the first contender is."""
    (_, ours), *peers = median_seconds(contenders, repeats).items()
    for peer, theirs in peers:
        report(work, peer, f"{theirs / ours:.2f}x as fast", f"{ours:.1f} s, {theirs:.1f} s")


def run_python(folder: str | Path, *arguments: str | Path) -> tuple[float, int]:
    """Seconds and peak memory of a command that works in `folder` and has its cache there."""
    environment = os.environ | {"METRICPROBE_CACHE": str(Path(folder, "cache"))}
    command, start = [sys.executable, *arguments], time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 4):  # 4 is a finished run that is worse
        raise subprocess.CalledProcessError(status, command)
    return time.perf_counter() - start, usage.ru_maxrss


def report(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
