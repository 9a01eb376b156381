"""Choosing among lexical and released scores on WMT23, as a whole command from an empty cache."""

import statistics
import tempfile

from timing import RUN, Options, report, run_python

_RATED_SEGMENTS = 1177


def choose(options: Options) -> None:
    """The aim is about a minute on two cores, and under 2 GB."""
    segments, found = options.sized(_RATED_SEGMENTS), []
    arguments = ["experiment=choose", "corpus=wmt23_zhen", f"limit={segments}"]
    for _ in range(options.repeats):
        with tempfile.TemporaryDirectory() as folder:
            found.append(run_python(folder, RUN, *arguments))
    seconds, kilobytes = zip(*found, strict=True)
    report(
        f"`experiment=choose` on {segments:,} segments, BLEU, chrF and ten released scores",
        "",
        f"{statistics.median(seconds):.0f} s",
        f"{max(kilobytes) / 2**20:.2f} GB at most",
    )
