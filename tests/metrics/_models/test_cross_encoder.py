import math
import os

import pandas as pd
import pytest
import transformers
from hypothesis import given
from hypothesis import strategies as st
from sentence_transformers import CrossEncoder

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Result
from metricprobe.core.types import Segment
from metricprobe.metrics.bartscore import BartScore
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.bleurt import Bleurt
from metricprobe.metrics.chrf import Chrf
from metricprobe.metrics.nli import Nli
from metricprobe.metrics.nli_mix import NliMix
from metricprobe.metrics.ter import Ter

SMALL_NLI, RANKER = "cross-encoder/nli-deberta-v3-small", "cross-encoder/ms-marco-MiniLM-L6-v2"
FULL, PART, OPPOSITE = (
    "A tall man bought two red apples.",
    "A man bought apples.",
    "Nobody shopped.",
)


def label_probabilities(model):
    folder = Nli(model=model).checkpoint.fetch()
    pipeline = transformers.pipeline("text-classification", str(folder), top_k=None, device="cpu")

    def probabilities(premise, hypothesis):
        labels = pipeline({"text": premise, "text_pair": hypothesis})
        return {label["label"][0].lower(): label["score"] for label in labels}

    return probabilities


def score(metric, candidate, *references, source=None):
    (result,) = metric.compute([Segment(candidate, references, source)])
    return result.values[0]


@pytest.mark.parametrize(
    "model", [SMALL_NLI, pytest.param("roberta-large-mnli", marks=pytest.mark.slow)]
)
def test_nli_matches_the_pipeline_whatever_the_order_of_labels(model):
    oracle = label_probabilities(model)
    forward, backward = oracle(FULL, PART), oracle(PART, FULL)
    assert forward["e"] > 0.9 > 0.1 > backward["e"]
    batch = [Segment(PART, (OPPOSITE, FULL)), Segment(FULL, (PART,))]
    both = [result.values[0] for result in Nli(model=model).compute(batch)]
    assert both == pytest.approx([(forward["e"] + backward["e"]) / 2] * 2, abs=1e-5)
    ours = [
        score(Nli(model=model, direction="forward", against="source"), PART, source=FULL),
        score(Nli(model=model, direction="backward", formula="e-n-2c"), PART, FULL),
    ]
    theirs = [forward["e"], backward["e"] - backward["n"] - 2 * backward["c"]]
    assert ours == pytest.approx(theirs, abs=1e-5)


def test_nli_reads_each_distinct_pair_once_and_typed_special_tokens_as_text(monkeypatch):
    metric, inputs = Nli(model=SMALL_NLI), []
    loaded, typed = metric.load(), "A man [SEP] bought [CLS] apples."
    logits = loaded.model.logits
    monkeypatch.setattr(
        loaded.model, "logits", lambda ids, types: inputs.extend(ids) or logits(ids, types)
    )
    metric.compute([Segment(typed, (FULL,)), Segment(FULL, (typed, FULL))])
    assert [row.count(loaded.tokenizer.sep_token_id) for row in inputs] == [2, 2, 2]


def test_a_model_for_another_task_is_refused():
    with pytest.raises(UserError, match="id2label"):
        score(Nli(model=RANKER), PART, FULL)
    with pytest.raises(UserError, match="one number"):
        score(Bleurt(model=SMALL_NLI), PART, FULL)


def test_bleurt_reads_the_reference_first_and_takes_the_best():
    metric, long = Bleurt(model=RANKER, overflow="truncate"), "apples and " * 300
    oracle = CrossEncoder(str(metric.checkpoint.fetch()), device="cpu")
    batch = [Segment(PART, (FULL, OPPOSITE)), Segment(FULL, (PART,)), Segment(long, (FULL,))]
    theirs = [max(oracle.predict([(r, s.candidate) for r in s.references])) for s in batch]
    results = metric.compute(batch)
    assert [result.values[0] for result in results] == pytest.approx(theirs, abs=1e-4)
    assert [result.flags for result in results] == [(), (), ("truncated",)]
    with pytest.raises(UserError, match="too long"):
        Bleurt(model=RANKER, overflow="error").compute(batch)


