"""`language=`, from the config to the methods paragraph."""

import os
import subprocess
import sys
import warnings

import pytest
import sacrebleu

import metricprobe as mp
from metricprobe.analysis.tables.citing import as_text
from metricprobe.analysis.tables.methods import methods
from metricprobe.engine.config import configure
from metricprobe.engine.job import Job

CZECH = [
    "Městská rada včera po dlouhé debatě schválila stavbu mostu za 45 milionů korun.",
    "Podle policie se „nehoda“ stala ve chvíli, kdy řidič předjížděl 16 cyklistů.",
]
GERMAN = ["Der Stadtrat hat gestern nach langer Debatte den Bau einer neuen Brücke genehmigt."]
CHINESE = "市议会昨天批准了新桥的建设。"
SMALL_BERT = {"encoder": "distilbert-base-uncased", "layer": 1}
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def generate(references, **settings):
    return mp.run(task="generate", corpus={"reference": references}, **settings)


def notices(call):
    with warnings.catch_warnings(record=True, action="always") as caught:
        call()
    return [str(one.message) for one in caught if one.category is mp.Notice]


@pytest.mark.parametrize(
    ("language", "encoder", "tokenizer", "is_multilingual"),
    [
        ("en", "roberta-large", None, False),
        ("de", "bert-base-multilingual-cased", None, True),
        ("zh", "bert-base-chinese", "zh", True),
        ("th", "bert-base-multilingual-cased", "char", True),
    ],
)
def test_defaults_follow_the_language(language, encoder, tokenizer, is_multilingual):
    names = ["bertscore_rescaled", "bleu", "nli", "nli_mix", "cosine"]
    metrics = Job(configure({"language": language, "metrics": names})).metrics()
    bertscore, bleu, *models = metrics
    assert (bertscore.encoder, bertscore.language, bleu.tokenizer) == (encoder, language, tokenizer)
    assert models[1].other.language == language
    assert {metric.english_only is None for metric in (bertscore, *models)} == {is_multilingual}


def test_the_users_own_choice_wins():
    own = {"encoder": "xlm-roberta-base", "metrics.bleu.tokenizer": "13a"}
    metrics = configure({"language": "zh", **own})["metrics"]
    assert (metrics["bertscore"]["encoder"], metrics["bleu"]["tokenizer"]) == (*own.values(),)


def test_chinese_is_scored_as_sacrebleu_scores_it():
    candidate, reference = "市议会今天批准了新桥的建设。", "市议会昨天批准了新桥的建设。"
    ours = mp.score([candidate], [reference], ["bleu", "ter"], language="zh").iloc[0]
    bleu = sacrebleu.BLEU(trg_lang="zh", effective_order=True)
    assert ours["bleu"] == pytest.approx(bleu.sentence_score(candidate, [reference]).score)
    assert ours["ter"] == pytest.approx(100 / len(reference))


@pytest.mark.parametrize(
    ("code", "remedy"),
    [
        ("deu", "language=de"),
        ("German", "language=de"),
        ("zh-CN", "language=zh"),
        ("jp", "ISO 639"),
    ],
)
def test_a_code_that_is_not_the_languages_own_is_refused(code, remedy):
    with pytest.raises(mp.UserError, match=remedy):
        mp.score(["a"], ["a"], "chrf", language=code)


def test_what_a_language_lacks_is_listed_and_skipped():
    run = generate(CZECH, language="cs", probe="all")
    assert set(run.suite["probe"]) == {"numbers", "fluency", "harmless", "markup", "gaming"}
    assert {"negation", "pronouns", "demographics"} <= set(run.manifest["skipped_probes"])
    (line,) = [one for one in run.manifest["notices"] if "negation" in one]
    assert "Czech" in line and "bias probes are for English" in line
    with pytest.raises(mp.UserError, match=r"Czech for negation.*one of: numbers"):
        generate(CZECH, language="cs", probe="negation")


def test_the_suite_cache_tells_languages_apart():
    found = {
        code: generate(['"Praha"'], language=code, probe="harmless").suite["b"].tolist()
        for code in ("cs", "pl")
    }
    assert found == {"cs": ["„Praha“"], "pl": ["„Praha”"]}


