"""BLEU, chrF, TER, NIST and the sentinels against their libraries and against sums by hand."""

import csv
import math
import subprocess
import sys
from itertools import zip_longest

import numpy as np
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from nltk.translate import bleu_score, chrf_score, nist_score

import metricprobe as mp
from metricprobe.core.errors import Notice, UserError
from metricprobe.core.types import Segment
from metricprobe.metrics.bleu import Bleu
from metricprobe.metrics.chrf import Chrf
from metricprobe.metrics.nist import Nist
from metricprobe.metrics.rouge import Rouge
from metricprobe.metrics.sentinels import BagOfWords, Constant, Length
from metricprobe.metrics.ter import MAX_WORDS, Ter


def texts(shortest=1):
    words = st.sampled_from(
        ["the", "The", "cat", "sat,", "on", "mat.", "schön", "(3.5)", "1-2", "😀"]
    )
    return st.lists(words, min_size=shortest, max_size=10).map(" ".join)


def corpora(shortest=1):
    references = st.lists(texts(), min_size=1, max_size=3).map(tuple)
    return st.lists(st.builds(Segment, texts(shortest), references), min_size=1, max_size=4)


def score(metric, candidate, *references):
    return metric.compute([Segment(candidate, references)])[0].values[0]


def corpus_score(metric, segments):
    return metric.from_statistics(metric.sufficient_statistics(segments).sum(axis=0))


def split(segments):
    references = [[text.split() for text in s.references] for s in segments]
    return references, [s.candidate.split() for s in segments]


@pytest.mark.parametrize(
    ("ours", "kind", "options"),
    [
        (Bleu(), sacrebleu.BLEU, {}),
        (
            Bleu(smoothing="add-k", tokenizer="intl", lowercase=True, order=2),
            sacrebleu.BLEU,
            {"smooth_method": "add-k", "tokenize": "intl", "lowercase": True, "max_ngram_order": 2},
        ),
        (Chrf(), sacrebleu.CHRF, {}),
        (Chrf(whitespace=True), sacrebleu.CHRF, {"whitespace": True}),
        (
            Chrf(word_order=2, beta=1, lowercase=True),
            sacrebleu.CHRF,
            {"word_order": 2, "beta": 1, "lowercase": True},
        ),
        (Ter(), sacrebleu.TER, {}),
        (
            Ter(lowercase=False, normalized=True),
            sacrebleu.TER,
            {"case_sensitive": True, "normalized": True},
        ),
    ],
)
@given(segments=corpora(shortest=0))
def test_segments_and_uneven_corpora_equal_sacrebleu(ours, kind, options, segments):
    streams = list(zip_longest(*(s.references for s in segments)))
    expected = kind(**options).corpus_score([s.candidate for s in segments], streams).score
    assert corpus_score(ours, segments) == min(expected, ours.outputs[0].high)
    theirs = kind(**options, **({"effective_order": True} if kind is sacrebleu.BLEU else {}))
    for segment, result in zip(segments, ours.compute(segments), strict=True):
        expected = theirs.sentence_score(segment.candidate, segment.references).score
        assert result.values[0] == min(expected, ours.outputs[0].high)


@pytest.mark.parametrize("smoothing", ["none", "floor", "add-k", "exp"])
@given(segments=corpora(shortest=0))
def test_bleu_of_many_draws_at_once_is_sacrebleus(smoothing, segments):
    metric = Bleu(smoothing=smoothing)
    totals = metric.sufficient_statistics(segments).cumsum(axis=0)
    expected = [metric.from_statistics(row) for row in totals]
    np.testing.assert_allclose(metric.from_many_statistics(totals), expected, rtol=1e-12)


@given(st.text("a1.,- \n\t\u00a0é²'&;", max_size=30) | st.just("a &amp; b <skipped> c"))
def test_words_are_those_of_13a(text):
    assert Bleu().words(text) == sacrebleu.BLEU().tokenizer(text.rstrip()).split()


@pytest.mark.slow
def test_wmt23_counts_are_sacrebleus(data_dir):
    candidates, references = (
        (data_dir / "wmt23/system-outputs/en-de" / name).read_text("utf-8").splitlines()
        for name in ("AIRC.txt", "refA.txt")
    )
    segments = [Segment(c, (r,)) for c, r in zip(candidates, references, strict=True)]
    peers = {Bleu(): sacrebleu.BLEU(), Chrf(word_order=2): sacrebleu.CHRF(word_order=2)}
    for ours, theirs in peers.items():
        expected = theirs._extract_corpus_statistics(candidates, [references])
        assert ours.sufficient_statistics(segments).tolist() == expected


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("method", "smoothing"), list(enumerate(["none", None, "add-k", "exp"])))
@given(segments=corpora(shortest=0))
def test_bleu_equals_nltk(method, smoothing, segments):
    ours = Bleu(implementation="nltk", smoothing=smoothing)
    smooth = getattr(bleu_score.SmoothingFunction(), f"method{method}")
    expected = bleu_score.corpus_bleu(*split(segments), smoothing_function=smooth)
    assert corpus_score(ours, segments) == pytest.approx(expected, abs=1e-9)
    expected = bleu_score.corpus_bleu(*split(segments[:1]), smoothing_function=smooth)
    assert ours.compute(segments)[0].values[0] == pytest.approx(expected, abs=1e-9)


