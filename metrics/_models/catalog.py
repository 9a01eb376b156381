"""What is known about particular models: their Hub ids, tuned layers and languages."""

import functools
import re
from pathlib import Path

import yaml

DATA = Path(__file__).parent / "data"


def hub_id(name: str) -> str:
    return _table("hub_ids").get(name, name)


def canonical_name(name: str) -> str:
    """The name under which a model was first published, where it has since moved."""
    short_names = {moved.lower(): short for short, moved in _table("hub_ids").items()}
    return short_names.get(name.lower(), name)


def tuned_layer(name: str) -> int | None:
    layer = _table("tuned_layers").get(name)
    return None if layer is None else int(layer)


@functools.cache
def is_english_only(name: str) -> bool:
    """False for a model that is not listed, whatever it knows."""
    _, *patterns = (DATA / "english_models.txt").read_text("utf-8").splitlines()
    return any(re.fullmatch(pattern, canonical_name(name), re.I) for pattern in patterns)


@functools.cache
def _table(name: str) -> dict[str, str]:
    return dict(yaml.load((DATA / f"{name}.yaml").read_text("utf-8"), yaml.BaseLoader))
