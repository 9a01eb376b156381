import functools
import shutil
import warnings

import pytest
from sample_runs import MAKERS

from metricprobe import Notice
from metricprobe.analysis.report import write
from metricprobe.runs.storage import write_record


@pytest.fixture(scope="session")
def write_page(tmp_path_factory):
    """Writes a run's outputs with at most one figure, since they are slow to draw."""
    plots = write.plots

    def written(record, *, has_figure=False):
        def chosen(view):
            every = plots(view) if has_figure else []
            return sorted(every, key=lambda plot: not plot.is_featured)[:1]

        folder = tmp_path_factory.mktemp("report")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(write, "plots", chosen)
            write.write_outputs(record, folder)
        return folder / "report.html"

    return written


@pytest.fixture(scope="session")
def reported(write_page):
    """The sample run of a kind, and its page, which has the run's saved tables beside it."""

    @functools.cache
    def made(kind):
        with warnings.catch_warnings(action="ignore", category=Notice):
            record = MAKERS[kind]()
            file = write_page(record, has_figure=True)
        write_record(record, file.parent)
        return record, file

    return made


@pytest.fixture(scope="module")
def tab():
    """One for all tests, since starting its process costs more than most of them do."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        permissions = ["clipboard-read", "clipboard-write"]
        page, events = browser.new_context(offline=True, permissions=permissions).new_page(), []
        for name in ("console", "pageerror", "dialog", "request"):
            page.on(name, lambda event: events.append(str(getattr(event, "url", event))))
        yield page, events


@pytest.fixture
def visit(tab, tmp_path):
    """Opens a report offline. A script error or a request for another file fails the test."""
    (page, events), blank = tab, tmp_path / "blank.html"
    blank.write_text("<script>sessionStorage.clear()</script>")
    allowed = ["data:", blank.as_uri()]
    events.clear()

    def opened(file, view="", *, width=1280, color_scheme="light"):
        allowed.append(file.as_uri())
        page.goto(blank.as_uri())
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=color_scheme)
        page.goto(file.as_uri() + view)
        return page

    yield opened
    assert [event for event in events if not event.startswith(tuple(allowed))] == []
