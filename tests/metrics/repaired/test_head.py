import itertools

import numpy as np
import pytest
import torch
from safetensors.torch import save

from metricprobe.core.types import Segment
from metricprobe.engine.repair import fit_head as fitting
from metricprobe.engine.repair.lessons import Lessons
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.repaired.head import BertScoreWithHead

BASE = BertScore(encoder="distilbert-base-uncased", layer=1)
SEGMENTS = [
    Segment("We sold 40 sheep.", ("We sold forty sheep.",)),
    Segment("We sold sixty sheep.", ("We sold forty sheep.",)),
    Segment("He is late again today.", ("The cook is late.", "Late!")),
    Segment("She is late again today.", ("The cook is late.", "Late!")),
]
LESSONS = Lessons(SEGMENTS, [np.array([[0, 1]])], [np.array([[2, 3]])])


def scores(metric, segments):
    return [result.values[-1] for result in metric.compute(segments)]


@pytest.fixture(scope="module")
def texts():
    return fitting.EncodedTexts(BASE, SEGMENTS)


@pytest.fixture(scope="module")
def fitted(texts):
    parameters = fitting.fit_head(texts, LESSONS, steps=30, seed=0, key=None)
    return BertScoreWithHead.on(BASE, parameters)


def test_an_unfitted_head_is_bertscore_also_on_long_and_blank_texts(texts):
    metric = BertScoreWithHead.on(BASE, save(fitting.first_head(texts.width, 0)._asdict()))
    long = "It rained. " * 200
    segments = [*SEGMENTS, Segment(long + "We left.", (long + "Cows sang.",)), Segment("", ("A",))]
    assert scores(metric, segments) == pytest.approx(scores(BASE, segments), abs=1e-6)


def test_the_metric_gives_the_scores_that_were_fitted_in_any_batch(texts, fitted):
    together = scores(fitted, SEGMENTS)
    assert together != pytest.approx(scores(BASE, SEGMENTS), abs=1e-3)
    assert together == pytest.approx([scores(fitted, [s])[0] for s in SEGMENTS], abs=1e-5)
    in_the_fit = texts.scores(fitted.head, SEGMENTS)
    assert together == pytest.approx(in_the_fit.tolist(), abs=1e-5)


def test_the_end_of_a_long_text_counts(fitted):
    long = "It rained. " * 200
    endings = [Segment(long + end, (long + "We left.",)) for end in ("We left.", "Cows sang.")]
    right, wrong = scores(fitted, endings)
    assert right == pytest.approx(1, abs=1e-4)
    assert wrong < right - 1e-4


def test_an_interrupted_fit_resumes_and_gives_the_same_head(texts, fitted, monkeypatch):
    step, calls = torch.optim.AdamW.step, itertools.count(1)

    def interrupted_once(optimiser):
        if next(calls) == 27:
            raise KeyboardInterrupt
        step(optimiser)

    monkeypatch.setattr(torch.optim.AdamW, "step", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        fitting.fit_head(texts, LESSONS, steps=30, seed=0, key="resumed")
    assert fitting.fit_head(texts, LESSONS, steps=30, seed=0, key="resumed") == fitted.parameters
    assert next(calls) < 40


def test_the_signature_follows_the_fit(texts, fitted):
    other = fitting.fit_head(texts, LESSONS, steps=1, seed=1, key=None)
    assert BertScoreWithHead.on(BASE, other).signature != fitted.signature
