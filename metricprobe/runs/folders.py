"""Chooses a run's folder and moves files into it, never over anyone else's."""

import itertools
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from metricprobe.core.errors import UserError

MANIFEST = "manifest.json"
_LOCK = ".lock"
_UNFINISHED = ".unfinished"
"""Marks a folder whose run was stopped while it was written. Another run may take its place."""


def new_folder() -> Path:
    """Make an unused folder under outputs/. Runs that start in one second get one each."""
    stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
    for attempt in itertools.count():
        folder = Path("outputs") / (f"{stamp}_{attempt}" if attempt else stamp)
        with writing(folder):
            folder.parent.mkdir(exist_ok=True)
            with suppress(FileExistsError):
                folder.mkdir()
                break
    return folder


@contextmanager
def claimed(folder: Path, *, overwrite: bool, is_new: bool = False) -> Iterator[None]:
    """Keep every other run out of a folder that is free. The system lifts a killed run's claim.

    A folder that is made here, or that `is_new`, is removed again if nothing was written.
    """
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise UserError(
            f"Cannot write to {folder}: {existing} is no writable folder. Choose another."
        )
    lock = FileLock(folder / _LOCK)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UserError(f"Another run is writing to {folder}. Choose another folder.") from None
    try:
        _check_free(folder, overwrite)
        yield
    finally:
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()
        if is_new or existing != folder:
            with suppress(OSError):
                folder.rmdir()


@contextmanager
def replacing(folder: Path) -> Iterator[None]:
    """Set any earlier run aside, and mark the claimed folder as unfinished until the block ends."""
    with writing(folder):
        _set_aside(folder)
        (folder / _UNFINISHED).touch()
    is_finished = False
    try:
        yield
        is_finished = True
    finally:
        if is_finished or not _contents(folder):
            (folder / _UNFINISHED).unlink()


def _check_free(folder: Path, overwrite: bool) -> None:
    """Refuse a folder that holds anything but an unfinished run or, on request, a finished one."""
    if not _contents(folder) or (folder / _UNFINISHED).exists():
        return
    if not _holds_run(folder):
        raise UserError(f"{folder} is not empty and holds no run. Choose a new or empty folder.")
    if not overwrite:
        raise UserError(
            f"{folder} already holds a run. Choose another folder, or set overwrite=true."
        )


@contextmanager
def publishing(folder: Path) -> Iterator[Path]:
    """Yield a hidden draft folder, whose files then move into `folder`, the manifest last."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory("", ".draft-", folder, ignore_cleanup_errors=True) as name:
            draft = Path(name)
            yield draft
            if (draft / MANIFEST).exists():
                (folder / MANIFEST).unlink(missing_ok=True)
            files = (path.relative_to(draft) for path in draft.rglob("*") if path.is_file())
            for file in sorted(files, key=lambda file: file.name == MANIFEST):
                (folder / file).parent.mkdir(exist_ok=True, parents=True)
                (draft / file).replace(folder / file)


def _set_aside(folder: Path) -> None:
    """Move an earlier run to .replaced/, so that none of its files passes for the new run's."""
    if paths := sorted(_contents(folder), key=lambda path: path.name != MANIFEST):
        (folder / ".replaced").mkdir(exist_ok=True)
        stamp = datetime.now().strftime("%Y-%m-%d_")
        attic = Path(tempfile.mkdtemp(prefix=stamp, dir=folder / ".replaced"))
        for path in paths:
            path.replace(attic / path.name)


def _contents(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not path.name.startswith(".")]


def _holds_run(folder: Path) -> bool:
    try:
        return {"format_version", "signatures"} <= set(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return False


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"Cannot write to {folder}: {error.strerror or error}. Make room or choose another "
            "folder with out=; what was scored is in the cache."
        ) from error
