"""Opens and filters the report of 100,000 pairs in Chromium."""

import csv
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import timing
from playwright.sync_api import Browser, sync_playwright
from timing import RUN, Options, report, run_python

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
        settings = ["corpus=suite.csv", "metrics=[first.py,second.py,third.py]", "draws=100"]
        run_python(folder, RUN, "probe=file", *settings, "cache=false", "out=run")
        page = folder / "run" / "report.html"
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            visits = [_visit(browser, page) for _ in range(options.repeats)]
        work = f"a report of {size:,} pairs, {page.stat().st_size / 1e6:.1f} MB"
    opening, filtering = map(statistics.median, zip(*visits, strict=True))
    report(work, f"opens in {opening:.2f} s", f"changes a filter in {filtering:.2f} s")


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
