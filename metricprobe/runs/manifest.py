"""The parts of a run's manifest: what was measured, with what."""

import math
import platform
from collections import Counter
from collections.abc import Iterable
from importlib import metadata
from typing import Any

import pandas as pd

from metricprobe.core.manifest import Manifest, ScoreEntry
from metricprobe.core.metric import Metric
from metricprobe.core.text import digest

_PACKAGES = (
    *("metricprobe", "torch", "transformers", "tokenizers", "numpy", "pandas", "scipy"),
    *("sacrebleu", "nltk", "pot", "spacy", "lemminflect", "hydra-core"),
)
_NO_RESULT = ("out", "overwrite", "terminal")
_BASELINES = ("sentinels", "perplexity")
_WRAPPERS = ("", "_user", "command", "precomputed", "repaired")


def new_manifest(config: dict[str, Any]) -> Manifest:
    """A manifest names no time and no folder, so that the same run gives the same files."""
    versions = {name: _version(name) for name in _PACKAGES}
    return Manifest(
        config={key: value for key, value in config.items() if key not in _NO_RESULT},
        packages={"python": platform.python_version(), **versions},
        platform=f"{platform.system()} {platform.machine()}",
        signatures=[],
        failures={},
    )


def signature_entries(metrics: Iterable[Metric]) -> list[ScoreEntry]:
    return [
        {
            "metric": output.name,
            "encoder": metric.position[0],
            "layer": metric.position[1],
            "signature": metric.signature,
            "low": output.low if math.isfinite(output.low) else None,
            "high": output.high if math.isfinite(output.high) else None,
            "worst": output.worst,
            "higher_is_better": output.higher_is_better,
            "takes_blank": metric.takes_blank,
            "needs_references": metric.needs_references,
            "is_pairwise": metric.is_pairwise,
            "is_baseline": _built_in_name(metric) in _BASELINES,
            "is_own": _built_in_name(metric) in _WRAPPERS,
            "citations": list(metric.citations),
        }
        for metric in metrics
        for output in metric.outputs
    ]


def suite_hash(suite: pd.DataFrame) -> str:
    """Item ids are hashes of the items, so this names the suite's content."""
    return digest(sorted(suite["item_id"]), 16)


def flag_counts(scores: pd.DataFrame) -> dict[str, int]:
    """How many items, or candidates, carry each flag under some metric."""
    if "flags" not in scores:
        return {}
    flagged = scores[scores["flags"] != ""]
    rows = zip(flagged.get("item_id", flagged.index), flagged["flags"], strict=True)
    pairs = {(item, flag) for item, flags in rows for flag in flags.split(",")}
    return dict(sorted(Counter(flag for _, flag in pairs).items()))


def _built_in_name(metric: Metric) -> str:
    """The module of metrics/ that defines the metric, or "" for a class from elsewhere."""
    return type(metric).__module__.partition("metricprobe.metrics.")[2].partition(".")[0]


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:  # an uninstalled checkout
        return None
