"""Whole commands beside themselves: a cached run, and ten times the corpus. Start-up counts."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import Options, report

from metricprobe.probes._english import built_in_corpus

_RUN = Path(__file__).parents[1] / "run.py"


def cached(options: Options) -> None:
    with tempfile.TemporaryDirectory() as folder:
        arguments = ["probe=function_words", f"encoder={options.encoder}"]
        first, again = (_measured(folder, arguments)[0] for _ in range(2))
    report(
        "the headline command again",
        "its first run",
        f"{again / first:.0%} of its time",
        f"{again:.1f} s, {first:.1f} s",
    )


def scaling(options: Options) -> None:
    size = options.sized(2000)
    (small_time, small_memory), (time_taken, memory) = (
        _scored(count) for count in (size, 10 * size)
    )
    ratios = f"{time_taken / small_time:.1f}x its time, {memory / small_memory:.2f}x its memory"
    report(
        f"{10 * size} pairs, distilbert",
        f"{size} pairs",
        ratios,
        f"{time_taken:.1f} s, {small_time:.1f} s",
    )


def _scored(count: int) -> tuple[float, int]:
    rng, entries = (
        random.Random(0),
        [entry for entry in built_in_corpus().entries if entry.candidate],
    )
    # A number makes every text distinct, or the larger corpus would cost no more.
    rows = [
        f"{n}. {e.references[0]}\t{n}. {e.candidate}\n"
        for n, e in enumerate(rng.choices(entries, k=count))
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pairs.tsv").write_text("reference\tcandidate\n" + "".join(rows), "utf-8")
        return _measured(
            folder,
            [
                "task=score",
                "corpus=pairs.tsv",
                "metrics=bertscore",
                "encoder=distilbert-base-uncased",
            ],
        )


def _measured(folder: str, arguments: list[str]) -> tuple[float, int]:
    """Seconds and peak memory of a command whose cache is in `folder`."""
    environment, start = os.environ | {"METRICPROBE_CACHE": folder}, time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, _RUN, *arguments], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, arguments)
    return time.perf_counter() - start, usage.ru_maxrss
