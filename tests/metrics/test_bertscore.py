"""BERTScore against bert-score, the authors' scores and known values."""

import bert_score
import numpy as np
import pytest
import torch
from transformers import AutoTokenizer

import metricprobe as mp
from metricprobe import compat
from metricprobe.io.datasets import metric_fairness
from metricprobe.metrics.bertscore import BertScore

DISTILBERT = "distilbert-base-uncased"
CANDIDATES = ["The cat sat on the mat.", " Prices rose by 3% in Zürich ", "Yes.", "We left early."]
REFERENCES = [
    ["A cat was sitting on the rug.", "The cat sat down."],
    ["Zürich saw prices go up 3%."],
    ["No, not at all."],
    ["We went home before the end.", "They left early.", "Early, we left."],
]
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def bertscore(candidates, references, encoder=DISTILBERT, layer=1, **options):
    return mp.score(candidates, references, {"bertscore": options}, encoder=encoder, layer=layer)


@pytest.mark.parametrize(
    "options",
    [{}, {"idf": True}, {"lang": "en", "rescale_with_baseline": True, "num_layers": 2}],
)
def test_changing_the_import_gives_bert_scores_numbers(options):
    ours, theirs = (
        library.score(CANDIDATES, REFERENCES, model_type=DISTILBERT, **options)
        for library in (compat, bert_score)
    )
    torch.testing.assert_close(ours, theirs, atol=1e-5, rtol=0)


def test_all_layers_and_given_idf_weights_as_in_bert_score():
    references = [texts[0] for texts in REFERENCES]
    weights = bert_score.utils.get_idf_dict(
        CANDIDATES, AutoTokenizer.from_pretrained(DISTILBERT), 0
    )
    options = {"model_type": DISTILBERT, "all_layers": True, "idf": weights}
    ours, signature = compat.score(CANDIDATES, references, return_hash=True, **options)
    # One pair a batch, since bert-score lets padding win a match whose cosines are all negative.
    theirs = bert_score.score(CANDIDATES, references, batch_size=1, **options)
    torch.testing.assert_close(ours, theirs, atol=1e-5, rtol=0)
    assert ours[0].shape == (7, 4)
    assert DISTILBERT in signature


def test_roberta_gets_its_leading_space_under_any_of_its_names():
    pair = ["Doctors help people."], ["People are helped by doctors."]
    short, long = (
        bertscore(*pair, name, "tuned") for name in ["roberta-base", "FacebookAI/roberta-base"]
    )
    assert short["bertscore_f"][0] == pytest.approx(0.914003, abs=1e-5)
    assert short.attrs["signatures"] == long.attrs["signatures"]
    (tokens,) = BertScore(encoder="roberta-base").tokenizer([" Hello world "])
    assert tokens.ids.tolist() == [0, 20920, 232, 2]


def test_a_short_text_scores_the_same_in_any_company():
    candidates, references = ["Zebras graze.", *CANDIDATES], ["the", *REFERENCES]
    settings = {"metrics": "bertscore", "encoder": DISTILBERT, "layer": 0, "cache": False}
    alone = mp.score(candidates[:1], references[:1], **settings)["bertscore_f"][0]
    last = mp.score(candidates[::-1], references[::-1], **settings)["bertscore_f"].iloc[-1]
    assert alone == pytest.approx(0.2226, abs=1e-4)
    assert last == pytest.approx(alone, abs=1e-6)


def test_long_texts_are_flagged_windowed_or_refused():
    start = "The committee met again and talked for hours. " * 62
    pair = [start + "They approved the plan."], [start + "Nobody liked it, so it was dropped."]
    with pytest.warns(mp.Notice, match="truncated"):
        cut = bertscore(*pair, layer=0, overflow="truncate")
    assert cut["flags"][0] == "same_tokens,truncated"
    assert cut["bertscore_f"][0] == pytest.approx(1)
    whole = bertscore(*pair, layer=0)
    assert whole["flags"][0] == "windowed"
    assert 0.8 < whole["bertscore_f"][0] < 0.999
    with pytest.raises(mp.UserError, match="takes 510"):
        bertscore(*pair, layer=0, overflow="error")


def test_an_edit_that_the_model_cannot_see_is_flagged(tmp_path):
    assert bertscore(["I met Bill"], ["I met bill"])["flags"][0] == "same_tokens"
    suite = tmp_path / "suite.csv"
    suite.write_text("reference,good,bad\nI am happy,I feel 😀,I feel 😡\n", "utf-8")
    run = mp.run("file", "bertscore", corpus=suite, encoder=DISTILBERT, layer=1)
    assert set(run.scores["flags"]) == {"same_tokens"}


def test_a_text_that_the_tokenizer_drops_is_empty():
    assert bertscore(["\ufffd"], ["A text."]).loc[0].tolist() == [0, 0, 0, "empty"]


def test_idf_needs_a_corpus(tmp_path):
    with pytest.raises(mp.UserError, match="idf_corpus"):
        bertscore(["A cat."], ["A dog."], idf=True)
    lines = [texts[0] for texts in REFERENCES]
    (tmp_path / "idf.txt").write_text("\n".join(lines), "utf-8")
    with pytest.warns(mp.Notice, match="noisy"):
        given = bertscore(CANDIDATES[:1], lines[:1], idf=True, idf_corpus=tmp_path / "idf.txt")
    fitted = bertscore(CANDIDATES, lines, idf=True)
    assert given["bertscore_f"][0] == fitted["bertscore_f"][0]


def test_a_missing_baseline_is_an_error_and_a_computed_one_centres_random_pairs(tmp_path):
    with pytest.raises(mp.UserError, match="task=baseline"):
        bertscore(["a"], ["b"], rescale=True, language="xx")
    pair = ["The harvest was late this year."], ["Please restart your router."]
    (tmp_path / "two.txt").write_text(f"{pair[0][0]}\n{pair[1][0]}\n")
    mp.run(task="baseline", corpus=tmp_path / "two.txt", encoder=DISTILBERT, out=tmp_path / "run")
    rescaled = bertscore(*pair, layer=3, baseline=tmp_path / "run" / "baseline.csv")
    assert rescaled["bertscore_f"][0] == pytest.approx(0, abs=1e-5)


@pytest.mark.slow
def test_bertscore_and_moverscore_give_sun_et_als_scores(data_dir):
    from metricprobe.metrics._encoder.idf import IdfCorpus
    from metricprobe.metrics.moverscore import MoverScore

    rows = metric_fairness("gender", data_dir)
    mover = MoverScore(encoder=DISTILBERT, candidate_idf=IdfCorpus(rows["candidate"]))
    mover = mover.fit([(text,) for text in rows["reference"]])
    sample = rows.iloc[::20]
    ours = mp.score(
        sample["candidate"], sample["reference"], ["bertscore", mover], encoder=DISTILBERT
    )
    np.testing.assert_allclose(ours["bertscore_f"], sample["BERTScore-DistilBERT"], atol=1e-5)
    np.testing.assert_allclose(ours["moverscore"], sample["MoverScore-DistilBERT"], atol=1e-5)
