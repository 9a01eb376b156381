"""Says in a few words how runs differ."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from metricprobe.core.text import digest

CONTENT = "content"
"""The key of a hash of data or results. It names a run only where no setting does."""


def labels(configs: Sequence[Mapping[str, Any]]) -> list[str]:
    """For each config, the settings in which it differs from another. Equal ones get one label."""
    flat = [dict(_flattened(config)) for config in configs]
    keys = sorted(dict.fromkeys(key for own in flat for key in own), key=_telling_first)
    named: list[str] = []
    for key in keys:
        # An option that repeats a key, or that only some runs have, tells no more runs apart.
        if _distinct(flat, [*named, key]) > _distinct(flat, named):
            named.append(key)
    return [", ".join(f"{key}={own[key]}" for key in named if key in own) for own in flat]


def _telling_first(key: str) -> tuple[bool, int]:
    return key == CONTENT, key.count(".")


def _distinct(flat: Sequence[Mapping[str, Any]], keys: Sequence[str]) -> int:
    return len({digest([own.get(key) for key in keys]) for own in flat})


def _flattened(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in config.items():
        if key == "_target_":
            yield prefix.rstrip("."), value.rpartition(".")[2]
        elif isinstance(value, Mapping):
            if not prefix and key in ("metrics", "probe") and "_target_" not in value:
                yield key, "+".join(value)
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
