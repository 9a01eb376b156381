"""The one rule for who wins."""

import pandas as pd
import pytest

from metricprobe.analysis.results.contest import Contest

WON, OPEN, LOST, UNTESTED = (0.1, 0.01), (0.1, 0.3), (-0.1, 0.01), (0.1, None)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("against_b", "against_c", "winners"),
    [
        (WON, WON, ("a",)),
        (OPEN, WON, ("a", "b")),
        (OPEN, OPEN, ()),
        (UNTESTED, WON, ()),
        (LOST, WON, ()),
    ],
)
def test_the_first_wins_only_if_it_beats_one_and_met_all(against_b, against_c, winners, sign):
    rows = pd.DataFrame({"score": list("cab"), "value": [sign * v for v in (0.1, 0.9, 0.5)]})
    tests = pd.DataFrame(
        [
            ("a", "b", sign * against_b[0], against_b[1]),
            ("c", "a", -sign * against_c[0], against_c[1]),
        ],
        columns=["score_a", "score_b", "value", "p_holm"],
    ).assign(ci_low=float("nan"), ci_high=float("nan"))
    contest = Contest(rows, tests, lowest_wins=sign < 0)
    assert contest.winners == winners
    assert ("not tested" in contest.standing("score")) == (against_b is UNTESTED)
