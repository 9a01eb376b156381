"""Prints rows of the table in docs/performance.md. Run it on a machine that does nothing else."""

import argparse
import os
import warnings

import encoder
import generating
import intervals
import jobs
import mbr
import models
import report_page
import small_calls
import systems
import timing
import transformers
import whole_runs
from timing import Options

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        *(encoder.defaults, encoder.bfloat16, encoder.study, encoder.layers),
        *(models.nli, models.nli_large, models.judge, models.perplexity, models.bartscore),
        *(whole_runs.cached, whole_runs.scaling, intervals.intervals, systems.systems),
        *(small_calls.small_calls, report_page.report_page, jobs.choose, jobs.repair),
        *(mbr.mbr_chrf, mbr.mbr_bertscore, generating.generating, generating.generating_more),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"some of {', '.join(BENCHMARKS)}; default: all")
    parser.add_argument("--encoder", default="roberta-large")
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the full size")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument(
        "--clock",
        choices=timing.CLOCKS,
        default="wall",
        help="cpu suits one thread on a busy machine",
    )
    arguments = parser.parse_args()
    timing.clock = timing.CLOCKS[arguments.clock]
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"unknown benchmark {unknown.pop()}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would compile our source
    warnings.simplefilter("ignore")
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for name in arguments.names or BENCHMARKS:
        BENCHMARKS[name](Options(arguments.encoder, arguments.scale, arguments.repeats))


if __name__ == "__main__":
    main()
