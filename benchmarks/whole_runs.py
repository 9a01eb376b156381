"""Whole commands, start-up included: a cached run, and ten times the corpus."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from released import ROOT, checked_out
from timing import Options, race, report

from metricprobe.probes.lang.en import built_in_corpus


def cached(options: Options) -> None:
    """On the released version's suite, which is smaller than today's, and then on today's."""
    with tempfile.TemporaryDirectory() as folder:
        released = checked_out(Path(folder, "released"))
        headline = ["probe=function_words", f"encoder={options.encoder}"]
        same_suite = ["probe=file", "corpus=first/suite.parquet", headline[1]]
        _measured(folder, [*headline, "out=first"], released)
        for arguments in (headline, same_suite):
            _measured(folder, arguments)

        def drawn_anew() -> None:
            shutil.rmtree(Path(folder, "cache", ROOT.name, "reports"))
            _measured(folder, same_suite)

        for work, ours in {
            "the cached headline command, on the same suite": lambda: _measured(folder, same_suite),
            "the same, on today's larger suite": lambda: _measured(folder, headline),
            "on the same suite, with only the scores cached": drawn_anew,
        }.items():
            peer = {"the released version": lambda: _measured(folder, headline, released)}
            race(work, {"ours": ours, **peer}, options.repeats)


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


def _measured(folder: str, arguments: list[str], code: Path = ROOT) -> tuple[float, int]:
    """Seconds and peak memory of a command whose cache is in `folder`."""
    environment = os.environ | {"METRICPROBE_CACHE": str(Path(folder, "cache", code.name))}
    command, start = [sys.executable, code / "run.py", *arguments], time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, arguments)
    return time.perf_counter() - start, usage.ru_maxrss
