"""Makes one run of several, such as the jobs of a sweep. What they share appears once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import pandas as pd

from metricprobe.analysis.analyse import analysed, ranked
from metricprobe.analysis.contrasts.blind_spots import blind_spots
from metricprobe.analysis.contrasts.statements import other_statements, statements
from metricprobe.analysis.results.catalogue import kinds
from metricprobe.analysis.results.kind import MergedOn
from metricprobe.analysis.search.results import analysed_search, is_search
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.errors import UserError
from metricprobe.core.frames import GROUP, SCORER, Record
from metricprobe.core.manifest import Manifest
from metricprobe.core.text import digest
from metricprobe.runs.differences import CONTENT, labels
from metricprobe.runs.manifest import flag_counts, suite_hash
from metricprobe.runs.renaming import kept_apart


def combine(records: Sequence[Record]) -> Record:
    if len(records) == 1:
        return records[0]
    records = kept_apart([_without_findings(record) for record in records])
    if any(map(is_search, records)):
        return _searches(records)
    if _can_be_pooled(records):
        return analysed(_pooled(records))
    return _with_blind_spots(ranked(_side_by_side(records)))


def _without_findings(record: Record) -> Record:
    """What one run said of a score need not hold of them all."""
    if "statements" not in record.manifest:
        return record
    return replace(record, manifest=record.manifest | {"statements": other_statements(record)})


def _with_blind_spots(record: Record) -> Record:
    """Those of the whole, in place of each run's."""
    if "blind_spots" not in record.details:
        return record
    spots = blind_spots(record)
    manifest = record.manifest.copy()
    if "statements" in manifest:
        manifest["statements"] = [*statements(record, spots), *manifest["statements"]]
    return replace(record, manifest=manifest, details={**record.details, "blind_spots": spots})


def _searches(records: Sequence[Record]) -> Record:
    """The shards of a search are pooled, and different searches stand side by side."""
    if not all(map(is_search, records)):
        raise UserError(
            "A search cannot be combined with other runs, since its items were chosen against its "
            "metrics. Report them apart."
        )
    shards: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        manifest = record.manifest
        settings = manifest["config"] | {"shard": None}
        shards[digest([settings, manifest.get("plan_hash"), manifest["signatures"]])].append(record)
    wholes = [_whole_search(own) for own in shards.values()]
    if len(wholes) == 1:
        return wholes[0]
    return _side_by_side(wholes)


def _whole_search(shards: Sequence[Record]) -> Record:
    if len(shards) == 1 and not shards[0].manifest["config"].get("shard"):
        return shards[0]
    record = _pooled(shards)
    return analysed_search(record, Resampling.of(record.manifest["config"]))


def _pooled(records: Sequence[Record]) -> Record:
    """The scores of all as one run's, with the tables that an analysis will not make again."""
    suite = _stacked([record.suite for record in records], ["item_id"])
    scores = _stacked([record.scores for record in records], ["item_id", *SCORER])
    details = {}
    for name in _detail_names(records):
        frames, combining = [r.details.get(name) for r in records], kinds()[name].combining
        if isinstance(combining, MergedOn):
            details[name] = _stacked([f for f in frames if f is not None], combining.keys)
        elif combining == "side_by_side":
            details[name] = _labelled(frames, _run_labels(records))
    manifest = _merged_manifest(records)
    manifest |= {"suite_hash": suite_hash(suite), "flag_counts": flag_counts(scores)}
    return Record(manifest=manifest, suite=suite, scores=scores, details=details)


def _can_be_pooled(records: Sequence[Record]) -> bool:
    """Whether one analysis of all the scores stands for each run's own."""
    configs = [record.manifest["config"] for record in records]
    return (
        all(len(record.suite) for record in records)
        and not any(config.get("experiment") for config in configs)
        and len({(config["draws"], config["tie_tolerance"]) for config in configs}) == 1
    )


def _run_labels(records: Sequence[Record]) -> list[str]:
    contents = (digest([r.scores.to_json(), r.summary.to_json()], 6) for r in records)
    pairs = zip(records, contents, strict=True)
    return labels([record.manifest["config"] | {CONTENT: content} for record, content in pairs])


def _side_by_side(records: Sequence[Record]) -> Record:
    """Runs whose statistics are not a probe's keep their own, and their tables say which run."""
    run_labels, suite = _run_labels(records), _stacked([r.suite for r in records], ["item_id"])
    if len(suite):
        scores = _stacked([r.scores for r in records if len(r.suite)], ["item_id", *SCORER])
    else:
        scores = _labelled([record.scores for record in records], run_labels)
    return Record(
        manifest=_merged_manifest(records),
        suite=suite,
        scores=scores,
        summary=_stacked([record.summary for record in records], [*GROUP, *SCORER, "statistic"]),
        findings=_labelled([record.findings for record in records], run_labels),
        details={
            name: _labelled([record.details.get(name) for record in records], run_labels)
            for name in _detail_names(records)
        },
    )


def _detail_names(records: Sequence[Record]) -> list[str]:
    return list(dict.fromkeys(name for record in records for name in record.details))


def _labelled(frames: Sequence[pd.DataFrame | None], run_labels: Sequence[str]) -> pd.DataFrame:
    pairs = zip(frames, run_labels, strict=True)
    distinct = {label: frame for frame, label in pairs if frame is not None}
    return _stacked([frame.assign(run=label) for label, frame in distinct.items()])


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


def _stacked(frames: Sequence[pd.DataFrame], keys: Sequence[str] = ()) -> pd.DataFrame:
    stacked = pd.concat([frame for frame in frames if len(frame)] or frames[:1], ignore_index=True)
    return stacked.drop_duplicates(list(keys), ignore_index=True) if keys else stacked
