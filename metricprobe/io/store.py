"""The cache on disk: bytes by key, with a folder for each use.

An entry is one file, whose first line is a checksum of the rest. It is renamed into place and never
edited. That needs no lock, so jobs can share the cache on a network file system, and a damaged
entry gives itself away.
"""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import pyarrow as pa
import pyarrow.parquet as pq

from metricprobe.core.errors import notice
from metricprobe.core.text import digest
from metricprobe.io.atomic import staged
from metricprobe.io.locations import cache_root

Use = Literal[
    "scores", "score_names", "suites", "reports", "hashes", "languages", "answers", "repairs"
]
USES: tuple[Use, ...] = get_args(Use)
# It rises with any entry's format, so that two versions never read each other's files.
_SUFFIX = ".v4"


class Store(NamedTuple):
    use: Use
    subfolder: str = ""

    @property
    def folder(self) -> Path:
        return cache_root() / self.use / self.subfolder

    def keys(self) -> set[str]:
        names: list[str] = []
        with suppress(OSError):
            names = os.listdir(self.folder)  # noqa: PTH208 (every call to a metric lists its scores)
        return {name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX)}

    def read(self, key: str) -> bytes | None:
        """None for an entry that is absent or damaged."""
        path = self._path(key)
        try:
            checksum, _, content = path.read_bytes().partition(b"\n")
        except OSError:
            return None
        if checksum == _checksum(content):
            return content
        with suppress(OSError):
            path.replace(path.with_suffix(".damaged"))
        notice(f"A file of the cache's {self.use} was damaged. It is set aside and made again.")
        return None

    def write(self, key: str, content: bytes) -> None:
        with staged(self._path(key)) as draft:
            draft.write_bytes(_checksum(content) + b"\n" + content)

    def keep(self, key: str, content: bytes) -> bool:
        """Write what can be computed again: a failure is only a notice, and gives False."""
        try:
            self.write(key, content)
        except OSError as error:
            notice(
                f"Cannot write the cache in {cache_root()} ({error.strerror}). "
                "Set METRICPROBE_CACHE to a folder with room."
            )
            return False
        return True

    def read_table(self, key: str) -> pa.Table | None:
        content = self.read(key)
        return pq.ParquetFile(pa.BufferReader(content)).read(use_threads=False) if content else None

    def keep_table(self, key: str, table: pa.Table) -> bool:
        pq.write_table(table, sink := pa.BufferOutputStream())
        return self.keep(key, sink.getvalue().to_pybytes())

    def memoised(self, question: object, find: Callable[[], str]) -> str:
        """A short answer that is slow to find. `question` holds all that it depends on."""
        key = digest(question, 32)
        if (answer := self.read(key)) is None:
            self.keep(key, answer := find().encode())
        return answer.decode()

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            with suppress(OSError):
                self._path(key).unlink()

    def prune(self, most: int) -> None:
        """Remove all but the newest entries."""
        with suppress(OSError):  # another job is pruning
            by_age = sorted(self.keys(), key=lambda key: -self._path(key).stat().st_mtime)
            self.remove(by_age[most:])

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _path(self, key: str) -> Path:
        return self.folder / (key + _SUFFIX)


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