def test_an_edit_that_the_model_cannot_see_is_flagged():
    batch = [Segment(text, ("I met Bill",)) for text in ("I met bill", "I met Bill", "I met Al")]
    hidden, copy, visible = Bleurt(model=RANKER).compute(batch)
    assert (hidden.flags, copy.flags, visible.flags) == (("same_tokens",), (), ())
    assert hidden.seen == copy.seen != visible.seen


# Set to Elron/bleurt-base-512, or a folder that holds it, to check it against the published scores.
if BLEURT := os.environ.get("METRICPROBE_TEST_BLEURT"):

    @pytest.mark.slow
    def test_bleurt_matches_sun_et_al(data_dir):
        rows = pd.read_csv(data_dir / "metric_fairness" / "gender.tsv", sep="\t").head(20)
        batch = [Segment(c, (r,)) for c, r in zip(rows.candidate, rows.reference, strict=True)]
        ours = [result.values[0] for result in Bleurt(model=BLEURT).compute(batch)]
        assert ours == pytest.approx(list(rows["BLEURT-BERT-base"]), abs=1e-4)


def mixed(metric, nli, *other):
    return metric.combine([Result((nli,)), Result(other)]).values[0]


def test_the_mix_scales_by_fixed_ranges():
    assert mixed(NliMix(other=Chrf(), weight=0.25), 0.8, 40.0) == pytest.approx(0.2 + 0.3)
    signed = NliMix(nli=Nli(formula="e-c"), other=Chrf(), weight=0.5)
    assert mixed(signed, 0.0, 100.0) == pytest.approx(0.25 + 0.5)
    lower_is_better = NliMix(other=Ter(), weight=0.5, span=[0, 100])
    assert mixed(lower_is_better, 1.0, 20.0) == pytest.approx(0.5 + 0.4)
    recall = NliMix(other=BartScore(), weight=0, score="bartscore_r", span=[-10, 0])
    assert mixed(recall, 1.0, -1.0, -4.0, -2.5) == pytest.approx(0.6)


@given(weight=st.floats(0, 1), nli=st.floats(0, 1), ter=st.floats(0, 300))
def test_the_mix_stays_in_its_range(weight, nli, ter):
    metric = NliMix(other=Ter(), weight=weight, span=[0, 100])
    (output,) = metric.outputs
    assert math.isfinite(output.worst)
    assert output.low <= output.worst <= output.high
    assert output.low <= mixed(metric, nli, ter) <= output.high


@pytest.mark.parametrize(
    "options",
    [
        {"other": BartScore()},
        {"other": Chrf(), "span": [1, 1]},
        {"other": Chrf(), "span": 3},
        {"other": Chrf(), "weight": 2},
        {"other": Chrf(), "score": "bleu"},
        {"other": "chrf"},
    ],
)
def test_a_mix_that_cannot_be_made_is_refused(options):
    with pytest.raises(UserError):
        _ = NliMix(**options).outputs


def test_the_mix_follows_its_parts_through_layers_and_fitting():
    other = BertScore(encoder="distilbert-base-uncased", layer=[1, 2], idf=True, rescale=True)
    metric = NliMix(nli=Nli(model=SMALL_NLI), other=other)
    corpus = [(f"{FULL} {number}",) for number in range(200)]
    first, second = metric.fit(corpus).expand()
    assert [first.position[1], second.position[1]] == [1, 2]
    refitted, _ = metric.fit(corpus[1:]).expand()
    assert len({first.signature, second.signature, refitted.signature}) == 3
    assert mixed(first, 0.5, 0.0, 0.0, -0.25) == pytest.approx(0.1 - 0.2)
