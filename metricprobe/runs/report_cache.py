"""Keeps the figures, tables and page of recent runs, which cost more than all else in a rerun."""

import shutil
import warnings
import zipfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import metricprobe.analysis
import metricprobe.core
from metricprobe.core.errors import Notice
from metricprobe.core.frames import Record
from metricprobe.core.text import digest
from metricprobe.io.atomic import staged
from metricprobe.io.hashing import files_hash, package_hash
from metricprobe.io.locations import cache_root

_RUNS_KEPT = 20


def report_key(data: Path) -> str:
    """Of a folder that holds a run's data alone, and of all the code that draws from it."""
    libraries = [metadata.version(name) for name in ("matplotlib", "seaborn")]
    code = package_hash(metricprobe.analysis, metricprobe.core)
    return digest([files_hash(data), code, libraries], 32)


def write_report(record: Record, folder: Path, key: str | None) -> None:
    """Into an empty folder. Without a key, the cache is not used."""
    if key is None:
        _draw(record, folder)
        return
    archive = cache_root() / "reports" / f"{key}.zip"
    with suppress(Exception):  # absent, damaged or just pruned: drawing writes the same files
        shutil.unpack_archive(archive, folder)
        return
    with warnings.catch_warnings(record=True, action="always", category=Notice) as caught:
        _draw(record, folder)
    for warning in caught:
        warnings.warn(warning.message, stacklevel=1)
    # A notice, as of a missing font, must come again until it is mended.
    if not caught and any(folder.iterdir()):
        with suppress(OSError):
            _keep(folder, archive)


def _draw(record: Record, folder: Path) -> None:
    from metricprobe.analysis.report.write import write_outputs  # matplotlib is slow to import

    write_outputs(record, folder)


def _keep(folder: Path, archive: Path) -> None:
    with staged(archive) as draft, zipfile.ZipFile(draft, "w") as file:
        for path in folder.rglob("*"):
            file.write(path, path.relative_to(folder))
    by_age = sorted(archive.parent.glob("*.zip"), key=lambda path: -path.stat().st_mtime)
    for old in by_age[_RUNS_KEPT:]:
        old.unlink()
