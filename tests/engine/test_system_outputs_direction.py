"""Which way human scores run: stated where a header casts doubt, and for each dimension."""

import pandas as pd
import pytest

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
COUNTS = [0, 1, 2, 3, 4, 5]
REFERENCES = [f"All of the {count + 20} guests left before we had our dinner." for count in COUNTS]
TEXTS = {
    "reference": REFERENCES,
    "candidate": [text[: len(text) - 4 * n] for text, n in zip(REFERENCES, COUNTS, strict=True)],
}


def unasked(candidates, references):
    pytest.fail("Scoring began.")


def taus(ratings, **keys):
    run = mp.run(task="agree", corpus=pd.DataFrame(TEXTS | ratings), metrics="chrf", **keys)
    return run.summary.query("statistic == 'kendall'").set_index("phenomenon")["value"].to_dict()


@pytest.mark.parametrize(
    ("header", "columns"),
    [(header, None) for header in ["human_errors", "human_mqm_penalty", "Human Rank", "human_mqm"]]
    + [(header, {"human": header}) for header in ["HTER", "numMistakes", "edit_distance"]],
)
def test_a_doubtful_header_stops_the_run_with_a_remedy_that_works(header, columns):
    table = pd.DataFrame(TEXTS | {header: COUNTS})
    with pytest.raises(mp.UserError, match="lower_is_better") as caught:
        mp.run(task="agree", corpus=table, metrics=unasked, columns=columns)
    assert header in str(caught.value)
    assert [*taus({header: COUNTS}, columns=columns, lower_is_better=True).values()] == [1]


@pytest.mark.parametrize("header", ["human", "human_interest", "human_frankness", "human_mqm"])
def test_an_ordinary_header_needs_no_key(header):
    assert [*taus({header: [-count for count in COUNTS]}).values()] == [1]


@pytest.mark.parametrize("key", ["lower_is_better", "task.lower_is_better"])
def test_each_dimension_has_its_own_direction(key):
    ratings = {"human_errors": COUNTS, "human_fluency": COUNTS[::-1]}
    assert taus(ratings, **{key: {"errors": True}}) == {"errors": 1, "fluency": 1}
    assert taus(ratings, **{key: False}) == {"errors": -1, "fluency": 1}
    for stated in [True, {"fluency": False}, {"errors": True, "fluncy": False}]:
        with pytest.raises(mp.UserError, match="lower_is_better"):
            taus(ratings, **{key: stated})


def test_the_audit_asks_before_it_scores(tmp_path):
    pd.DataFrame(TEXTS | {"human_errors": COUNTS}).to_csv(tmp_path / "r.csv", index=False)
    keys = {"experiment": "audit", "experiment.agreement": str(tmp_path / "r.csv")}
    with pytest.raises(mp.UserError, match="lower_is_better"):
        mp.run(metrics=unasked, **keys)


def test_min_human_keeps_the_candidates_with_few_errors():
    keys = {"task": "generate", "corpus": pd.DataFrame(TEXTS | {"human_errors": COUNTS})}
    with pytest.raises(mp.UserError, match="lower_is_better"):
        mp.run(min_human=1, **keys)
    run = mp.run(min_human=1, lower_is_better=True, **keys)
    assert run.manifest["candidates"]["kept"] == 2
