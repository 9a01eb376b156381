"""Generated suites, kept so that a second run needs no parser."""

import json
from typing import NamedTuple

import pandas as pd
import pyarrow as pa

from metricprobe.engine.score_cache import read_shard, write_shard
from metricprobe.io.locations import cache_root
from metricprobe.runs.storage import with_lists


class Generation(NamedTuple):
    items: pd.DataFrame
    abstentions: dict[str, int]
    unbalanced: list[str]


def find_suite(key: str) -> Generation | None:
    for path in (cache_root() / "suites" / key).glob("*.parquet"):
        if (table := read_shard(path)) is not None:
            return Generation(
                with_lists(table.to_pandas()), *json.loads(table.schema.metadata[b"notes"])
            )
    return None


def keep_suite(key: str, generation: Generation) -> None:
    table = pa.Table.from_pandas(generation.items, preserve_index=False)
    notes = {**table.schema.metadata, b"notes": json.dumps(generation[1:])}
    write_shard(cache_root() / "suites" / key, table.replace_schema_metadata(notes))
