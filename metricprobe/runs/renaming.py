"""Gives another name to what has one name in several runs but is not the same.

A metric may have two signatures, or two sets of scores under one. A probe may have run on two
corpora, or on one file that was edited in between. Under their new names they are never pooled.
"""

import dataclasses
import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.core.frames import GROUP, SCORER, Record, frame_of
from metricprobe.core.text import digest
from metricprobe.runs.differences import CONTENT, labels
from metricprobe.runs.manifest import suite_hash

_DATA_KEYS = (
    *("corpus", "columns", "encoding", "quoting", "language_pair", "reference_system"),
    *("lower_is_better", "error_weights"),
    *("language", "min_human", "seed", "limit", "draws", "tie_tolerance", "experiment", "task"),
)
_NAMING_METRICS = ("metric", "metric_a", "metric_b", "against_metric", "rival_metric")
_ROUNDING = 1e-4
"""Scores of one signature may differ by this much between two processors."""
Scorer = tuple[Any, ...]


def kept_apart(records: Sequence[Record]) -> list[Record]:
    return _with_distinct_probes(_with_distinct_metrics(records))


def _with_distinct_metrics(records: Sequence[Record]) -> list[Record]:
    by_record = [_signature_parts(record) for record in records]
    for scorer in {scorer for own in by_record for scorer in own}:
        _mark_other_results(scorer, records, by_record)
    renamed = []
    for record, own in zip(records, by_record, strict=True):
        names = {}
        for scorer, parts in own.items():
            rivals = [other[scorer] for other in by_record if scorer in other]
            if any(rival != parts for rival in rivals):
                apart = ", ".join(sorted(parts - set.intersection(*rivals)))
                names[scorer[0]] = f"{scorer[0]} ({apart or 'plain'})"
        entries = [
            e | {"metric": names.get(e["metric"], e["metric"])}
            for e in record.manifest["signatures"]
        ]
        record = _renamed(record, _NAMING_METRICS, names)
        renamed.append(
            dataclasses.replace(record, manifest=record.manifest | {"signatures": entries})
        )
    return renamed


def _signature_parts(record: Record) -> dict[Scorer, set[str]]:
    parts: dict[Scorer, set[str]] = defaultdict(set)
    for entry in record.manifest["signatures"]:
        scorer = entry["metric"], entry["encoder"], entry["layer"]
        parts[scorer].update(entry["signature"].split("|"))
    return parts


def _mark_other_results(
    scorer: Scorer, records: Sequence[Record], parts: Sequence[dict[Scorer, set[str]]]
) -> None:
    """A signature can miss a change, as to a file that a user's metric reads. Its scores cannot."""
    wanted = frame_of([dict(zip(SCORER, scorer, strict=True))], SCORER)
    scores = {
        index: record.scores.merge(wanted)
        for index, record in enumerate(records)
        if scorer in parts[index] and len(record.suite) and len(record.scores)
    }
    clashing = {
        index
        for i, j in itertools.combinations(scores, 2)
        if parts[i][scorer] == parts[j][scorer]
        and _disagree(scores[i], scores[j], ["item_id"], ["score_a", "score_b"])
        for index in (i, j)
    }
    for index in clashing:
        parts[index][scorer].add(f"scores:{_content(scores[index])}")


def _with_distinct_probes(records: Sequence[Record]) -> list[Record]:
    names: list[dict[str, str]] = [{} for _ in records]
    for probe in {probe for record in records for probe in _probes(record)}:
        having = [index for index, record in enumerate(records) if probe in _probes(record)]
        origins = _origins([records[index] for index in having], probe)
        for index, label in zip(having, labels(origins), strict=True):
            names[index] |= {probe: f"{probe} ({label})"} if label else {}
    return [_with_probe_names(record, own) for record, own in zip(records, names, strict=True)]


def _origins(records: Sequence[Record], probe: str) -> list[dict[str, Any]]:
    """All that decides a probe's items and statistics. Shards of one suite have one origin."""
    origins = [_origin(record, probe) for record in records]
    rows = [record.summary[record.summary["probe"] == probe] for record in records]
    without_suite = [index for index, record in enumerate(records) if record.suite.empty]
    if any(
        origins[i] == origins[j]
        and _disagree(rows[i], rows[j], [*GROUP, *SCORER, "statistic"], ["value", "n"])
        for i, j in itertools.combinations(without_suite, 2)
    ):
        for index in without_suite:
            origins[index][CONTENT] = _content(rows[index])
    return origins


def _origin(record: Record, probe: str) -> dict[str, Any]:
    manifest, config = record.manifest, record.manifest["config"]
    content = manifest.get("yields", {}).get(probe, {}).get("hash") or manifest.get("corpus_hash")
    if not content and not config.get("shard"):  # nothing else names its data
        content = suite_hash(record.suite[record.suite["probe"] == probe])
    origin = {key: config.get(key) for key in _DATA_KEYS}
    return origin | {"probe": config.get("probe", {}).get(probe), CONTENT: content and content[:6]}


def _disagree(one: pd.DataFrame, other: pd.DataFrame, keys: list[str], values: list[str]) -> bool:
    both = one.merge(other, on=keys)
    ours, theirs = (both[[f"{name}_{side}" for name in values]].to_numpy(float) for side in "xy")
    return not np.allclose(ours, theirs, rtol=_ROUNDING, atol=_ROUNDING, equal_nan=True)


def _content(frame: pd.DataFrame) -> str:
    return digest(frame.to_json(orient="values"), 6)


def _with_probe_names(record: Record, names: Mapping[str, str]) -> Record:
    record = _renamed(record, ["probe"], names)
    if yields := record.manifest.get("yields"):
        yields = {names.get(probe, probe): own for probe, own in yields.items()}
        record = dataclasses.replace(record, manifest=record.manifest | {"yields": yields})
    if not names or record.suite.empty:
        return record
    items = record.suite[record.suite["probe"].isin(names.values())]
    ids = {
        i: f"{i}-{digest(probe, 6)}"
        for i, probe in zip(items["item_id"], items["probe"], strict=True)
    }
    return _renamed(record, ["item_id"], ids)


def _renamed(record: Record, columns: Sequence[str], names: Mapping[str, str]) -> Record:
    def rename(frame: pd.DataFrame) -> pd.DataFrame:
        present = [column for column in columns if column in frame and names and len(frame)]
        return frame.assign(**{c: frame[c].map(lambda old: names.get(old, old)) for c in present})

    frames: dict[str, Any] = {
        name: rename(getattr(record, name)) for name in ("suite", "scores", "summary")
    }
    return dataclasses.replace(
        record, **frames, details={n: rename(f) for n, f in record.details.items()}
    )


def _probes(record: Record) -> set[str]:
    return {*record.suite["probe"], *record.summary["probe"]}
