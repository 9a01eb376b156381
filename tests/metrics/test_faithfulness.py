"""`faithfulness` against transformers' own pipeline, and on texts that no model takes whole."""

import pytest

import metricprobe as mp
from metricprobe.core.types import Segment
from metricprobe.metrics import faithfulness
from metricprobe.metrics._lexical.evidence import Evidence
from metricprobe.metrics.faithfulness import Faithfulness

SOURCE = [
    "Ada Moss runs a bakery in Leeds.",
    "The weather was dull.",
    "Her shop sold 400 loaves on Monday.",
]
CLAIMS = ["Ada Moss sold 400 loaves.", "The weather was bright."]


def test_evidence_follows_rare_words_and_joins_sentences_in_their_order():
    evidence = Evidence(SOURCE)
    assert evidence.nearest(CLAIMS[0], 2) == [SOURCE[2], SOURCE[0]]
    assert evidence.covering(CLAIMS[0], 3) == f"{SOURCE[0]} {SOURCE[2]}"
    assert evidence.covering("Unrelated.", 3) == SOURCE[0]
    common = Evidence(["The cat ran.", "The cat sat.", "The cat ate.", "Owls hoot."])
    assert common.nearest("cat, owls", 1) == ["Owls hoot."]


@pytest.mark.slow
def test_each_sentence_takes_its_best_premise():
    from transformers import pipeline

    classify = pipeline("text-classification", Faithfulness.model, top_k=None, device="cpu")

    def support(premise, claim):
        odds = {o["label"]: o["score"] for o in classify({"text": premise, "text_pair": claim})}
        return odds["entailment"] - odds["contradiction"]

    first = [support(premise, CLAIMS[0]) for premise in (f"{SOURCE[0]} {SOURCE[2]}", *SOURCE)]
    second = [support(premise, CLAIMS[1]) for premise in SOURCE]
    best = max(first[0], first[3]), second[1]
    for options, expected in [
        ({}, sum(best) / 2),
        ({"aggregate": "min"}, min(best)),
        ({"nearest": None}, (max(first) + max(second)) / 2),
    ]:
        metric = {"faithfulness": options}
        frame = mp.score([" ".join(CLAIMS)], None, metric, sources=[" ".join(SOURCE)])
        assert frame["faithfulness"][0] == pytest.approx(expected, abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("filler", ["Rain fell all day. ", "rain fell all day and ", "雨"])
def test_the_end_of_a_long_source_counts(filler):
    source = f"{filler * 1000} The bridge opened in 1932."
    texts = ["The bridge opened in 1932.", "The bridge never opened."]
    frame = mp.score(texts, None, "faithfulness", sources=[source] * 2)
    assert frame["faithfulness"][0] > 0.5 > 0 > frame["faithfulness"][1]
    assert set(frame["flags"]) == {""}


@pytest.mark.slow
def test_a_sentence_too_long_for_the_model_is_split_and_not_cut():
    start = "rain fell all day and " * 120
    texts = [f"{start}the bridge {end}" for end in ("opened", "never opened")]
    frame = mp.score(texts, None, "faithfulness", sources=["Rain fell. The bridge opened."] * 2)
    assert frame["faithfulness"][0] > frame["faithfulness"][1]
    assert set(frame["flags"]) == {"sentence_split"}


@pytest.mark.slow
def test_markup_moves_no_score():
    plain = "The bridge opened in spring. It cost 4 million."
    marked = [
        "The bridge opened in spring [1]. It cost 4 million.[2][3]",
        "## Summary\n- The bridge opened in **spring.**\n- It cost [4 million](https://a.org).",
    ]
    candidates, sources = [plain, *marked, plain, plain], [plain, plain, plain, *marked]
    scores = mp.score(candidates, None, "faithfulness", sources=sources)["faithfulness"]
    assert scores[0] > 0.9 and list(scores) == pytest.approx([scores[0]] * 5, abs=1e-5)


@pytest.mark.slow
def test_no_premise_meets_a_sentence_twice(monkeypatch):
    read, logits_of = [], faithfulness.logits_of
    monkeypatch.setattr(
        faithfulness, "logits_of", lambda run, batch: read.extend(batch) or logits_of(run, batch)
    )
    texts = [" ".join(CLAIMS), f"{CLAIMS[0]} The weather was dull."]
    chunks = [[Segment(text, (), " ".join(SOURCE))] for text in texts]
    assert len(list(Faithfulness.stream([Faithfulness()], chunks))) == 2
    assert len(read) == len(set(read)) == 4