def test_corpus_chrf_equals_nltk():
    candidates, references = ["the cat sat", "dogs bark"], ["a cat sat down", "the dog barks"]
    segments = [Segment(c, (r,)) for c, r in zip(candidates, references, strict=True)]
    expected = chrf_score.corpus_chrf(references, candidates)
    assert corpus_score(Chrf(implementation="nltk"), segments) == pytest.approx(expected)


def test_bleu_by_hand():
    reference, swapped = "I am eating an apple", "I am an eating apple"
    counts = Bleu().sufficient_statistics([Segment(swapped, (reference,))])
    assert counts.tolist() == [[5, 5, 5, 1, 0, 0, 5, 4, 3, 2]]
    assert score(Bleu(), swapped, reference) == pytest.approx(26.86, abs=0.005)
    assert score(Bleu(smoothing="none"), swapped, reference) == 0
    assert score(Bleu(smoothing="none", implementation="nltk"), swapped, reference) == 0
    assert score(Bleu(), "I am", reference) == pytest.approx(100 * math.exp(1 - 5 / 2))
    assert score(Bleu(), reference, reference) == 100


def test_a_blank_reference_does_not_lift_the_corpus_brevity_penalty():
    padded = [Segment("a b c d", ("a b c d e f g h i j", "", "\u200b"))]
    assert corpus_score(Bleu(), padded) == pytest.approx(22.3, abs=0.05)


@pytest.mark.parametrize(
    ("blind", "option", "fitting"),
    [
        (Bleu(tokenizer="13a"), "bleu.tokenizer=zh", Bleu(tokenizer="zh")),
        (Chrf(word_order=2), "word_order=0", Chrf()),
        (Ter(), "asian_support=true", Ter(normalized=True, asian_support=True)),
        (
            Nist(weights="segment", tokenizer="13a"),
            "nist.tokenizer=zh",
            Nist(weights="segment", tokenizer="zh"),
        ),
    ],
)
def test_unspaced_scripts_are_flagged_until_the_named_option_is_set(blind, option, fitting):
    segments = [Segment("猫在沙发上睡觉", ("猫在沙发上休息",))]
    for _ in ("computed", "cached"):
        with pytest.warns(Notice, match=option):
            mp.score([segments[0].candidate], [segments[0].references], blind, language="zh")
    (before,) = blind.compute(segments)
    (after,) = fitting.compute(segments)
    assert (before.flags, after.flags) == (("unspaced_script",), ())
    assert (after.values > before.values) == fitting.outputs[0].higher_is_better


@pytest.mark.parametrize(
    "text", ["これ は 猫 の 写真 です", "We saw 東京 today.", "ฉัน ชอบ แมว", "はい"]
)
def test_text_with_spaces_between_its_words_is_not_flagged(text):
    metrics = [Bleu(tokenizer="none"), Ter(), Chrf(word_order=2), Nist()]
    segment = Segment(text, (text,))
    assert not any(m.fit([(text,)]).compute([segment])[0].flags for m in metrics)


@pytest.mark.filterwarnings("error::metricprobe.Notice")
@pytest.mark.parametrize(
    ("upset", "calm"),
    [
        (Bleu(), Bleu(tokenizer="none")),
        (Nist(), Nist(tokenizer="none")),
        (Chrf(word_order=2), Chrf()),
    ],
)
def test_tokenized_text_gets_a_notice_also_from_the_cache(upset, calm):
    plain, spaced = ([f"Gate {n} is shut{end}" for n in range(100)] for end in (".", " ."))
    for _ in ("computed", "cached"):
        with pytest.warns(Notice, match="Many candidates end in .* tokenized"):
            mp.score(spaced, plain, upset)
    with pytest.warns(Notice, match="Many references end in"):
        mp.score(plain, spaced, upset)
    mp.score(spaced, plain, calm)
    mp.score([*plain[3:], *spaced[:3]], plain, upset)


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_ter_does_not_count_one_sides_tokenization_as_errors():
    plain, spaced = ([f"Gate {n} is shut{end}" for n in range(10)] for end in (".", " ."))
    with pytest.raises(UserError, match="normalized=true"):
        mp.score(spaced, plain, "ter")
    assert not mp.score(spaced, plain, Ter(normalized=True))["ter"].any()
    assert not mp.score(spaced, spaced, "ter")["ter"].any()


