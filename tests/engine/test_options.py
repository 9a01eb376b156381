"""Every option in conf/ is typed: a value of another type gets one line that names the key."""

import pytest

import metricprobe as mp
from metricprobe.engine.config import GROUPS, build, choices, configure
from metricprobe.engine.job import Job
from metricprobe.engine.settings import Settings

# What an object cannot be built without.
REQUIRED = {"command": {"command": ["true"]}, "precomputed": {"path": "scores.csv"}}


def nodes():
    for group in GROUPS:
        for name in sorted(choices(group).keys() - {"all"}):
            node = configure({group: name})[group]
            yield (group, node) if "_target_" in node else (f"{group}.{name}", node[name])


def wrong_values(default):
    if isinstance(default, bool):
        return ["maybe", 2, [True], None]
    if isinstance(default, int | float):
        return ["many", True, [1, [2]]]
    return [[[{}]]] if default is None else [[[{}]], True]


OPTIONS = [
    pytest.param(prefix, node, option, id=f"{node['_target_'].split('.')[-1]}-{prefix}.{option}")
    for prefix, node in nodes()
    for option in node
    if option != "_target_"
]


def key_of(prefix, option):
    if prefix == "probe.file":  # its options repeat top-level keys
        return "corpus" if option == "path" else option
    return "name" if option == "name" else f"{prefix}.{option}"


def assert_names(caught, key):
    assert key in str(caught.value) and "\n" not in str(caught.value)
    assert "Cannot build" not in str(caught.value)


@pytest.mark.parametrize(("prefix", "node", "option"), OPTIONS)
def test_an_option_refuses_a_value_of_the_wrong_type(prefix, node, option):
    for value in wrong_values(node[option]):
        with pytest.raises(mp.UserError) as caught:
            build(node | REQUIRED.get(node.get("name"), {}) | {option: value})
        assert_names(caught, key_of(prefix, option))


@pytest.mark.parametrize("key", sorted(configure({}).keys() - {*GROUPS}))
def test_a_top_level_key_refuses_a_value_of_the_wrong_type(key):
    config = configure({})
    for value in wrong_values(config[key]):
        with pytest.raises(mp.UserError) as caught:
            Settings.of(config | {key: value})
        assert_names(caught, key)


@pytest.mark.parametrize(("typed", "meant"), [("no", False), ("off", False), ("yes", True)])
def test_a_switch_means_what_it_says(typed, meant):
    switches = {"metrics.bertscore.idf": typed, "trust_remote_code": typed, "cache": typed}
    job = Job(configure({"metrics": "bertscore", **switches}))
    (metric,) = job.metrics()
    assert (metric.idf, metric.trust_remote_code, job.scorer.cache) == (meant,) * 3
