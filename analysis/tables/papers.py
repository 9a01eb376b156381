"""The papers whose protocols a run follows, and the published data that it reads."""

import functools
from importlib import resources
from typing import Any, NamedTuple

import yaml

from metricprobe.analysis.tables.citing import Phrase
from metricprobe.core.manifest import Manifest, configs_of


class Paper(NamedTuple):
    key: str
    figures: str = "figures of"
    measure: str = ""


def papers_of(manifest: Manifest) -> list[Paper]:
    targets = ((own.get("experiment") or {}).get("_target_", "") for own in configs_of(manifest))
    names = dict.fromkeys(target.rpartition(".")[2] for target in targets)
    return [Paper(**_read("papers")[name]) for name in names if name in _read("papers")]


def data_set(name: str) -> Phrase:
    """Its title with its citations. A name that is not ours stays as it is."""
    title, *keys = _read("sources").get(name, [name])
    return Phrase(title, tuple(keys))


@functools.cache
def _read(name: str) -> Any:
    file = resources.files("metricprobe.analysis.tables") / f"{name}.yaml"
    return yaml.safe_load(file.read_text("utf-8"))
