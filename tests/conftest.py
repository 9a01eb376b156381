import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from metricprobe.cli import main
from metricprobe.io.locations import data_root, downloads_root

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or Python would search torch, spaCy and the rest for garbage again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory, pytestconfig):
    """Tests compute their own scores, but keep what they download for the next time.

    They keep suites too, which take long to generate and whose keys hold the probes' code.
    """
    downloads, cache = downloads_root(), tmp_path_factory.mktemp("cache")
    downloads.mkdir(parents=True, exist_ok=True)
    (cache / "downloads").symlink_to(downloads, target_is_directory=True)
    (cache / "suites").symlink_to(pytestconfig.cache.mkdir("suites"), target_is_directory=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("METRICPROBE_CACHE", str(cache))
        yield cache


@pytest.fixture(scope="session")
def data_dir():
    return data_root()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("METRICPROBE_FAIL_ON_SKIP"):
        report.outcome, report.longrepr = "failed", f"A skip is a failure here: {report.longrepr}"
    return report


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder, and gives its status, output and complaints."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def undrawn(monkeypatch):
    """Figures take seconds, and have tests of their own."""
    monkeypatch.setattr(
        "metricprobe.analysis.report.write.write_outputs", lambda record, folder: None
    )
