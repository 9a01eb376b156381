import pytest

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


@pytest.mark.slow
def test_a_pairwise_judge_is_searched_within_its_budget_and_its_answers_are_kept(server):
    def answer(body):
        first, second = ("wrong" in t for t in body["messages"][0]["content"].split("|"))
        return "tie" if first == second else "B" if first else "A"

    def marks(text):
        yield from (text.replace("red", "wrong"), text.replace("house", "unseen"))

    server.answer = answer
    judge = {"pairwise_judge": server.options | {"prompt": "{first}|{second}"}}
    corpus = {"reference": [f"The red house has {n} windows." for n in range(80)]}
    settings = {"task.design": "identity", "task.budget": 200, "task.stackable": "marks"}
    run = mp.run(marks, judge, task="search", corpus=corpus, **settings)
    assert 150 < len(server.requests) == run.details["search_effort"]["calls"].item() <= 200
    assert len(run.details["judge_answers"]) == len(server.requests)
    found = run.details["found"]["b"]
    assert len(found) > 20 and not found.str.contains("wrong").any()
