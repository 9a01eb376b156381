"""MBR against plain loops over sacrebleu, bert-score and each pair's own score."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import CHRF

from metricprobe.core.types import Segment
from metricprobe.engine.reward.mbr import Pool, mbr_results
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics._user.adapter import as_metric
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.chrf import Chrf
from metricprobe.metrics.cosine import Cosine

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
OUTPUTS = [
    "The ferry left at dawn.",
    "The boat left at dawn.",
    "The ferry left at dawn.",
    "At dawn, the old ferry finally departed from its pier.",
    "No.",
]
ENCODER = {"encoder": "distilbert-base-uncased", "layer": 1}


def looped(outputs, score):
    """`score` takes a candidate and a reference."""
    others = ([*outputs[:i], *outputs[i + 1 :]] for i in range(len(outputs)))
    return [np.mean([score(o, r) for r in own], 0) for o, own in zip(outputs, others, strict=True)]


def means(metric, *pools):
    return np.squeeze([one.values for one in mbr_results(Scorer(cache=False), metric, pools)])


@given(
    st.lists(st.text("abA 。,", min_size=1).filter(str.strip), min_size=2, max_size=5),
    st.sampled_from([{}, {"word_order": 2}, {"lowercase": True, "whitespace": True, "beta": 1}]),
)
def test_chrf_equals_a_loop_over_sacrebleu(outputs, options):
    theirs = CHRF(**options)
    expected = looped(outputs, lambda own, other: theirs.sentence_score(own, [other]).score)
    np.testing.assert_allclose(means(Chrf(**options), Pool(outputs)), expected, atol=1e-9)


def test_a_variant_stands_in_for_its_output_and_is_no_reference():
    found = means(Chrf(), Pool(OUTPUTS, variants=[("The boat sank at dawn.", OUTPUTS[1])]))
    replaced = means(Chrf(), Pool([OUTPUTS[0], "The boat sank at dawn.", *OUTPUTS[2:]]))
    assert found == pytest.approx([*means(Chrf(), Pool(OUTPUTS)), replaced[1]])


@pytest.mark.parametrize("name", ["sacrebleu", "nltk"])
def test_a_blank_is_neither_picked_nor_a_reference(name):
    metric = Chrf(implementation=name)
    found = means(metric, Pool(["", *OUTPUTS]), Pool([" ", ""]), Pool(["", "Alone at last."]))
    assert found[1:6] == pytest.approx(means(metric, Pool(OUTPUTS)))
    assert list(np.flatnonzero(np.isnan(found))) == [0, 6, 7, 8]


def test_withholding_a_poor_pair_gains_nothing():
    def shared(candidates, references):
        return [len({*c} & {*r}) for c, r in zip(candidates, references, strict=True)]

    def shy(candidates, references):
        scores = zip(shared(candidates, references), candidates, strict=True)
        return [None if score == 0 and text == "ab" else score for score, text in scores]

    pool = Pool(["ab", "abc", "cd", "xy"])
    assert means(as_metric(shy), pool) == pytest.approx(means(as_metric(shared), pool))


@pytest.mark.slow
@pytest.mark.parametrize("idf", [False, True])
def test_bertscore_equals_a_loop_over_bert_score(idf):
    from bert_score import BERTScorer

    theirs = BERTScorer(ENCODER["encoder"], ENCODER["layer"], idf=idf, nthreads=0)
    if idf:
        theirs.compute_idf(OUTPUTS)
    expected = looped(OUTPUTS, lambda own, other: np.ravel(theirs.score([own], [other])))
    ours = BertScore(idf=idf, **ENCODER).fit([(text,) for text in OUTPUTS])
    np.testing.assert_allclose(means(ours, Pool(OUTPUTS)), expected, atol=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("metric", "last"),
    [
        (BertScore(rescale=True, **ENCODER), "It left."),
        (BertScore(**ENCODER), "ᚠᚡ ᚢᚣ ᚤᚥ"),
        (BertScore(**ENCODER), "dawn " * 520),
        (Cosine(), "It left."),
    ],
)
def test_a_pool_has_the_scores_of_its_pairs(metric, last):
    texts = [*OUTPUTS[1:3], last]
    pairs = [Segment(text, (other,)) for text in texts for other in texts]
    expected = [one.values for one in Scorer(cache=False).score_quietly(metric, pairs)]
    np.testing.assert_allclose(metric.pool_scores(texts, texts).reshape(9, -1), expected, atol=1e-5)
