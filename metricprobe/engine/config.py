"""Composes Hydra configs for the Python API, and builds the objects that they describe."""

import copy
import functools
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import resources
from typing import Any, cast

from hydra import compose, initialize_config_module
from hydra.core.global_hydra import GlobalHydra
from hydra.errors import HydraException, InstantiationException, MissingConfigException
from hydra.utils import instantiate
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

import metricprobe.conf
from metricprobe.core.errors import UserError, require_choice, unknown

PACKAGE = metricprobe.conf.__name__  # imported, as a launcher's worker needs its resolver
GROUPS = ("task", "probe", "metrics", "experiment")
FILE_KEYS = {"metrics": "custom", "probe": "custom_probes"}
"""For each group that takes the user's Python files, the key that lists them."""
_REMOVED_KEYS = {
    "experiment.max_bias_gap": (
        "experiment.max_relative_gap, the swap's cost as a share of a standard error's cost"
    ),
}
"""Each with its successor."""


def choices(group: str) -> dict[str, str]:
    """A group's options, each with the comment that describes it."""
    files = sorted((resources.files(PACKAGE) / group).iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".yaml"): _description(file.read_text("utf-8"))
        for file in files
        if file.name.endswith(".yaml")
    }


def configure(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The config that these keys give, which are those of the command line."""
    selections = tuple(_selection(key, value) for key, value in settings.items() if key in GROUPS)
    config = copy.deepcopy(composed(selections))
    for key, value in settings.items():
        if key not in GROUPS:
            check_key(config, key)
            OmegaConf.update(config, key, _literal(value), merge=False, force_add=True)
    return resolved(config)


def group_nodes(
    config: Mapping[str, Any], group: str, name: str, options: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """What `group=name` alone would choose, under the top-level keys of `config`."""
    shared = {
        key: value for key, value in config.items() if key in composed(()) and key not in GROUPS
    }
    own = {f"{group}.{name}.{key}": value for key, value in (options or {}).items()}
    return dict(configure({group: name, **shared, **own})[group])


@functools.lru_cache(maxsize=32)
def composed(overrides: tuple[str, ...]) -> DictConfig:
    # The caller may be a Hydra application itself, and Hydra keeps its state in a global.
    state = GlobalHydra.instance()
    theirs, state.hydra = state.hydra, None
    try:
        with initialize_config_module(PACKAGE, version_base="1.3"):
            return compose("config", list(overrides))
    finally:
        GlobalHydra.instance().hydra = theirs


def resolved(config: DictConfig) -> dict[str, Any]:
    try:
        return cast(dict[str, Any], OmegaConf.to_container(config, resolve=True))
    except OmegaConfBaseException as error:
        raise UserError(f"{str(error).splitlines()[0]}. Write a literal ${{ as \\${{.") from error


def require_current(key: str) -> None:
    for removed, successor in _REMOVED_KEYS.items():
        if f"{key}.".startswith(f"{removed}."):
            raise UserError(f"The key {removed} is replaced by {successor}.")


def check_key(config: DictConfig, key: str) -> None:
    require_current(key)
    node: Any = OmegaConf.to_container(config)
    _require_chosen(node, key)
    path = ""
    for part in key.split("."):
        if not isinstance(node, dict):
            raise UserError(
                f"Unknown key {key!r}: {path.rstrip('.')} has no keys below it. Set it whole."
            )
        if part not in node:
            known = {*node, *(() if path else GROUPS)} - {"_target_"}
            raise unknown("key", path + part, [path + name for name in sorted(known)])
        node, path = node[part], f"{path}{part}."


def _require_chosen(config: Mapping[str, Any], key: str) -> None:
    """An option exists only once the built-in metric, probe or experiment that has it is chosen."""
    group, *below = key.split(".")
    chosen = config.get(group) or {}
    if group == "experiment" and below and not chosen:
        raise UserError(f"{key} is an option of an experiment. Choose one with experiment=.")
    if group not in FILE_KEYS or not below or (name := below[0]) in chosen:
        return
    if name in choices(group):
        raise UserError(f"{key} is set, but {name} is not chosen. Add {name} to {group}=.")
    if config[FILE_KEYS[group]] or not chosen:
        raise UserError(
            f"{key} cannot be set: {name} is no built-in {group.removesuffix('s')}. One of your "
            f"own takes its options as attributes in its file, as in FUNCTION.{below[-1]} = ..."
        )


def explained(error: Exception, arguments: Sequence[str]) -> UserError:
    """One line for an error of Hydra's, with the choices where a name is unknown."""
    message = str(error).strip() or str(error.__cause__)
    if isinstance(error, MissingConfigException):
        group, _, name = (error.missing_cfg_file or "").partition("/")
        if group in GROUPS:
            return unknown(group.removesuffix("s"), name, choices(group))
    if found := re.search(r"Could not override '([^']+)'", message):
        selections = (a for a in arguments if a.partition("=")[0] in (*GROUPS, *FILE_KEYS.values()))
        with suppress(HydraException):
            check_key(composed(tuple(selections)), found[1])
    return UserError(
        f"Cannot read the settings: {message.splitlines()[0].rstrip('.')}. See --help."
    )


def build(node: Mapping[str, Any]) -> Any:
    """The object that a resolved node's `_target_` names."""
    try:
        return instantiate(_literal(node), _convert_="all")
    except InstantiationException as error:
        cause = error.__cause__
        if isinstance(cause, UserError):
            # Hydra builds a metric's parts first, and a part does not know whose it is.
            part = re.search(r"full_key: (\S+)", str(error))
            owner = f"metrics.{node.get('name')}.{part[1]}." if part else r"\g<0>"
            raise type(cause)(re.sub(r"metrics\.\w+\.", owner, str(cause), count=1)) from None
        raise UserError(
            f"Cannot build {node.get('_target_')}: {cause or error}. Check its options."
        ) from error


def _selection(group: str, value: Any) -> str:
    if value is None:
        return f"{group}=null" if group == "experiment" else f"{group}=[]"
    names = [value] if isinstance(value, str) else list(value)
    for name in names:
        require_choice(group.removesuffix("s"), name, choices(group))
    return f"{group}={value}" if isinstance(value, str) else f"{group}=[{','.join(names)}]"


def _literal(value: Any) -> Any:
    """A value in which OmegaConf sees no interpolation."""
    if isinstance(value, Mapping):
        return {key: _literal(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [_literal(item) for item in value]
    if isinstance(value, str | os.PathLike):
        return str(os.fspath(value)).replace("${", "\\${")
    return _literal(value.tolist()) if hasattr(value, "tolist") else value  # from NumPy or torch


def _description(text: str) -> str:
    comments = (line[2:] for line in text.splitlines() if line.startswith("# "))
    return next((comment for comment in comments if not comment.startswith("@package")), "")
