"""A workbench that shows where text-generation metrics break."""

import importlib
from typing import TYPE_CHECKING, Any

from metricprobe.core.errors import Notice, UserError

if TYPE_CHECKING:
    from metricprobe.api import load, run, score
    from metricprobe.core.metric import Metric, Output, Result
    from metricprobe.core.probe import Probe
    from metricprobe.core.types import Segment
    from metricprobe.probes.editing import Edit
    from metricprobe.probes.rules import Abstention, RuleProbe, Variant
    from metricprobe.runs.run import Run

__all__ = [
    "Abstention",
    "Edit",
    "Metric",
    "Notice",
    "Output",
    "Probe",
    "Result",
    "RuleProbe",
    "Run",
    "Segment",
    "UserError",
    "Variant",
    "load",
    "run",
    "score",
]

# Imported on first use, so that `--help` and a launcher's workers start at once.
_HOMES = {
    "api": ("load", "run", "score"),
    "core.metric": ("Metric", "Output", "Result"),
    "core.probe": ("Probe",),
    "core.types": ("Segment",),
    "probes.editing": ("Edit",),
    "probes.rules": ("Abstention", "RuleProbe", "Variant"),
    "runs.run": ("Run",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
