"""Keeps the figures, tables and page of recent runs, which cost more than all else in a rerun."""

import io
import warnings
import zipfile
from importlib import metadata
from pathlib import Path

import metricprobe.analysis
import metricprobe.core
from metricprobe.core.errors import Notice
from metricprobe.core.frames import Record
from metricprobe.core.text import digest
from metricprobe.io.hashing import files_hash, package_hash
from metricprobe.io.store import Store

_REPORTS, _RUNS_KEPT = Store("reports"), 20


def report_key(data: Path) -> str:
    """A hash of a folder that holds only a run's data, and of the code that draws from it."""
    libraries = [metadata.version(name) for name in ("matplotlib", "seaborn")]
    code = package_hash(metricprobe.analysis, metricprobe.core)
    return digest([files_hash(data), code, libraries], 32)


def write_report(record: Record, folder: Path, key: str | None) -> None:
    """Write the report into an empty folder, from the cache if there is a key."""
    if key is None:
        _draw(record, folder)
        return
    if archive := _REPORTS.read(key):
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        return
    with warnings.catch_warnings(record=True, action="always", category=Notice) as caught:
        _draw(record, folder)
    for warning in caught:
        warnings.warn(warning.message, stacklevel=1)
    # A report that gave a notice, as of a missing font, is not kept, so that the notice recurs.
    if not caught and any(folder.iterdir()):
        _REPORTS.keep(key, _zipped(folder))
        _REPORTS.prune(_RUNS_KEPT)


def _draw(record: Record, folder: Path) -> None:
    from metricprobe.analysis.report.write import write_outputs  # matplotlib is slow to import

    write_outputs(record, folder)


def _zipped(folder: Path) -> bytes:
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as file:
        for path in folder.rglob("*"):
            file.write(path, path.relative_to(folder))
    return archive.getvalue()
