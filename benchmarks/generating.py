"""`task=generate probe=all` as a whole command from an empty cache: its speed, and its memory.

METRICPROBE_PEER may name the run.py of another checkout, which is then timed in turn with ours.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import psutil
from timing import RUN, Options, report

from metricprobe.probes.lang.en import built_in_corpus

_WORK = "`task=generate probe=all`"


class Measured(NamedTuple):
    seconds: float
    contrasts: int
    megabytes: float
    """The peak of the command's processes together."""


def generating(options: Options) -> None:
    programs = [RUN, *map(Path, filter(None, [os.environ.get("METRICPROBE_PEER")]))]
    turns = [[_measured(program) for program in programs] for _ in range(options.repeats)]
    ours, *peers = (
        Measured(*map(statistics.median, zip(*own, strict=True)))
        for own in zip(*turns, strict=True)
    )
    report(f"{_WORK}, the built-in corpus", "", _described(ours))
    for peer in peers:
        rates = [one.contrasts / one.seconds for one in (ours, peer)]
        ratios = f"{rates[0] / rates[1]:.2f}x its rate, {peer.seconds / ours.seconds:.2f}x as soon"
        report(f"{_WORK}, the built-in corpus", str(programs[1]), ratios, _described(peer))


def generating_more(options: Options) -> None:
    size = options.sized(1000)
    small, large = (_measured(RUN, _sentences(count)) for count in (size, 10 * size))
    times, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    report(
        f"{_WORK}, {10 * size:,} sentences",
        f"{size:,} sentences",
        f"{times:.1f}x its time, {memory:.2f}x its memory",
        f"{_described(large)}; {_described(small)}",
    )


def _described(one: Measured) -> str:
    return f"{one.contrasts:,.0f} contrasts in {one.seconds:.1f} s and {one.megabytes:.0f} MB"


def _sentences(count: int) -> list[str]:
    """A second sentence makes every text distinct, or the larger corpus would cost no more."""
    texts = [entry.references[0] for entry in built_in_corpus().entries]
    drawn = random.Random(0).choices(texts, k=count)
    return [f"{text} See page {number}." for number, text in enumerate(drawn, 2)]


def _measured(program: Path, sentences: list[str] | None = None) -> Measured:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, str(program), "task=generate", "probe=all", "out=run"]
        if sentences:
            pd.DataFrame({"reference": sentences}).to_csv(Path(folder, "text.csv"), index=False)
            command.append("corpus=text.csv")
        environment = os.environ | {"PYTHONPATH": str(program.parent)}
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            [*command, "cache=false"], cwd=folder, env=environment, stdout=subprocess.DEVNULL
        )
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_info().rss for one in family))
            time.sleep(0.2)
        seconds = time.perf_counter() - start
        contrasts = len(pd.read_parquet(Path(folder, "run", "suite.parquet"), columns=["probe"]))
    return Measured(seconds, contrasts, peak / 2**20)
