"""Makes one run of several, such as the jobs of a sweep. What they share appears once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, cast

import pandas as pd

from metricprobe.analysis.contrasts.analyse import analysed, ranked
from metricprobe.analysis.search.results import ERRORS, STACKS, analysed_search, is_search
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.errors import UserError
from metricprobe.core.frames import ANSWERS, GROUP, SCORER, Record
from metricprobe.core.manifest import Manifest
from metricprobe.core.text import digest
from metricprobe.runs.differences import CONTENT, labels
from metricprobe.runs.manifest import flag_counts, suite_hash
from metricprobe.runs.renaming import kept_apart

_SEARCH_KEYS = {ERRORS: ["item_id"], STACKS: [*SCORER, "text_id"], ANSWERS: ["metric", "key"]}


def combine(records: Sequence[Record]) -> Record:
    if len(records) == 1:
        return records[0]
    records = kept_apart(records)
    if any(map(is_search, records)):
        return _searches(records)
    manifest = _merged_manifest(records)
    suite = _stacked([record.suite for record in records], ["item_id"])
    config = records[0].manifest["config"]
    resampling = Resampling.of(config)
    if _can_be_pooled(records):
        scores = _stacked([r.scores for r in records if len(r.suite)], ["item_id", *SCORER])
        manifest |= {"suite_hash": suite_hash(suite), "flag_counts": flag_counts(scores)}
        answers = [record.details[ANSWERS] for record in records if ANSWERS in record.details]
        details = {ANSWERS: _stacked(answers, ["metric", "key"])} if answers else {}
        pooled = Record(manifest=manifest, suite=suite, scores=scores, details=details)
        return analysed(pooled, resampling)
    return ranked(_side_by_side(records, manifest, suite), resampling)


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
    suite = _stacked([whole.suite for whole in wholes], ["item_id"])
    return _side_by_side(wholes, _merged_manifest(wholes), suite)


def _whole_search(shards: Sequence[Record]) -> Record:
    if len(shards) == 1 and not shards[0].manifest["config"].get("shard"):
        return shards[0]
    suite = _stacked([shard.suite for shard in shards], ["item_id"])
    scores = _stacked([shard.scores for shard in shards], ["item_id", *SCORER])
    details = {
        name: _stacked(frames, keys)
        for name, keys in _SEARCH_KEYS.items()
        if (frames := [shard.details[name] for shard in shards if name in shard.details])
    }
    manifest = _merged_manifest(shards)
    manifest |= {"suite_hash": suite_hash(suite), "flag_counts": flag_counts(scores)}
    record = Record(manifest=manifest, suite=suite, scores=scores, details=details)
    return analysed_search(record, Resampling.of(manifest["config"]))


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


def _side_by_side(records: Sequence[Record], manifest: Manifest, suite: pd.DataFrame) -> Record:
    """Runs whose statistics are not a probe's keep their own, and their tables say which run."""
    run_labels = _run_labels(records)

    def labelled(frames: Sequence[pd.DataFrame | None]) -> pd.DataFrame:
        pairs = zip(frames, run_labels, strict=True)
        distinct = {label: frame for frame, label in pairs if frame is not None}
        return _stacked([frame.assign(run=label) for label, frame in distinct.items()])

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
