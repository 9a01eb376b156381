"""Whole commands, start-up included: a cached run, and ten times the corpus."""

import functools
import random
import tempfile
from pathlib import Path

from timing import RUN, Options, median_seconds, report, run_python

from metricprobe.probes.lang.en import built_in_corpus


def cached(options: Options) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [RUN, "probe=function_words", f"encoder={options.encoder}"]
        headline = functools.partial(run_python, folder, *command)
        first, _ = headline()
        again = median_seconds({"again": headline}, options.repeats)["again"]
    report("the headline command, cached", "its first run", "", f"{again:.1f} s, {first:.1f} s")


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
        settings = ["corpus=pairs.tsv", "metrics=bertscore", "encoder=distilbert-base-uncased"]
        return run_python(folder, RUN, "task=score", *settings)
