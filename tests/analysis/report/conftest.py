import shutil

import pytest

from metricprobe.analysis.report import write


@pytest.fixture(scope="session")
def write_page(tmp_path_factory):
    """Writes a run's outputs with its first few figures alone, since each takes most of a second."""

    def written(record, figures=0):
        folder, plots = tmp_path_factory.mktemp("report"), write.plots
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(write, "plots", lambda *parts: plots(*parts)[:figures] if figures else [])
            write.write_outputs(record, folder)
        return folder / "report.html"

    return written


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens a report offline. Any script error, and any request for another file, fails the test."""
    contexts, complaints = [], []

    def opened(file, view="", *, width=1280, **settings):
        viewport = {"width": width, "height": 800}
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(
            browser.new_context(
                offline=True, viewport=viewport, permissions=permissions, **settings
            )
        )
        page, own = contexts[-1].new_page(), (file.as_uri(), "data:")
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("dialog", lambda dialog: complaints.append(dialog.message))
        page.on("request", lambda r: r.url.startswith(own) or complaints.append(r.url))
        page.goto(file.as_uri() + view)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert complaints == []
