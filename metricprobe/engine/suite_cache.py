"""Generated suites, kept so that a second run needs no parser."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd
import pyarrow as pa

from metricprobe.core.types import Entry
from metricprobe.io.store import Store
from metricprobe.runs.storage import with_lists


class Generation(NamedTuple):
    items: pd.DataFrame
    abstentions: dict[str, int]
    unbalanced: list[str]
    sources_read: int = 0
    offered: int = 0


def keyed_rows(entries: Iterable[Entry]) -> list[object]:
    """All that a probe reads of these rows, for a suite's key."""
    return [(e.source_id, e.references, e.candidate, e.source, dict(e.notes)) for e in entries]


def find_suite(key: str) -> Generation | None:
    if (table := Store("suites").read_table(key)) is None:
        return None
    return Generation(with_lists(table.to_pandas()), *json.loads(table.schema.metadata[b"notes"]))


def keep_suite(key: str, generation: Generation) -> None:
    table = pa.Table.from_pandas(generation.items, preserve_index=False)
    notes = {**table.schema.metadata, b"notes": json.dumps(generation[1:])}
    Store("suites").keep_table(key, table.replace_schema_metadata(notes))