def test_a_users_probe_runs_in_the_language_even_under_a_built_in_name():
    def negation(text):
        yield text.replace("schválila", "neschválila")

    suite = generate(CZECH, language="cs", probe=negation).suite
    assert suite["b"].tolist() == [CZECH[0].replace("schválila", "neschválila")]


def test_texts_in_another_language_get_one_line_with_the_key():
    with pytest.raises(mp.UserError, match=r"German, not English\. Set language=de"):
        generate(GERMAN)
    run = mp.run("gaming", "chrf", corpus={"reference": GERMAN}, language="cs", draws=10)
    assert sum("Set language=de" in line for line in run.manifest["notices"]) == 1
    assert "The texts are in Czech." in as_text(methods(run))
    (line,) = notices(lambda: mp.score(GERMAN, GERMAN, "chrf"))
    assert "Set language=de" in line
    assert not notices(lambda: mp.score(GERMAN, GERMAN, "chrf", language="de"))


def test_the_cache_spares_a_second_process_the_identifier_and_keeps_the_notice(tmp_path):
    def scored(cache):
        program = (
            "import sys, metricprobe as mp;"
            f"mp.score({GERMAN}, {GERMAN}, 'chrf', cache={cache});"
            "print('py3langid' in sys.modules)"
        )
        environment = os.environ | {"METRICPROBE_CACHE": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, "-c", program], env=environment, capture_output=True, text=True
        )
        assert "Set language=de" in done.stderr
        return done.stdout.strip()

    assert scored(cache=False) == "True" and not list(tmp_path.iterdir())
    assert [scored(cache=True), scored(cache=True)] == ["True", "False"]


@pytest.mark.parametrize("metric", ["bleu", "nist", "ter"])
@pytest.mark.parametrize(
    ("texts", "stated", "code"),
    [
        ([CHINESE], "en", "zh"),
        ([CHINESE], "de", "zh"),
        (["你好"], "en", "zh"),
        (["iPhone 15 Pro Max 正式发布了"], "en", "zh"),
        (["東京", "猫がソファで寝ている。"], "en", "ja"),
        ([*(f"Gate {n} is shut." for n in range(301)), CHINESE], "en", "zh"),
    ],
)
def test_a_script_that_needs_another_tokenizer_stops_the_run(metric, texts, stated, code):
    with pytest.raises(mp.UserError, match=f"language={code}"):
        mp.score(texts, texts, metric, language=stated)


def test_in_a_run_too_and_the_remedy_gives_sacrebleus_score():
    corpus = {"reference": [CHINESE], "candidate": [CHINESE.replace("昨", "今")]}
    settings = {"task": "score", "corpus": corpus, "metrics": ["chrf", "bleu"], "draws": 10}
    with pytest.raises(mp.UserError, match="language=zh"):
        mp.run(**settings)
    expected = sacrebleu.sentence_bleu(corpus["candidate"][0], [CHINESE], tokenize="zh").score
    for remedy in ({"language": "zh"}, {"metrics.bleu.tokenizer": "zh"}):
        assert mp.run(**settings, **remedy).scores["bleu"][0] == pytest.approx(expected)


def test_one_stray_reference_among_a_thousand_is_only_flagged():
    texts = [CHINESE, *(f"Gate {n} is shut." for n in range(1000))]
    assert list(mp.score(texts, texts, "bleu")["flags"][:2]) == ["unspaced_script", ""]


def test_thai_is_never_scored_as_one_word():
    thai = ["แมวนอนอยู่บนโซฟาทั้งวัน"]
    for stated in ("en", "zh"):
        with pytest.raises(mp.UserError, match="language=th"):
            mp.score(thai, thai, "bleu", language=stated)
    with pytest.raises(mp.UserError, match="spaces"):
        mp.score(thai, thai, "ter", language="th")


