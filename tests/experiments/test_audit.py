import pytest

import metricprobe as mp

AUDIT = [
    "experiment=audit",
    "probe=[function_words,pronouns]",
    "metrics=[constant,chrf]",
    "limit=40",
]
pytestmark = pytest.mark.usefixtures("undrawn")


def test_a_blind_metric_is_named_and_fails_its_threshold(cli):
    status, _, err = cli(*AUDIT, "experiment.min_accuracy=0.5", "out=run")
    assert status == 4
    assert "constant has accuracy 0.000 on function_words" in err and "chrf has" not in err
    statements = mp.load("run").manifest["statements"]
    assert any(
        s.startswith("constant misses") and "wins 0%" in s and "interval" in s for s in statements
    )
    assert not any(s.startswith("constant is uneven") for s in statements)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["experiment.min_accuracy={function_words:0.5}", "experiment.scores=[chrf]"], 0),
        (["experiment.max_bias_gap=0"], 4),
        (["experiment.min_accuracy=90"], 1),
        (["experiment.min_accuracy={negation:0.5}"], 1),
        (["experiment.min_accuracy=0.5", "experiment.design=matchd"], 1),
    ],
)
def test_thresholds_set_the_status_and_one_that_checks_nothing_is_an_error(
    cli, arguments, expected
):
    assert cli(*AUDIT, *arguments)[0] == expected
