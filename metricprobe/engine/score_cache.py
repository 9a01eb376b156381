"""Scores kept by signature and texts, as they are computed.

A signature's scores are in shards: Parquet tables that are written once, under a new name. A
process reads a shard once and finds keys in it by bisection. Shards of like size are merged, so
their number grows with the logarithm of the number of scores.
"""

import math
import time
import uuid
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from metricprobe.core.metric import Result
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.io.store import Store

_FLUSH_SECONDS = 2.0
_MANY_SHARDS = 10
_FULL_SHARD_ROWS = 100_000
_KEY = np.dtype("S16")
_SCHEMA = pa.schema(
    {
        "key": pa.binary(_KEY.itemsize),
        "values": pa.list_(pa.float64()),
        "flags": pa.list_(pa.string()),
        "seen": pa.string(),
        "statistics": pa.binary(),
        "batch": pa.string(),  # shared by the rows that were written together, through any merge
    }
)


def segment_key(segment: Segment) -> bytes:
    texts: list[object] = [segment.candidate, segment.references, segment.source]
    if segment.rival is not None or segment.repeat:
        texts += [segment.rival, segment.repeat]
    return bytes.fromhex(digest(texts, 2 * _KEY.itemsize))


class _Shard(NamedTuple):
    """Rows in the order of their keys."""

    rows: pa.RecordBatch
    keys: NDArray[np.bytes_]

    @classmethod
    def of(cls, table: pa.Table) -> "_Shard":
        (rows,) = table.combine_chunks().to_batches()
        return cls(rows, np.frombuffer(rows["key"].buffers()[1], _KEY, len(rows)))

    def find(self, wanted: NDArray[np.bytes_]) -> Iterator[tuple[bytes, Result, str]]:
        places = self.keys.searchsorted(wanted)
        places = places[self.keys.take(places, mode="clip") == wanted]
        columns = self.rows.take(places).to_pydict().values() if len(places) else ()
        for key, values, flags, seen, statistics, batch in zip(*columns, strict=True):
            yield key, Result(tuple(values), tuple(flags), seen, statistics), batch


class ScoreCache:
    """The results of one signature."""

    def __init__(self, signature: str) -> None:
        self._store = Store("scores", digest(signature, 32))
        self._shards = _shards_in_memory(self._store.folder)
        self._waiting: dict[bytes, Result] = {}
        self._flushed_at = -_FLUSH_SECONDS
        self.batches: dict[bytes, str] = {}
        """The batch of each key that was found."""
        self.written: set[str] = set()
        """The batches that were written here."""

    def find(self, keys: Collection[bytes]) -> dict[bytes, Result]:
        # A shard that vanished was merged by another job, into one that a second look finds.
        if not self._refresh():
            self._refresh()
        wanted = np.frombuffer(b"".join(keys), _KEY)
        found: dict[bytes, Result] = {}
        for shard in list(self._shards.values()):
            for key, result, batch in shard.find(wanted):
                found[key], self.batches[key] = result, batch
        return found

    def discard(self) -> None:
        """Remove every result of the signature."""
        self._shards.clear()
        self._store.clear()

    def add(self, results: Mapping[bytes, Result]) -> None:
        self._waiting |= results
        if time.monotonic() - self._flushed_at >= _FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self._waiting:
            batch = uuid.uuid4().hex
            self.written.add(batch)
            rows = [
                {"key": key, **result._asdict(), "batch": batch}
                for key, result in sorted(self._waiting.items())
            ]
            if self._write(pa.Table.from_pylist(rows, _SCHEMA)):
                self._merge()
        self._waiting, self._flushed_at = {}, time.monotonic()

    def _refresh(self) -> bool:
        """Bring the shards in memory into line with the folder. False if one could not be read."""
        names = self._store.keys()
        for name in set(self._shards) - names:
            self._shards.pop(name, None)
        for name in names - set(self._shards):
            if (table := self._store.read_table(name)) is not None:
                self._shards[name] = _Shard.of(table)
        return len(self._shards) == len(names)

    def _write(self, table: pa.Table) -> bool:
        name = uuid.uuid4().hex
        if is_kept := self._store.keep_table(name, table):
            self._shards[name] = _Shard.of(table)
        return is_kept

    def _merge(self) -> None:
        """Merge the shards of any order of magnitude that has many."""
        tiers: dict[int, dict[str, _Shard]] = defaultdict(dict)
        for name, shard in list(self._shards.items()):
            if len(shard.keys) < _FULL_SHARD_ROWS:
                tiers[int(math.log10(len(shard.keys)))][name] = shard
        for tier in (tier for tier in tiers.values() if len(tier) >= _MANY_SHARDS):
            table = pa.Table.from_batches(shard.rows for shard in tier.values())
            keys = np.concatenate([shard.keys for shard in tier.values()])
            if self._write(table.take(np.unique(keys, return_index=True)[1])):
                self._store.remove(tier)
                for name in tier:
                    self._shards.pop(name, None)


@lru_cache(maxsize=128)
def _shards_in_memory(folder: Path) -> dict[str, _Shard]:
    """The shards that this process has read. No name is used twice, so none goes stale."""
    return {}
