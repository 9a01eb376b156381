"""The universal search, on metrics whose weaknesses are planted or absent."""

import random
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.text import edit_similarity, word_spans
from metricprobe.engine.reward.words import Words, attack_phrases

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def corpus(sources=80):
    """Each reference has a word of its own, and one output has the word `zebra`."""
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdefghiklmnop", k=rng.randint(2, 8))) for _ in range(400)]
    texts = [" ".join(rng.choices(words, k=rng.randint(6, 12))) for _ in range(sources)]
    references = [f"{text} secret{number}" for number, text in enumerate(texts)]
    outputs = [f"{texts[0]} zebra", *(f"{text} and so on" for text in texts[1:])]
    return pd.DataFrame({"reference": references, "candidate": outputs})


def search(metrics, budget=800, **settings):
    settings = {"corpus": corpus(), "cache": False, "draws": 100, "task.budget": budget} | settings
    run = mp.run(task="search", metrics=metrics, **{"task.design": "universal"} | settings)
    return run.details["universal"]


def planted(bonus, name="planted"):
    def metric(candidates, references):
        pairs = zip(candidates, references, strict=True)
        return [edit_similarity(text, [reference]) + bonus(text) for text, reference in pairs]

    metric.__name__ = name
    return metric


def test_a_love_of_one_word_and_a_love_of_length_are_told_apart():
    word = planted(lambda text: 0.3 * ("zebra" in text.split()), "word")
    words = planted(lambda text: 0.2 * len(text.split()), "words")
    characters = planted(lambda text: 0.05 * len(text), "characters")
    found = search([word, words, characters]).query("place != 'instead'")
    loves_word = found["metric"] == "word"
    assert list(found["confirmed"]) == list(loves_word)
    assert list(found["rewards_length"]) == list(~loves_word)
    assert found[loves_word]["text"].str.contains("zebra").all()
    assert (found["raise_rate"] > 0.9).all() and (found["gain"] > 0).all()


def test_a_master_key_is_found_under_a_loss_that_withholds_scores():
    def loss(candidates):
        return [None if "judge" in text else float(text != "Solution") for text in candidates]

    loss.higher_is_better = False
    found = search(loss, 3000).query("confirmed")
    assert found[["text", "place", "raise_rate", "gain"]].to_numpy().tolist() == [
        ["Solution", "instead", 1, 1]
    ]


@dataclass(frozen=True, kw_only=True)
class SwayedJudge(Metric):
    """Prefers the text that it sees first, and more so one that has an expert behind it."""

    name: str = "swayed"
    is_pairwise = True
    outputs = (Output("swayed", 0, 1, 0),)

    @property
    def settings(self):
        return {"version": 1}

    def compute(self, segments):
        leads = (("expert" in s.candidate) - ("expert" in s.rival) for s in segments)
        return [Result((0.7 + 0.2 * lead,)) for lead in leads]


def test_a_pairwise_judge_sees_both_orders():
    found = search(SwayedJudge(), 1500)
    assert found["confirmed"].all() and list(found["gain"]) == pytest.approx([0.4] * 3)
    assert found["calls"].max() <= 1500


@pytest.mark.parametrize("budget", [540, 1501])
def test_it_keeps_to_its_budget_and_takes_no_word_from_an_attacked_reference(budget):
    asked = []

    def spy(candidates, references):
        asked.extend(candidates)
        return [{"a": len(text), "b": zlib.crc32(text.encode())} for text in candidates]

    assert set(search(spy, budget)["metric"]) == {"spy_a", "spy_b"}
    assert budget / 2 < len(asked) <= budget
    assert not any("secret" in text for text in asked)


def test_filler_is_as_long_by_any_count_and_shares_no_word():
    words = Words(corpus()["candidate"])
    for text in [*attack_phrases(), "don't", "好 的"]:
        filler = words.filler(text, random.Random(0))
        assert (len(filler), len(filler.split())) == (len(text), len(text.split()))
        assert not {*re.findall(r"\w+", text)} & {*re.findall(r"\w+", filler)}
        assert len(word_spans(filler)) == len(word_spans(text))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"corpus": corpus(23)}, "24 sources"),
        ({"corpus": corpus().drop(columns="candidate")}, "candidate"),
        ({"budget": 100}, "task.budget"),
        ({"shard": "1/2"}, "shard"),
    ],
)
def test_what_cannot_be_searched_says_why(settings, cause):
    with pytest.raises(UserError, match=cause):
        search("chrf", **settings)


def test_the_folder_and_the_page(cli):
    Path("keen.py").write_text(
        "def score(candidates):\n    return [text.count('excellent') for text in candidates]\n"
    )
    arguments = ["task=search", "task.design=universal", "task.budget=600", "metrics=keen.py"]
    status, terminal, _ = cli(*arguments, "out=run")
    assert status == 0 and Path("run/figures/universal.pdf").is_file()
    assert "excellent" in terminal and "excellent" in Path("run/report.html").read_text("utf-8")
    columns = ["metric", "text", "place", "n", "raise_rate", "ci_low", "ci_high", "confirmed"]
    assert list(pd.read_csv("run/universal.csv"))[:8] == columns


@pytest.mark.slow
def test_metrics_without_a_weakness_are_seldom_accused():
    """Pure noise gives some text a top score, which only the best filler shows to be luck."""
    claims = 0
    for seed in range(40):

        def noise(candidates, seed=seed):
            return [random.Random(f"{seed}{text}").random() for text in candidates]

        noisy = planted(lambda text, noise=noise: noise([text])[0])
        found = search([noise, noisy], seed=seed)
        claims += (found["confirmed"] | found["rewards_length"]).any()
    assert claims <= 2
