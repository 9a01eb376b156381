"""A released signature names the released score: either both stay, or the version rises."""

import re
from pathlib import Path

import pytest
import yaml

import metricprobe as mp

RELEASED = yaml.safe_load(Path(__file__).with_name("signatures.yaml").read_text("utf-8"))
NLI = "cross-encoder/nli-deberta-v3-small"
SMALL = {
    "bartscore": {"model": "t5-small"},
    "bleurt": {"model": "cross-encoder/ms-marco-MiniLM-L6-v2"},
    "command": {"command": ["awk", "{print 1}"], "version": 1},
    "judge": {"model": "HuggingFaceTB/SmolLM2-135M-Instruct"},
    "nli": {"model": NLI},
    "nli_mix": {"nli.model": NLI},
    "perplexity": {"model": "distilgpt2"},
}
SLOW = {*SMALL, "meteor"} - {"command"}


def scored(name):
    candidates = ["The cat sat on the mat.", "We left early."]
    references = ["A cat sat on the rug.", "We went home early."]
    metric = {name: SMALL.get(name, {})}
    return mp.score(candidates, references, metric, encoder="distilbert-base-uncased", cache=False)


def without_revisions(signature):
    """Less what an installation decides: the revisions of models, libraries and WordNet."""
    signature = re.sub(r"(sacrebleu|nltk|wordnet)[-:][^|+]+", r"\1", signature)
    return re.sub(r"@[0-9a-f]{10}", "", signature)


def versions(signature):
    return [int(number) for number in re.findall(r"\bv(?:ersion)?:(\d+)", signature)]


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.slow if name in SLOW else ()) for name in RELEASED],
)
def test_a_signature_and_its_scores_change_only_with_the_version(name):
    frame, released = scored(name), RELEASED[name]
    signature = without_revisions(frame.attrs["signatures"][0])
    assert list(frame) == [*released["scores"], "flags"]
    assert versions(signature) >= versions(released["signature"])
    if versions(signature) == versions(released["signature"]):
        assert signature == released["signature"]
        assert frame.iloc[0, :-1].to_dict() == pytest.approx(released["scores"], rel=1e-4, abs=1e-5)
