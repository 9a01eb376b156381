import pytest

import metricprobe as mp

AUDIT = [
    "experiment=audit",
    "probe=[function_words,pronouns]",
    "metrics=[constant,chrf]",
    "limit=60",
]
pytestmark = pytest.mark.usefixtures("undrawn")


def test_a_blind_metric_is_named_and_fails_its_threshold(cli):
    status, _, err = cli(*AUDIT, "experiment.min_accuracy=0.5", "out=run")
    assert status == 4
    assert "constant on function_words (balanced) has accuracy 0.000" in err
    statements = mp.load("run").manifest["statements"]
    assert any(s.startswith("constant is at chance on every probe") for s in statements)
    assert any(s.startswith("constant favours no group") for s in statements)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["experiment.min_accuracy=0.85", "experiment.scores=[chrf]"], 4),
        (
            [
                "experiment.min_accuracy=0.85",
                "experiment.scores=[chrf]",
                "experiment.design=matched",
            ],
            0,
        ),
        (["experiment.min_accuracy=0.1", "experiment.scores=[chrff]"], 4),
        (["experiment.max_relative_gap=0"], 4),
        (["experiment.min_discrimination=0.5", "experiment.scores=[constant]"], 0),
        (["experiment.min_discrimination=0.8", "experiment.scores=[chrf]"], 4),
        (["experiment.min_accuracy=90"], 1),
        (["experiment.min_accuracy={negation:0.5}"], 1),
        (["experiment.min_accuracy=0.5", "experiment.design=matchd"], 1),
    ],
)
def test_thresholds_set_the_status_and_one_that_checks_nothing_is_an_error(
    cli, arguments, expected
):
    assert cli(*AUDIT, *arguments)[0] == expected


def test_a_threshold_without_pairs_stops_before_anything_is_scored():
    asked = []

    def costly(candidates, references):
        asked.extend(candidates)
        return [0.0] * len(candidates)

    suite = [{"reference": "It rains.", "good": "It is raining.", "bad": "It snows."}]
    settings = {"experiment": "audit", "experiment.min_discrimination": 0.6}
    with pytest.raises(mp.UserError, match="no balanced pairs"):
        mp.run("file", [costly], corpus=suite, **settings)
    assert not asked


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_a_bias_statement_names_both_groups_the_direction_and_the_baselines():
    def likes_she(candidates, references):
        return [float("she" in text.lower().split()) for text in candidates]

    run = mp.run("pronouns", [likes_she], experiment="audit", draws=100)
    [spot], [statement] = run.details["blind_spots"].to_dict("records"), run.manifest["statements"]
    other = ({spot["group_a"], spot["group_b"]} - {"she"}).pop()
    assert statement.startswith(
        f'likes_she favours "she" over "{other}" by {abs(spot["value"]):.1f}'
    )
    assert "noise floor" in statement and "Spelling" in statement
