import pandas as pd
import pytest

from metricprobe.analysis.versions import dropped_scores, paired_scores
from metricprobe.core.errors import UserError


def scores(text):
    """Metrics are separated by spaces, and the scores of one metric by commas."""
    rows = [(name, "", None, own) for own in text.split() for name in own.split(",")]
    return pd.DataFrame(rows, columns=["metric", "encoder", "layer", "signature"])


@pytest.mark.parametrize(
    ("old", "new", "is_run", "expected"),
    [
        ("chrf mine", "mine chrf", True, [(1, 0), (0, 1)]),
        ("chrf mine", "chrf renamed", True, [(0, 0), (1, 1)]),
        ("v1_style,v1_facts", "v2_facts,v2_style", False, [(1, 0), (0, 1)]),
        ("rouge1,rouge2", "mine", False, [(0, 0), (1, 0)]),
        ("chrf", "chrf mine", False, [(0, 0), (0, 1)]),
        ("chrf", "chrf mine", True, [(0, 0)]),
        ("facts", "facts,style", False, [(0, 0)]),
    ],
)
def test_scores_are_paired_by_name_and_then_by_what_is_left(old, new, is_run, expected):
    assert paired_scores(scores(old), scores(new), is_run=is_run) == expected


def test_several_scores_without_namesakes_are_not_guessed_at():
    with pytest.raises(UserError):
        paired_scores(scores("a,b"), scores("c,d"), is_run=False)


def test_a_score_is_dropped_only_if_its_metric_is_still_there():
    old = scores("facts,style chrf")
    assert dropped_scores(old, paired_scores(old, scores("facts"), is_run=True)) == ["style"]
