"""Options are read as users type them, and a wrong one is named in one line."""

import sys
from pathlib import Path

import numpy as np
import pytest

from metricprobe.core.errors import UserError
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.bleu import Bleu
from metricprobe.metrics.chrf import Chrf
from metricprobe.metrics.command import Command
from metricprobe.metrics.cosine import Cosine
from metricprobe.metrics.judge import Judge
from metricprobe.metrics.nli_mix import NliMix
from metricprobe.metrics.rouge import Rouge


@pytest.mark.parametrize(
    ("kind", "option"),
    [
        (BertScore, "idf"),
        (BertScore, "rescale"),
        (BertScore, "prefix_space"),
        (BertScore, "trust_remote_code"),
        (Cosine, "trust_remote_code"),
        (Judge, "logprobs"),
        (Bleu, "lowercase"),
        (Command, "higher_is_better"),
    ],
)
def test_no_means_off_and_yes_means_on(kind, option):
    assert getattr(kind(**{option: "no"}), option) is False
    assert getattr(kind(**{option: "yes"}), option) is True


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        (Bleu, {"tokenizer": "13b"}, "metrics.bleu.tokenizer '13b'. Choose from: 13a, intl"),
        (Bleu, {"order": 0}, "metrics.bleu.order is 0, but it should be 1 or more"),
        (Bleu, {"order": 2.5}, "whole number"),
        (Bleu, {"order": True}, "not true or false"),
        (Bleu, {"lowercase": "maybe"}, "true or false"),
        (Chrf, {"beta": float("nan")}, "metrics.chrf.beta is nan"),
        (Chrf, {"implementation": "nltk", "word_order": 2}, "no chrF"),
        (Rouge, {"variants": [1, "W"]}, "variants 'W'. Choose from: 1, .* Lsum"),
        (Rouge, {"measures": []}, "a longer list"),
        (BertScore, {"layer": "top"}, "'tuned' or 'last' or a whole number or 'all' or a list"),
        (BertScore, {"layer": [1, "top"]}, "but 'top' should be"),
        (BertScore, {"layer": [1, True]}, "not true or false"),
        (BertScore, {"device": "gpu"}, "device is 'gpu', but it should be auto, cpu, cuda"),
        (Command, {"range": [1]}, "a longer list"),
        (Command, {"range": [1, 0]}, "lowest score first"),
        (NliMix, {"other": {"name": "chrf"}}, "should be a metric"),
    ],
)
def test_a_wrong_value_is_named_with_what_would_fit(kind, options, message):
    with pytest.raises(UserError, match=message):
        kind(**options)


def test_the_spelling_of_a_value_does_not_change_the_signature():
    assert Chrf(beta=2).signature == Chrf(beta=2.0).signature == Chrf().signature
    assert Rouge(variants=["rouge1", 2, "2", "rougeL"], measures="f") == Rouge()
    assert BertScore(layer=np.int64(2)) == BertScore(layer=2)
    typed = Command(command=[Path(sys.executable), "--fast", True, 3], version=1)
    assert typed == Command(command=(sys.executable, "--fast", "True", "3"), version="1")
    assert "|version:1|" in typed.signature