@pytest.mark.parametrize(
    ("candidate", "reference", "metrics"),
    [
        (CHINESE, "The council approved the bridge.", ["bleu", "ter"]),
        ("A sign.", "The sign at the station said 東京大学前 in red.", ["bleu", "ter"]),
        (CHINESE, CHINESE, ["chrf", "rouge", {"bleu": {"tokenizer": "char"}}]),
        (GERMAN[0], GERMAN[0], ["chrf", "bleu", "ter", "rouge"]),
    ],
)
def test_a_score_that_the_language_would_not_change_is_given(candidate, reference, metrics):
    assert mp.score([candidate], [reference], metrics).notna().all(axis=None)


@pytest.mark.parametrize(
    ("metric", "texts", "has_references"),
    [
        ("bertscore", GERMAN, True),
        ("bertscore", ["The cat sleeps on the sofa all day."] * 9 + ["Кошка спит"], True),
        ({"rouge": {"stemming": True}}, [*(f"Gate {n} is shut." for n in range(4)), *GERMAN], True),
        ({"perplexity": {"model": "distilgpt2"}}, GERMAN, False),
        ({"perplexity": {"model": "distilgpt2"}}, ["你好"], False),
    ],
)
def test_an_english_part_stops_at_another_language(metric, texts, has_references):
    with pytest.raises(mp.UserError, match="language="):
        mp.score(texts, texts if has_references else None, metric, **SMALL_BERT)


def test_in_a_stated_language_an_english_part_runs_only_if_the_user_named_it():
    corpus = {"reference": GERMAN, "candidate": GERMAN}
    metrics = ["bertscore", "meteor", "perplexity", {"rouge": {"stemming": True}}]
    run = mp.run(task="score", corpus=corpus, metrics=metrics, language="de", **SMALL_BERT)
    assert set(run.manifest["failures"]) == {"meteor", "perplexity", "rouge"}
    assert run.scores["bertscore_f"][0] == pytest.approx(1)
    assert any("distilbert" in line for line in run.manifest["notices"])


def test_only_a_task_that_needs_no_candidates_falls_back_on_ntrex():
    with pytest.raises(mp.UserError, match="needs corpus=FILE"):
        mp.run(task="score", metrics="chrf", language="cs")
    with pytest.raises(mp.UserError, match="language=sw, give your own texts"):
        mp.run(task="generate", probe="numbers", language="sw")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["cs", "ru"])
def test_the_audit_runs_on_ntrex_without_a_parser(language):
    probes = ["numbers", "omission", "harmless", "gaming", "tense"]
    run = mp.run(probes, "chrf", experiment="audit", language=language, limit=20, draws=20)
    assert run.suite.groupby("probe")["source_id"].nunique().to_dict() == dict.fromkeys(
        probes[:-1], 20
    )
    paragraph = as_text(methods(run))
    assert "NTREX" in paragraph and "built-in" not in paragraph


@pytest.mark.slow
def test_a_parsed_language_has_both_tiers_and_no_english_rules():
    text = "Die Stadt hat gestern 45 neue Wohnungen genehmigt, sagte die Bürgermeisterin."
    run = generate([text], language="de", probe=["numbers", "negation", "gaming", "tense"])
    assert {"doubling", "quantity"} <= set(run.suite["phenomenon"])
    assert run.manifest["skipped_probes"] == ["tense"]
    assert run.manifest["tools"]["parser"].startswith("de_core_news_md")


@pytest.mark.slow
def test_german_is_scored_as_bert_score_scores_it():
    import bert_score

    candidates = ["Gestern hat der Rat einer neuen Brücke zugestimmt."]
    ours = mp.score(candidates, GERMAN, "bertscore_rescaled", language="de")
    *_, theirs = bert_score.score(candidates, GERMAN, lang="de", rescale_with_baseline=True)
    assert ours["bertscore_rescaled_f"].item() == pytest.approx(theirs.item(), abs=1e-4)


@pytest.mark.parametrize(
    "text",
    [
        " ".join(f"word{n % 50} goes" for n in range(260)),
        "data " * 300,
        "alpha beta gamma delta " * 80,
        " ".join(f"item{n}" for n in range(400)),
    ],
    ids=["numbered", "one word", "four words", "codes"],
)
def test_repeated_words_and_codes_are_no_evidence_of_another_language(text):
    scores = mp.score([text], [text], {"rouge": {"stemming": True}})
    assert scores["rouge1"].item() == 1
