"""Chooses a run's folder and moves files into it, never over anyone else's."""

import itertools
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from metricprobe.core.errors import UserError

MANIFEST = "manifest.json"


def new_folder() -> Path:
    """Make an unused folder under outputs/. Runs that start in one second get one each."""
    stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
    for attempt in itertools.count():
        folder = Path("outputs") / (f"{stamp}_{attempt}" if attempt else stamp)
        with _writing(folder):
            folder.parent.mkdir(exist_ok=True)
            try:
                folder.mkdir()
            except FileExistsError:
                continue
        break
    return folder


def check_free(folder: Path, *, overwrite: bool) -> None:
    """Refuse a folder that holds anything but, on request, an earlier run."""
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise UserError(
            f"Cannot write to {folder}: {existing} is no writable folder. Choose another."
        )
    if existing != folder or all(path.name.startswith(".") for path in folder.iterdir()):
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
    with _writing(folder):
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


def set_aside(folder: Path) -> None:
    """Move an earlier run to .replaced/, so that none of its files passes for the new run's."""
    if not _holds_run(folder):
        return
    with _writing(folder):
        (folder / ".replaced").mkdir(exist_ok=True)
        attic = Path(
            tempfile.mkdtemp(prefix=datetime.now().strftime("%Y-%m-%d_"), dir=folder / ".replaced")
        )
        for path in sorted(folder.iterdir(), key=lambda path: path.name != MANIFEST):
            if not path.name.startswith("."):
                path.replace(attic / path.name)


def _holds_run(folder: Path) -> bool:
    try:
        return {"format_version", "signatures"} <= set(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return False


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"Cannot write to {folder}: {error.strerror or error}. Make room or choose another "
            "folder with out=; what was scored is in the cache."
        ) from error
