"""The one way in which files are fetched: pinned, atomic and under a lock."""

import hashlib
import http.client
import os
import urllib.error
import urllib.request
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from metricprobe.core.errors import UnavailableError
from metricprobe.core.progress import progress_bar
from metricprobe.io.atomic import staged
from metricprobe.io.locations import downloads_root

TIMEOUT_SECONDS = 10
"""How long a server may stay silent."""


@dataclass(frozen=True, kw_only=True)
class Download:
    name: str
    """The file's place below a data folder, such as `demetr/base_id33_empty.json`."""
    url: str
    sha256: str


def fetch(download: Download, folder: Path) -> Path:
    """The file in `folder`, downloaded if need be, with its checksum verified on every call.

    What a read-only `folder` lacks goes to our own downloads folder.
    """
    target = _place(download, folder)
    try:
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(target.with_name(f".{target.name}.lock")):
                # Another process may have fetched it while this one waited.
                if not target.exists():
                    _transfer(download, target)
        found = _sha256(target)
    except (OSError, http.client.HTTPException) as error:
        cause = error.reason if type(error) is urllib.error.URLError else error
        raise UnavailableError(
            f"Could not get {download.name} from {download.url} ({cause}). "
            f"Download it yourself and save it as {target}."
        ) from None
    if found != download.sha256:
        raise UnavailableError(
            f"{target} is not the published file: its sha256 is {found}, not {download.sha256}. "
            f"Delete it to have it downloaded again, or replace it with {download.url}."
        )
    return target


def _place(download: Download, folder: Path) -> Path:
    preferred, spare = folder / download.name, downloads_root() / "data" / download.name
    with suppress(OSError):
        if preferred.exists():
            return preferred
        if not spare.exists():
            preferred.parent.mkdir(parents=True, exist_ok=True)
            if os.access(preferred.parent, os.W_OK):
                return preferred
    return spare


def _transfer(download: Download, target: Path) -> None:
    with (
        urllib.request.urlopen(download.url, timeout=TIMEOUT_SECONDS) as response,
        staged(target) as draft,
    ):
        with draft.open("wb") as file, progress_bar(download.name, response.length, "B") as bar:
            while block := response.read(1 << 16):
                bar.update(file.write(block))
        if _sha256(draft) != download.sha256:
            raise OSError("what arrived is cut short or has the wrong sha256")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
