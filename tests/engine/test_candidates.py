import pytest

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
ROWS = [
    ("All of the guests left before dinner.", "All the guests went home before dinner.", "a", 0),
    ("All of the guests left before dinner.", "All of the hosts left before lunch.", "b", -5),
    ("You must sign the form before Friday.", "You must eat the form before Friday.", "a", -5),
    ("You must sign the form before Friday.", "You must sign it before Friday.", "b", None),
]
CORPUS = dict(
    zip(["reference", "candidate", "system", "human"], zip(*ROWS, strict=True), strict=True)
)


def generated(corpus=CORPUS, **settings):
    lists = {name: list(column) for name, column in corpus.items()}
    return mp.run(task="generate", probe="function_words", corpus=lists, **settings)


def correct_candidates(run):
    return set(run.suite.query("design in ['matched', 'hard']")["a"])


def test_min_human_keeps_only_well_rated_candidates_and_every_reference():
    run = generated(min_human=-1)
    assert correct_candidates(run) == {ROWS[0][1]}
    assert set(run.suite.query("design == 'identity'")["a"]) == {ROWS[2][0]}
    assert run.manifest["candidates"]["kept"] == 1


def test_without_it_the_run_says_that_candidates_are_outputs():
    run = generated()
    assert correct_candidates(run) - {ROWS[0][1]}
    assert any(
        "system outputs" in text and "min_human=" in text for text in run.manifest["notices"]
    )


def test_it_needs_human_scores():
    with pytest.raises(mp.UserError, match="min_human needs human scores"):
        generated({name: CORPUS[name] for name in ("reference", "candidate")}, min_human=0)
