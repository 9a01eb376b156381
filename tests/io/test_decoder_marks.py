import pandas as pd
import pytest
import sacrebleu

import metricprobe as mp
from metricprobe.core.errors import UserError

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")

TEXT = "The cat sat on the mat."
PADDED = f"{TEXT}</s><pad><pad>"
MARKED = [
    "{}</s><pad><pad><pad><pad>",
    "<pad> {}</s>",
    "</s><s>{}</s><pad>",
    "<s>{}</s>",
    "<s> {}",
    "</s>eng_Latn {}</s>",
    "[CLS] {} [SEP] [PAD]",
    "{}<|im_end|>\n<|endoftext|>",
    "{} <|eot_id|>",
    "{}<end_of_turn>",
    "{}</s> USER: more",
    "{} <|im_end|> <|im_start|>user more",
    "{}<｜end▁of▁sentence｜>",
    "{}<|endoftext|>Human: and more",
    "{}<|im_end|>\n<|im_start|>user\nWhy?<|im_end|>\n<|im_start|>assistant\nBecause.",
    "<|im_start|>user\nTranslate.<|im_end|>\n<|im_start|>assistant\n{}<|im_end|>",
    "<s>[INST] Translate. [/INST] {}</s>",
    "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>{}",
    "<think>\nA cat, then.\n</think>\n\n{}",
    "<think></think>{}<|im_end|>",
    "A cat, then.\n</think>\n{}",
    "A cat, then. </think> {}",
    "<think>Hm.</think><answer>{}</answer>",
    "{}\n<think>Should I add",
]


def chrf(texts, reference=TEXT, **settings):
    return mp.score(texts, [reference] * len(texts), "chrf", **settings)["chrf"].tolist()


def as_they_are(texts):
    return pytest.approx([sacrebleu.sentence_chrf(text, [TEXT]).score for text in texts])


@pytest.mark.parametrize("form", MARKED)
def test_marks_stop_the_run_until_they_are_stripped(form):
    with pytest.raises(UserError, match=r"candidates\[1\].*decoder_marks=strip"):
        chrf([TEXT, form.format(TEXT)])
    assert chrf([form.format(TEXT)], decoder_marks="strip") == [100]


def test_subwords_are_joined_and_unfinished_reasoning_is_an_empty_output():
    texts = ["▁The ▁c at ▁sat ▁on ▁the ▁mat .", "The c@@ at sat on the mat.", f"<think>{TEXT}"]
    assert chrf(texts, PADDED, decoder_marks="strip") == [100, 100, 0]


def test_tags_and_mentions_stay_text():
    texts = [
        "A lone <s> inside a sentence.",
        "<s>old</s>",
        "<s>Ten euros</s> five euros.",
        "It costs five, not <s>ten</s>",
        'Not <s class="old">ten</s>',
        "The </s> token ends a text.",
        "<b>Bold</b> and <unk> words [1]",
        "The token <|endoftext|> parts documents.",
        "Write `</think>` or </think> at the end.",
        "Put it between <think> and </think> tags.",
        "@@ -1,3 +1,4 @@ def main():",
    ]
    assert chrf(texts) == as_they_are(texts)
    assert chrf([PADDED], decoder_marks="keep") == as_they_are([PADDED])


def test_every_kind_of_corpus(write):
    xml = '<dataset><doc id="d"><ref><seg id="1">{}</seg></ref><hyp><seg id="1">{}</seg></hyp>'
    mqm = f"system\tseg_id\ttarget\tseverity\nref\t1\t{TEXT}\tNo-error\nx\t1\t{PADDED}\tMinor\n"
    write("set/sources/de-en.txt", "Die Katze.\n")
    corpora = [
        pd.DataFrame({"references": [[PADDED]], "candidate": [TEXT]}),
        str(write("c.csv", f"reference,candidate\n{TEXT},{PADDED}\n")),
        str(write("mqm.tsv", mqm)),
        str(write("c.xml", xml.format(TEXT, PADDED.replace("<", "&lt;")) + "</doc></dataset>")),
        {
            "reference": str(write("set/references/de-en.refA.txt", TEXT)),
            "candidate": str(path := write("set/system-outputs/de-en/x.txt", PADDED)),
        },
        str(path.parents[2]),
    ]
    for corpus in corpora:
        settings = {"metrics": "chrf", "task": "score", "corpus": corpus, "draws": 20}
        with pytest.raises(UserError, match="decoder_marks"):
            mp.run(**settings)
        assert mp.run(**settings, decoder_marks="strip").scores["chrf"].tolist() == [100]


def test_suites_in_files_and_in_memory(write):
    table = pd.DataFrame({"reference": [TEXT], "good": [PADDED], "bad": ["<pad> A dog."]})
    for corpus in (table, str(write("s.csv", table.to_csv(index=False)))):
        settings = {"task": "generate", "corpus": corpus}
        with pytest.raises(UserError, match="decoder_marks"):
            mp.run("file", **settings)
        suite = mp.run("file", **settings, decoder_marks="strip").suite
        assert (suite["a"][0], suite["b"][0]) == (TEXT, "A dog.")


def test_padding_does_not_divide_a_sentence():
    table = {"system": ["x", "y"], "reference": [PADDED, f"{TEXT}</s>"], "hyp": [TEXT, "A cat."]}
    run = mp.run(metrics="chrf", task="score", corpus=table, decoder_marks="strip", draws=20)
    assert run.details["segments"]["source_id"].nunique() == 1
