"""Opens and filters the report of 100,000 pairs in Chromium, beside the released version's page."""

import csv
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import timing
from playwright.sync_api import Browser, sync_playwright
from released import ROOT, checked_out
from timing import Options, report

from metricprobe.probes.lang.en import built_in_corpus

_METRIC = """import zlib

def {name}(candidates, references):
    return [zlib.crc32((text + "{name}").encode()) / 2**32 for text in candidates]
"""
_PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def report_page(options: Options) -> None:
    """Three metrics that score at random, so that each fails on half of the pairs."""
    size = options.sized(100_000)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _write_inputs(folder, size)
        released = checked_out(folder / "source")
        pages = [_page(ROOT, folder, "ours"), _page(released, folder, "released")]
        _compare(pages, size, options.repeats)


def _write_inputs(folder: Path, size: int) -> None:
    rng, texts = random.Random(0), [entry.references[0] for entry in built_in_corpus().entries]
    with (folder / "suite.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["reference", "good", "bad", "phenomenon", "source_id"])
        for number in range(size):
            # A number makes every text distinct.
            words = f"{number}. {rng.choice(texts)} {rng.choice(texts)}".split()
            wrong = [*words]
            wrong.insert(rng.randrange(len(words)), "not")
            sides = (" ".join(side) for side in (words, [*words, "Indeed."], wrong))
            rows.writerow([*sides, f"kind {number % 20}", number // 50])
    for name in ("first", "second", "third"):
        (folder / f"{name}.py").write_text(_METRIC.format(name=name))


def _page(source: Path, folder: Path, out: str) -> Path:
    arguments = ["probe=file", "corpus=suite.csv", "metrics=[first.py,second.py,third.py]"]
    subprocess.run(
        [sys.executable, source / "run.py", *arguments, "draws=100", "cache=false", f"out={out}"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(source), "METRICPROBE_CACHE": str(folder / "cache")},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return folder / out / "report.html"


def _compare(pages: list[Path], size: int, repeats: int) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        turns = [[_visit(browser, page) for page in pages] for _ in range(repeats)]
    for step, work in enumerate(["opens", "filters"]):
        ours, theirs = (statistics.median(turn[at][step] for turn in turns) for at in range(2))
        sizes = ", ".join(f"{page.stat().st_size / 1e6:.1f} MB" for page in pages)
        work = f"a report of {size:,} pairs {work}"
        report(work, "the released page", sizes, f"{ours:.2f} s, {theirs:.2f} s")


def _visit(browser: Browser, file: Path) -> tuple[float, float]:
    """Seconds until the list of failures is painted, and the median for a change of filter."""
    page = browser.new_context(offline=True).new_page()
    page.goto(file.with_name("manifest.json").as_uri())  # so that the renderer's start is not timed
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def now() -> float:
        if timing.clock is time.perf_counter:
            return time.perf_counter()
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "ProcessTime")

    def seconds(step: Callable[..., object], *arguments: object, **named: object) -> float:
        start = now()
        step(*arguments, **named)
        page.evaluate(_PAINTED)
        return now() - start

    opening = seconds(page.goto, f"{file.as_uri()}#sentences")
    choose = page.locator("[name=phenomenon]").select_option
    filtering = statistics.median(seconds(choose, index=index) for index in (1, 2, 0, 3, 0))
    assert page.locator("article").count() == 25
    page.context.close()
    return opening, filtering
