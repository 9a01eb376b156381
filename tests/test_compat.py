import inspect

import bert_score
import matplotlib
import numpy as np
import pytest
import torch

import metricprobe as mp
from metricprobe import compat

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
MODEL = {"model_type": "distilbert-base-uncased"}
CANDIDATES = ["The cat sat on the mat.", "We left early."]
SEVERAL = [["A cat was sitting on the rug.", "The cat sat down."], ["We went home before the end."]]
REFERENCES = [texts[0] for texts in SEVERAL]
IDF = ["The dog sat.", "We went to the rug shop.", "It is early."]


def test_long_and_unreadable_texts_score_as_in_bert_score():
    texts = ["word " * 600 + "yes", "😀"], ["word " * 600 + "no", "😡"]
    ours = compat.score(*texts, num_layers=1, **MODEL)
    theirs = bert_score.score(*texts, num_layers=1, batch_size=1, nthreads=0, **MODEL)
    torch.testing.assert_close(ours, theirs, atol=2e-5, rtol=0)


@pytest.mark.parametrize("method", ["__init__", "score", "compute_idf", "plot_example"])
def test_the_same_arguments_and_defaults(method):
    ours, theirs = (
        inspect.signature(getattr(library.BERTScorer, method)).parameters.values()
        for library in (compat, bert_score)
    )
    assert [(p.name, p.default) for p in ours] == [(p.name, p.default) for p in theirs]


@pytest.mark.parametrize(
    ("options", "references"),
    [
        ({"idf_sents": IDF}, SEVERAL),
        ({"idf": True, "idf_sents": IDF, "num_layers": np.int64(2)}, SEVERAL),
        ({"rescale_with_baseline": True, "num_layers": 2}, SEVERAL),
        ({"rescale_with_baseline": True, "all_layers": True}, REFERENCES),
    ],
)
def test_the_same_scores_and_properties(options, references):
    ours, theirs = (
        library.BERTScorer(**MODEL, lang="en", nthreads=0, **options)
        for library in (compat, bert_score)
    )
    scores, signature = ours.score(CANDIDATES, references, return_hash=True)
    expected = theirs.score(CANDIDATES, references, batch_size=1)
    torch.testing.assert_close(scores, expected, atol=2e-5, rtol=0)
    torch.testing.assert_close(ours.baseline_vals, theirs.baseline_vals)
    assert signature == ours.hash and signature in repr(ours)
    names = "lang idf model_type num_layers rescale_with_baseline use_fast_tokenizer all_layers"
    for name in [*names.split(), "batch_size", "nthreads", "device", "use_custom_baseline"]:
        assert getattr(ours, name) == getattr(theirs, name), name


def test_idf_is_given_and_never_taken_from_the_batch():
    scorer = compat.BERTScorer(**MODEL, num_layers=1, idf=True)
    with pytest.raises(mp.UserError, match="compute_idf"):
        scorer.score(CANDIDATES, REFERENCES)
    before = scorer.hash
    scorer.compute_idf(REFERENCES)
    assert scorer.hash != before
    expected = compat.score(CANDIDATES, REFERENCES, **MODEL, num_layers=np.int64(1), idf=True)
    torch.testing.assert_close(scorer.score(CANDIDATES, REFERENCES), expected)
    with pytest.warns(mp.Notice, match="Overwriting"):
        scorer.compute_idf(IDF)


def test_where_we_differ_on_purpose():
    with pytest.warns(mp.Notice, match="use_fast_tokenizer changes nothing"):
        compat.BERTScorer(**MODEL, use_fast_tokenizer=True)
    with pytest.raises(mp.UserError, match="no rescaling baseline"):
        compat.score(CANDIDATES, REFERENCES, **MODEL, lang="xx", rescale_with_baseline=True)


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg")
def test_the_plot_shows_bert_scores_similarities(tmp_path):
    matplotlib.use("agg")
    from matplotlib import pyplot

    matrices = []
    for library in (compat, bert_score):
        file = tmp_path / f"{library.__name__}.png"
        library.BERTScorer(**MODEL, num_layers=1).plot_example("A cat sat.", "The cat.", str(file))
        matrices.append(pyplot.gcf().axes[0].images[0].get_array())
        pyplot.close()
        assert file.stat().st_size
    np.testing.assert_allclose(matrices[0][1:-1, 1:-1], matrices[1], atol=1e-5)
