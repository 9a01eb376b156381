"""Makes one run of several, such as the jobs of a sweep.

What the runs share appears once. What has one name but differs, a probe on two corpora or a metric
with two signatures, is kept apart under a name that says how: it is never pooled.
"""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

import pandas as pd

from metricprobe.analysis.contrasts.analyse import analysed
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.frames import GROUP, SCORER, Record
from metricprobe.core.manifest import Manifest
from metricprobe.core.text import digest
from metricprobe.runs.manifest import flag_counts, suite_hash

_DATA_KEYS = (
    "corpus",
    "columns",
    "encoding",
    "quoting",
    "language_pair",
    "reference_system",
    "min_human",
    "seed",
    "limit",
    "probe",
    "experiment",
    "task",
)


def combine(records: Sequence[Record]) -> Record:
    if len(records) == 1:
        return records[0]
    records = _with_distinct_probes(_with_distinct_metrics(records))
    manifest = _merged_manifest(records)
    suite = _stacked([record.suite for record in records], ["item_id"])
    if len(suite) and not any(record.manifest["config"].get("experiment") for record in records):
        scores = _stacked([r.scores for r in records if len(r.suite)], ["item_id", *SCORER])
        manifest |= {"suite_hash": suite_hash(suite), "flag_counts": flag_counts(scores)}
        config = records[0].manifest["config"]
        resampling = Resampling(config["seed"], config["draws"], config["tie_tolerance"])
        return analysed(Record(manifest=manifest, suite=suite, scores=scores), resampling)
    return _side_by_side(records, manifest, suite)


def _side_by_side(records: Sequence[Record], manifest: Manifest, suite: pd.DataFrame) -> Record:
    """Runs whose statistics are not a probe's keep their own, and their tables say which run."""
    labels = _labels([record.manifest["config"] for record in records])

    def labelled(frames: Sequence[pd.DataFrame | None]) -> pd.DataFrame:
        pairs = zip(frames, labels, strict=True)
        return _stacked([frame.assign(run=label) for frame, label in pairs if frame is not None])

    if len(suite):
        scores = _stacked(
            [record.scores for record in records if len(record.suite)], ["item_id", *SCORER]
        )
    else:
        scores = labelled([record.scores for record in records])
    names = dict.fromkeys(name for record in records for name in record.details)
    return Record(
        manifest=manifest,
        suite=suite,
        scores=scores,
        summary=_stacked([record.summary for record in records], [*GROUP, *SCORER, "statistic"]),
        findings=labelled([record.findings for record in records]),
        details={
            name: labelled([record.details.get(name) for record in records]) for name in names
        },
    )


def _with_distinct_metrics(records: Sequence[Record]) -> list[Record]:
    by_record = [_signature_parts(record) for record in records]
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
        record = _renamed(record, ["metric", "metric_a", "metric_b"], names)
        renamed.append(
            dataclasses.replace(record, manifest=record.manifest | {"signatures": entries})
        )
    return renamed


def _signature_parts(record: Record) -> dict[tuple[Any, ...], set[str]]:
    parts: dict[tuple[Any, ...], set[str]] = defaultdict(set)
    for entry in record.manifest["signatures"]:
        scorer = entry["metric"], entry["encoder"], entry["layer"]
        parts[scorer].update(entry["signature"].split("|"))
    return parts


def _with_distinct_probes(records: Sequence[Record]) -> list[Record]:
    names: list[dict[str, str]] = [{} for _ in records]
    for probe in {probe for record in records for probe in _probes(record)}:
        having = [index for index, record in enumerate(records) if probe in _probes(record)]
        origins = [_origin(records[index], probe) for index in having]
        for index, label in zip(having, _labels(origins), strict=True):
            names[index] |= {probe: f"{probe} ({label})"} if label else {}
    return [_with_probe_names(record, own) for record, own in zip(records, names, strict=True)]


def _origin(record: Record, probe: str) -> dict[str, Any]:
    """All that decides a probe's items. Shards of one suite have one origin."""
    config = record.manifest["config"]
    origin = {key: config.get(key) for key in _DATA_KEYS} | {
        "probe": config.get("probe", {}).get(probe)
    }
    return origin | {"items": record.manifest.get("yields", {}).get(probe, {}).get("hash")}


def _with_probe_names(record: Record, names: Mapping[str, str]) -> Record:
    record = _renamed(record, ["probe"], names)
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


def _merged_manifest(records: Sequence[Record]) -> Manifest:
    merged: dict[str, Any] = {}
    for record in records:
        for key, value in record.manifest.items():
            if isinstance(value, list):
                merged[key] = [
                    *merged.get(key, []),
                    *(v for v in value if v not in merged.get(key, [])),
                ]
            else:
                merged[key] = value | merged.get(key, {}) if isinstance(value, dict) else value
    configs = [record.manifest["config"] for record in records]
    merged["config"] = {
        k: v for k, v in configs[0].items() if all(c.get(k) == v for c in configs)
    } | {"shard": None}
    merged["failures"] = merged["failures"] | _missing_shards(configs)
    return cast(Manifest, merged | {"combined_from": configs})


def _missing_shards(configs: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    shards = {config["shard"] for config in configs if config.get("shard")}
    counts = {int(shard.partition("/")[2]) for shard in shards}
    whole = {f"{part}/{count}" for count in counts for part in range(1, count + 1)}
    return {
        f"shard {shard}": "Its items are missing. Run it and gather again."
        for shard in sorted(whole - shards)
    }


def _labels(configs: Sequence[Mapping[str, Any]]) -> list[str]:
    """For each config, the settings in which it differs from another."""
    flat = [dict(_flattened(config)) for config in configs]
    keys = dict.fromkeys(key for own in flat for key in own)
    varying = [key for key in keys if any(own.get(key) != flat[0].get(key) for own in flat)]
    # Options that only repeat a top-level key, and the items' hash, would say the same again.
    varying = (
        [key for key in varying if "." not in key and key != "items"]
        or [k for k in varying if k != "items"]
        or varying
    )
    labels = [", ".join(f"{key}={own.get(key)}" for key in varying) for own in flat]
    if len(set(labels)) < len({digest(own) for own in flat}):
        return [f"{label}, {digest(own, 4)}" for label, own in zip(labels, flat, strict=True)]
    return labels


def _flattened(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in config.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _stacked(frames: Sequence[pd.DataFrame], keys: Sequence[str] = ()) -> pd.DataFrame:
    stacked = pd.concat([frame for frame in frames if len(frame)] or frames[:1], ignore_index=True)
    return stacked.drop_duplicates(list(keys), ignore_index=True) if keys else stacked


def _probes(record: Record) -> set[str]:
    return {*record.suite["probe"], *record.summary["probe"]}
