from functools import partial

import datasets
import evaluate
import pytest
import sacrebleu

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
TEXT = datasets.Value("string")
CANDIDATES = ["the cat sat on the mat", "we left", "it rains a lot today", "a b c d e"]
REFERENCES = ["the cat sat on a mat", "we left early", "it rains a lot", "a b c d e"]
SCRIPT = """
import datasets
import evaluate

class Gap(evaluate.Metric):
    def _info(self):
        text = datasets.Value("string")
        features = datasets.Features(predictions=text, references=text)
        return evaluate.MetricInfo(description="", citation="", features=features)

    def _compute(self, predictions, references, scale=1):
        return scale * sum(len(p) - len(r) for p, r in zip(predictions, references))
"""


def info(**features):
    return evaluate.MetricInfo(description="", citation="", features=datasets.Features(features))


class Corpus(evaluate.Metric):
    def _info(self):
        return info(predictions=TEXT, references=datasets.Sequence(TEXT))

    def _compute(self, predictions, references):
        bleu = sacrebleu.corpus_bleu(predictions, list(zip(*references, strict=True)))
        return {"bleu": bleu.score, "precisions": bleu.precisions}


class Items(evaluate.Metric):
    def _info(self):
        return info(sources=TEXT, predictions=TEXT)

    def _compute(self, sources, predictions):
        ratios = [len(p) / len(s) for p, s in zip(predictions, sources, strict=True)]
        return {"mean": sum(ratios) / len(ratios), "ratio": ratios, "hashcode": "v1"}


def test_a_corpus_value_is_asked_item_by_item_and_four_precisions_are_not_four_items():
    frame = mp.score(CANDIDATES, REFERENCES, Corpus())
    pairs = zip(CANDIDATES, REFERENCES, strict=True)
    assert list(frame) == ["corpus_bleu", "flags"]
    assert list(frame["corpus_bleu"]) == [sacrebleu.corpus_bleu([c], [[r]]).score for c, r in pairs]


def test_lists_of_a_module_that_takes_sources():
    frame = mp.score(["ab", "abc"], None, Items, sources=["abcd", "a"])
    assert frame.to_dict("list") == {"items_ratio": [0.5, 3], "flags": ["", ""]}


def test_a_loaded_script_with_options(tmp_path):
    (tmp_path / "gap.py").write_text(SCRIPT)
    signatures = []
    for scale in (1, 2, 1):
        module = evaluate.load(str(tmp_path / "gap.py"))
        module.version = 1
        frame = mp.score(["abc", "a"], ["a", "ab"], partial(module.compute, scale=scale))
        assert list(frame["gap"]) == [2 * scale, -scale]
        signatures += frame.attrs["signatures"]
    assert signatures[0] == signatures[2] != signatures[1]
    assert mp.score(["abc"], ["a"], tmp_path / "gap.py")["gap"][0] == 2
    assert mp.score(["abc"], [["bb", "c"]], module)["gap"][0] == 2


def test_a_module_whose_features_are_lists_gets_all_references():
    references = ["the cat sat on a mat", "a cat sat on the mat"]
    expected = sacrebleu.corpus_bleu(CANDIDATES[:1], [[text] for text in references]).score
    assert mp.score(CANDIDATES[:1], [references], Corpus())["corpus_bleu"][0] == expected


def test_a_module_that_counts_errors_needs_its_direction():
    class Mismatch(evaluate.Metric):
        def _info(self):
            return info(predictions=TEXT, references=TEXT)

        def _compute(self, predictions, references):
            return float(predictions != references)

    module = Mismatch()
    with pytest.raises(mp.UserError, match="higher_is_better"):
        mp.score(["a"], [["a", "b"]], module)
    module.higher_is_better = False
    assert mp.score(["a"], [["a", "b"]], module)["mismatch"][0] == 0
