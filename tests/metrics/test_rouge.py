import tracemalloc
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

import metricprobe as mp
from metricprobe.core.metric import Result
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.spacing import with_line_breaks
from metricprobe.metrics.rouge import Rouge

VARIANTS = ["rouge1", "rouge2", "rouge3", "rougeL", "rougeLsum"]
WORDS = ["a", "b", "The", "cats", "cat", "was", "wa", "running", "run's", "3.5", "x_y", "\n", "-"]
sentences = st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join)
ascii_texts = sentences | st.text(st.characters(codec="ascii"), max_size=30)


def scores(candidate, *references, **options):
    metric = Rouge(**options)
    (result,) = metric.compute([Segment(candidate, references)])
    return dict(zip((output.name for output in metric.outputs), result.values, strict=True))


def assert_equals_rouge_score(candidate, reference, stemming):
    theirs = RougeScorer(VARIANTS, use_stemmer=stemming).score(reference, candidate)
    ours = scores(candidate, reference, variants=VARIANTS, measures=[*"prf"], stemming=stemming)
    assert list(ours.values()) == pytest.approx([x for name in VARIANTS for x in theirs[name]])


@settings(max_examples=150)
@given(ascii_texts, ascii_texts, st.booleans())
def test_ascii_equals_rouge_score(candidate, reference, stemming):
    assert_equals_rouge_score(candidate, reference, stemming)


@settings(max_examples=100)
@given(*[st.lists(st.sampled_from("abc\n"), min_size=8, max_size=30).map(" ".join)] * 2)
def test_lsum_picks_the_same_subsequence_among_equals(candidate, reference):
    assert_equals_rouge_score(candidate, reference, stemming=False)


def test_several_references():
    candidate, references = "a b c d", ["a b", "d c b a x", "a b c x y z w"]
    scorer = RougeScorer(["rouge1", "rougeL"])
    best = scorer.score_multi(references, candidate)
    ours = scores(candidate, *references, variants=[1, "L"], measures=["r"], name="mine")
    assert ours == {"mine1_r": best["rouge1"].recall, "mineL_r": best["rougeL"].recall}
    mean = fmean(scorer.score(text, candidate)["rouge1"].fmeasure for text in references)
    assert scores(candidate, *references, references="mean")["rouge1"] == pytest.approx(mean)


@pytest.mark.parametrize(
    ("candidate", "reference", "rouge1"),
    [
        ("Кошка спит на диване", "кошка спит на диване", 1),
        ("schön", "sch n", 0),
        ("scho\u0308n", "scho n", 0),
        ("किताब पढ़ो", "कुतुब पढ़ो", 1 / 2),
        ("می\u200cروم", "می\u200cخورم", 0),
        ("猫在睡觉", "狗在睡觉", 3 / 4),
        ("I feel 😀", "I feel 😡", 2 / 3),
        ("it’s “fine”", 'it\'s "fine"', 1),
    ],
)
def test_every_script_is_kept(candidate, reference, rouge1):
    assert scores(candidate, reference)["rouge1"] == pytest.approx(rouge1)


def test_punctuation_alone_is_flagged():
    assert Rouge().compute([Segment("?!", ("?!",))]) == [Result((0, 0, 0), ("no_words",))]


def test_a_document_takes_little_memory():
    words = [f"w{position % 997}" for position in range(5000)]
    lines = [" ".join(words[:2500]), " ".join(words[2500:])]
    tracemalloc.start()
    found = scores(" ".join(words[::2]), "\n".join(lines), variants=["L", "Lsum"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found["rougeL"] == pytest.approx(2 / 3)
    assert peak < 10e6  # a table of pointers takes 100e6


@pytest.mark.filterwarnings("error::metricprobe.Notice")
def test_lsum_of_sentences_without_line_breaks_asks_how_to_split_them():
    sentences = ["Dr. J. Lee paid 3.5 euros.", 'He said "go home!"', "We left the U.S. today."]
    candidate, reference = sentences, sentences[::-1]
    flat = [" ".join(candidate)], [" ".join(reference)]
    for _ in ("computed", "cached"):
        with pytest.raises(mp.UserError, match="split_sentences=true"):
            mp.score(*flat, Rouge(variants=["Lsum"]))
    assert mp.score(*flat, Rouge(variants="Lsum", split_sentences=False))["rougeLsum"][0] < 0.5
    assert mp.score(sentences, sentences, Rouge(variants="Lsum"))["rougeLsum"][0] == 1
    broken = "\n".join(candidate), "\n".join(reference)
    expected = RougeScorer(["rougeLsum"]).score(*broken)["rougeLsum"].fmeasure
    assert mp.score(*flat, Rouge(variants="Lsum", split_sentences=True))["rougeLsum"][0] == expected
    assert mp.score(broken[:1], broken[1:], Rouge(variants="Lsum"))["rougeLsum"][0] == expected
    assert with_line_breaks(flat[0][0]) == broken[0]
