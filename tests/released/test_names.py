"""Every released config key, `_target_` and public name still takes what it took."""

import inspect
import pkgutil
from pathlib import Path

import pytest
import yaml
from hydra import compose, initialize_config_module
from omegaconf import OmegaConf

RELEASED = yaml.safe_load(Path(__file__).with_name("interface.yaml").read_text("utf-8"))


@pytest.mark.parametrize("choice", RELEASED["keys"])
def test_a_choice_keeps_its_keys(choice):
    with initialize_config_module("metricprobe.conf", version_base="1.3"):
        config = compose("config", [choice] if choice else [])
    for key in RELEASED["keys"][choice].split():
        assert OmegaConf.select(config, key, default=...) is not ..., key


@pytest.mark.parametrize("name", RELEASED["calls"])
def test_a_name_keeps_its_parameters(name):
    parameters = inspect.signature(pkgutil.resolve_name(name)).parameters
    positional, keyword = (RELEASED["calls"][name][k].split() for k in ("positional", "keyword"))
    assert list(parameters)[: len(positional)] == positional
    assert set(keyword) <= set(parameters)
    for added in set(parameters) - {*positional, *keyword}:
        parameter = parameters[added]
        assert parameter.default is not parameter.empty or parameter.kind == parameter.VAR_KEYWORD
