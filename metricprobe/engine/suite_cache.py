"""Generated suites, kept so that a second run needs no parser."""

import json
from typing import NamedTuple

import pandas as pd
import pyarrow as pa

from metricprobe.io.store import Store
from metricprobe.runs.storage import with_lists


class Generation(NamedTuple):
    items: pd.DataFrame
    abstentions: dict[str, int]
    unbalanced: list[str]
    sources_read: int = 0
    offered: int = 0


def find_suite(key: str) -> Generation | None:
    if (table := Store("suites").read_table(key)) is None:
        return None
    return Generation(with_lists(table.to_pandas()), *json.loads(table.schema.metadata[b"notes"]))


def keep_suite(key: str, generation: Generation) -> None:
    table = pa.Table.from_pandas(generation.items, preserve_index=False)
    notes = {**table.schema.metadata, b"notes": json.dumps(generation[1:])}
    Store("suites").keep_table(key, table.replace_schema_metadata(notes))
