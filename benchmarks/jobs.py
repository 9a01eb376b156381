"""Choosing and repairing a metric, each as a whole command from an empty cache."""

import statistics
import tempfile

from timing import RUN, Options, report, run_python

_RATED_SEGMENTS = 1177


def choose(options: Options) -> None:
    """The aim is about a minute on two cores, and under 2 GB."""
    segments = options.sized(_RATED_SEGMENTS)
    work = f"`experiment=choose` on {segments:,} segments, BLEU, chrF and ten released scores"
    _measure(work, ["experiment=choose", "corpus=wmt23_zhen", f"limit={segments}"], options)


def repair(options: Options) -> None:
    """With distilbert-base-uncased, the aim is under ten minutes on two cores, and 4 GB."""
    arguments = ["task=repair", "metrics=bertscore", f"encoder={options.encoder}"]
    _measure(f"`task=repair` of BERTScore, {options.encoder}", arguments, options)


def _measure(work: str, arguments: list[str], options: Options) -> None:
    found = []
    for _ in range(options.repeats):
        with tempfile.TemporaryDirectory() as folder:
            found.append(run_python(folder, RUN, *arguments))
    seconds, kilobytes = zip(*found, strict=True)
    memory = f"{max(kilobytes) / 2**20:.2f} GB at most"
    report(work, "", f"{statistics.median(seconds):.0f} s", memory)