def test_a_blank_output_gets_the_librarys_own_score():
    references = ["a b", "a b c d"]
    with pytest.warns(Notice, match="empty"):
        found = mp.score([" ", "a"], [references, ""], ["ter", "bleu", "chrf", "nist", "rouge"])
    assert found["ter"][0] == sacrebleu.sentence_ter("", references).score == pytest.approx(200 / 3)
    assert not found.drop(columns=["ter", "flags"]).iloc[0].any()
    assert found.drop(columns="flags").iloc[1].isna().all()
    assert list(found["flags"]) == ["empty", "missing,no_reference"]
    with pytest.warns(Notice, match="no_reference"):
        assert mp.score(["a"], [""], "bleu")["bleu"].isna().all()
    assert score(Ter(), "", "a b c") == 100


def test_ter_refuses_long_texts():
    assert score(Ter(), "a " * MAX_WORDS, "b") == 100 * MAX_WORDS
    too_long = [Segment("a", ("b " * (MAX_WORDS + 1),))]
    for method in (Ter().compute, Ter().sufficient_statistics):
        with pytest.raises(UserError, match="at most 1,000 words"):
            method(too_long)


@given(corpora(shortest=5))
def test_nist_with_one_reference_equals_nltk(segments):
    segments = [Segment(s.candidate, s.references[:1]) for s in segments]
    fitted = Nist(tokenizer="none").fit([s.references for s in segments])
    assert corpus_score(fitted, segments) == pytest.approx(nist_score.corpus_nist(*split(segments)))
    own = Nist(tokenizer="none", weights="segment").compute(segments)
    expected = list(map(nist_score.sentence_nist, *split(segments)))
    assert [result.values[0] for result in own] == pytest.approx(expected)


def test_nist_clips_against_all_references_and_takes_their_mean_length():
    metric = Nist(weights="segment")
    references = "red boats sail late", "blue ships leave early"
    assert score(metric, "red boats leave early", *references) == pytest.approx(3)
    # Two of twelve words are "a", and either one is followed by "b". The mean length is six.
    references = "a b c d", "a b e f g h i j"
    information = (2 * math.log2(6) + 2 * math.log2(12)) / 4 + 1 / 3 + 1 / 2
    assert score(metric, "a b c d", *references) == pytest.approx(information / 2)


def test_nist_by_hand_on_short_and_unseen_text():
    corpus = [("Thank you",), ("Thank them",)]
    fitted = Nist().fit(corpus)
    assert score(fitted, "Thank you", "Thank you") == pytest.approx((1 + 2) / 2 + 1)
    assert score(fitted, "Hello", "Hello") == pytest.approx(math.log2(4))
    assert fitted.signature == Nist().fit(corpus[::-1]).signature
    assert fitted.signature != Nist().fit(corpus[:1]).signature
    with pytest.raises(UserError, match="weights=segment"):
        score(Nist(), "Thank you", "Thank you")


def test_trivial_baselines_see_only_what_they_claim():
    reference = "Dogs chase cats."
    assert score(Constant(), "Anything") == score(Constant(), reference, reference)
    assert score(Length(), "Rain fell today.", reference) == 1
    assert score(Length(), "Dogs.", "a b c d e f g h", reference) == 2 / 4
    assert score(BagOfWords(), "Cats chase dogs.", reference) == 1
    assert score(BagOfWords(), "Dogs dogs.", reference) == 2 * 2 / (3 + 4)


def test_signatures_import_no_library_and_default_scores_no_slow_one():
    program = """
import sys
from metricprobe.core.types import Segment
from metricprobe.metrics import bleu, chrf, meteor, nist, rouge, ter
usual = [bleu.Bleu(), chrf.Chrf(), rouge.Rouge(), ter.Ter()]
[m.signature for m in [*usual, meteor.Meteor(), nist.Nist(), rouge.Rouge(stemming=True)]]
early = "sacrebleu" in sys.modules
[m.compute([Segment("a", ("b",))]) for m in usual]
print(early, {"nltk", "torch"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False set()\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("column", "metric"),
    [
        ("BLEU", Bleu(implementation="nltk")),
        ("chrF", Chrf(implementation="nltk")),
        ("ROUGE", Rouge(variants=[1], stemming=True)),
    ],
)
def test_every_row_of_sun_et_al(data_dir, column, metric):
    rows = []
    for path in (data_dir / "metric_fairness").glob("*.tsv"):
        with path.open(encoding="utf-8", newline="") as file:
            rows += csv.DictReader(file, delimiter="\t")
    assert len(rows) > 792
    ours = [score(metric, row["candidate"], row["reference"]) for row in rows]
    assert ours == pytest.approx([float(row[column]) for row in rows], abs=1e-6)
