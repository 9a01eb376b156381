"""Times contenders in turn, so that a machine's slow spells fall on all of them."""

import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

CLOCKS = {"wall": time.perf_counter, "cpu": time.process_time}
clock = CLOCKS["wall"]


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


def report(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
