"""Scores kept by signature and texts, as they are computed.

A signature's folder holds immutable Parquet shards, each named by its own hash and renamed into
place. That needs no lock, so jobs can share the cache on a network file system, and a damaged
shard gives itself away.
"""

import hashlib
import shutil
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from metricprobe.core.errors import notice
from metricprobe.core.metric import Result
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.io.atomic import staged
from metricprobe.io.locations import cache_root

SECTIONS = ("scores", "suites", "hashes")
_FLUSH_SECONDS = 2.0
_MANY_SHARDS = 64
_SCHEMA = pa.schema(
    {
        "key": pa.string(),
        "values": pa.list_(pa.float64()),
        "flags": pa.list_(pa.string()),
        "seen": pa.string(),
    }
)


def segment_key(segment: Segment) -> str:
    return digest([segment.candidate, segment.references, segment.source], 32)


class ScoreCache:
    """The results of one signature."""

    def __init__(self, signature: str) -> None:
        self._folder = cache_root() / "scores" / digest(signature, 32)
        self._waiting: dict[str, Result] = {}
        self._flushed_at = -_FLUSH_SECONDS

    def find(self, keys: Collection[str]) -> dict[str, Result]:
        wanted = pa.array(list(keys), pa.string())
        shards = {
            path: shard for path in self._folder.glob("*.parquet") if (shard := read_shard(path))
        }
        if not shards:
            return {}
        table = pa.concat_tables(shards.values())
        # A job that lists the folder during a merge misses some scores, and recomputes them.
        if len(shards) > _MANY_SHARDS and (merged := write_shard(self._folder, table)):
            for path in shards.keys() - {merged}:
                with suppress(OSError):
                    path.unlink()
        columns = table.filter(pc.is_in(table["key"], wanted)).to_pydict().values()
        return {
            key: Result(tuple(values), tuple(flags), seen)
            for key, values, flags, seen in zip(*columns, strict=True)
        }

    def add(self, results: Mapping[str, Result]) -> None:
        self._waiting |= results
        if time.monotonic() - self._flushed_at >= _FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self._waiting:
            rows = [{"key": key, **result._asdict()} for key, result in self._waiting.items()]
            write_shard(self._folder, pa.Table.from_pylist(rows, _SCHEMA))
        self._waiting, self._flushed_at = {}, time.monotonic()


def write_shard(folder: Path, table: pa.Table) -> Path | None:
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink)
    content = sink.getvalue().to_pybytes()
    path = folder / f"{hashlib.sha256(content).hexdigest()}.parquet"
    try:
        with staged(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        notice(
            f"Cannot write the cache in {cache_root()} ({error.strerror}). "
            "Set METRICPROBE_CACHE or cache=false."
        )
        return None
    return path


def read_shard(path: Path) -> pa.Table | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    if hashlib.sha256(content).hexdigest() == path.stem:
        return pq.ParquetFile(pa.BufferReader(content)).read(use_threads=False)
    with suppress(OSError):
        path.replace(path.with_suffix(".damaged"))
    notice(f"The cache file {path.name[:12]}... was damaged. It is set aside and recomputed.")
    return None


def section_sizes() -> dict[str, int]:
    """Bytes in each part of the cache, downloads included."""
    return {
        section: sum(
            file.stat().st_size for file in (cache_root() / section).rglob("*") if file.is_file()
        )
        for section in (*SECTIONS, "downloads")
    }


def clear() -> None:
    """Remove what was computed. Downloads, and anything else in the folder, stay."""
    for section in SECTIONS:
        if (cache_root() / section).exists():
            shutil.rmtree(cache_root() / section)
