"""The judge against stand-ins for what servers do."""

import _thread
import math
import signal
import time
import traceback
import warnings
from pathlib import Path

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.types import Segment
from metricprobe.metrics.judge import Judge

SEGMENT = Segment("The {shop} shut.", ("The store closed.",))
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def rate(server, **options):
    (result,) = Judge(**server.options, **options).compute([SEGMENT])
    return result


def score(server, count, **options):
    """The prompt is the text itself: a rating, and a number that tells the texts apart."""
    texts = [f"{n % 5 + 1} (text {n})" for n in range(count)]
    return mp.score(texts, None, {"judge": server.options | {"prompt": "{candidate}"} | options})


def echo(body):
    return body["messages"][-1]["content"][0]


def token(text, **chances):
    rivals = [{"token": rival, "logprob": math.log(chance)} for rival, chance in chances.items()]
    return {"token": text, "top_logprobs": rivals}


def error(message, status=400, **fields):
    return status, {"error": {"message": message, **fields}}


def test_the_served_rating_is_the_mean_over_the_digits_probabilities(server):
    chances = {"4": 0.5, " 4": 0.1, "2": 0.2, "The": 0.15, "45": 0.05}
    server.replies = [server.completion("4", tokens=[token("4", **chances)])]
    assert rate(server)[:2] == (pytest.approx([3.5]), ())
    (body,) = server.requests
    assert server.addressed == ("/v1/chat/completions", f"Bearer {server.key}")
    assert (body["model"], body["temperature"], body["logprobs"]) == ("served", 0, True)
    assert SEGMENT.candidate in server.prompts[0]
    metric = Judge(**server.options)
    assert server.key not in metric.signature + repr(metric)
    assert not metric.cacheable
    assert Judge(**server.options, revision="2025-01").cacheable


@pytest.mark.parametrize(
    ("before", "after"), [("It has 4 words. Score: ", "/5"), ('{"score": ', ', "errors": 4}')]
)
def test_the_probabilities_are_those_of_the_rating_and_not_of_the_reasoning(server, before, after):
    def decoys(text):
        return [token(piece, **{"1": 0.5, "4": 0.5}) for piece in text]

    tokens = [*decoys("hidden 4" + before), token("4", **{"4": 0.5, "5": 0.5}), *decoys(after)]
    server.replies = [server.completion(f"{before}4{after}", tokens=tokens)]
    assert rate(server)[:2] == ((4.5,), ())


def test_without_probabilities_the_stated_rating_counts(server):
    server.answer = lambda _: "4"
    assert rate(server)[:2] == ((4,), ("no_probabilities",))
    for options in ({"logprobs": False}, {"request": {"logprobs": None}}, {"scale": (1, 10)}):
        assert rate(server, **options)[:2] == ((4,), ())
        assert not {"logprobs", "top_logprobs"} & set(server.requests[-1])
    assert "from 1 to 10" in server.prompts[-1]


def test_our_prompt_shows_the_source_where_there_is_no_reference(server):
    server.answer = lambda _: "4"
    for references, against in [(["It rains."], None), (None, None), (["It rains."], "source")]:
        judge = Judge(**server.options, against=against)
        mp.score(["It pours."], references, judge, sources=["Es regnet."])
    shown = [("It rains." in prompt, "Es regnet." in prompt) for prompt in server.prompts]
    assert shown == [(True, False), (False, True), (False, True)]


def test_the_request_follows_the_options(server, cli, undrawn):
    server.answer = lambda _: "7"
    options = [*(f"{key}={value}" for key, value in server.options.items()), "scale=[1,10]"]
    options += ["system=Be strict, please.", "answer_tokens=50", r"pattern=(\d+)"]
    options += ["request={temperature:null}", "request.response_format.type=json_object"]
    Path("rows.csv").write_text("reference,candidate\nIt rains.,It pours.\n")
    settings = [f"metrics.judge.{option}" for option in options]
    assert cli("task=score", "corpus=rows.csv", "metrics=judge", "draws=2", *settings)[0] == 0
    (body,) = server.requests
    assert body.pop("messages")[0] == {"role": "system", "content": "Be strict, please."}
    assert body == {"model": "served", "max_tokens": 50, "response_format": {"type": "json_object"}}


@pytest.mark.parametrize("status", [400, 403])
def test_the_defaults_work_with_a_reasoning_model(server, status):
    def answer(body):
        if "max_tokens" in body:
            return error("Unsupported parameter. Use another.", param="max_tokens")
        if "temperature" in body:
            return error("Unsupported value: 'temperature' does not support 0.")
        if "logprobs" in body:
            return error("You are not allowed to request logprobs from this model", status)
        return server.completion(echo(body), reasoning_content="It might be a 3.")

    server.answer = answer
    with pytest.warns(mp.Notice, match="refused temperature"):
        frame = score(server, 5, concurrency=1, answer_tokens=900)
    assert list(frame["judge"]) == [1, 2, 3, 4, 5]
    assert set(frame["flags"]) == {"default_temperature,no_probabilities"}
    assert server.requests[-1]["max_completion_tokens"] == 900
    assert len(server.requests) == 5 + 4  # what the server refuses is learnt once
    assert frame.attrs["answers"][0]["reasoning"] == "It might be a 3."
    assert list(score(server, 2)["judge"]) == [1, 2]
    with pytest.raises(UserError, match=r"Change temperature in metrics\.judge\.request"):
        score(server, 1, request={"temperature": 0.5})


def test_a_server_that_allows_five_logprobs_is_asked_for_five(server):
    weighted = server.completion("4", tokens=[token("4", **{"4": 0.5, "3": 0.5})])
    refusal = error("top_logprobs must be at most 5")
    server.answer = lambda body: refusal if body["top_logprobs"] > 5 else weighted
    assert rate(server).values == (3.5,)


def test_an_unreadable_answer_is_missing_counted_and_asked_again(server):
    odd = [
        server.completion(None),
        server.completion(None, refusal="I can't help."),
        server.completion("<think>So far 4", "length"),
        error("The prompt triggered a policy about temperature.", code="content_filter"),
        error("The maximum context length is 8 tokens."),
        error("Something is odd."),
    ]
    server.replies, server.answer = ["1", *odd], echo
    with pytest.warns(mp.Notice, match="6 of 12 segment.* have no score"):
        frame = score(server, 12, concurrency=1, revision="r1", logprobs=False)
    reasons = {"no_rating", "refusal", "cut_off", "content_filter", "too_long", "rejected"}
    assert {*",".join(frame["flags"][frame["judge"].isna()]).split(",")} == {"missing", *reasons}
    assert score(server, 12, revision="r1", logprobs=False)["judge"].notna().all()
    assert len(server.requests) == 12 + 6 + 1  # one call shows that the odd error is the text's


def test_many_unreadable_answers_fail_the_metric_and_a_new_option_buys_none_again(server):
    server.answer = lambda body: str(2 * int(echo(body)))
    with pytest.raises(UserError, match=r"18 of 30 answers \(off_scale, such as '6'.*\.scale"):
        score(server, 30, logprobs=False)
    assert list(score(server, 30, scale=[1, 10])["judge"]) == [2, 4, 6, 8, 10] * 6
    assert len(server.requests) == 30


def test_no_more_is_bought_when_the_first_answers_cannot_be_read(server):
    server.answer = lambda _: "Nice."
    with pytest.raises(UserError, match=r"first 20 answers.*'Nice\.'.*pattern"):
        score(server, 200, concurrency=1)
    assert len(server.requests) == 20


def test_a_late_failure_loses_nothing_and_a_finished_run_leaves_nothing_stale(server):
    server.answer = lambda body: echo(body) if len(server.requests) <= 40 else (500, "down")
    with pytest.raises(UnavailableError, match=r"500.*40 answers are kept"):
        score(server, 70, retries=0)
    paid, server.requests, server.answer = server.prompts[:40], [], echo
    with pytest.warns(mp.Notice, match="will make 30 calls.*reuses 40"):
        assert list(score(server, 70)["judge"]) == [1, 2, 3, 4, 5] * 14
    assert len(server.requests) == 30 and not set(paid) & set(server.prompts)
    server.answer = lambda _: "3"
    assert set(score(server, 70)["judge"]) == {3}


def test_ctrl_c_ends_a_wait_at_once_and_keeps_the_answers(server):
    def answer(body):
        if len(server.requests) <= 3:
            return echo(body)
        _thread.interrupt_main()
        return 429, "", {"Retry-After": "50"}

    server.answer, start = answer, time.monotonic()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    with pytest.raises(KeyboardInterrupt):
        score(server, 9, concurrency=1)
    assert time.monotonic() - start < 25
    server.requests, server.answer = [], echo
    score(server, 9)
    assert len(server.requests) == 6


def test_a_run_says_what_it_buys_and_saves_every_answer(server, cli, undrawn, tmp_path):
    warnings.simplefilter("always", mp.Notice)
    server.answer = lambda _: "=Nice.\ud83d" if len(server.requests) == 2 else "Score: 4"
    settings = [f"metrics.judge.{key}={value}" for key, value in server.options.items()]
    status, _, said = cli("probe=gaming", "limit=3", "metrics=judge", "out=run", *settings)
    calls = len(server.requests)
    assert status == 0 and f"will make {calls} calls" in said
    assert f"{10 * calls} prompt tokens and {2 * calls} completion tokens" in said
    answers = mp.load("run").details["judge_answers"]
    assert sorted(answers["prompt"]) == sorted(server.prompts)
    assert list(answers["answer"][answers["score"].isna()]) == ["=Nice.?"]
    assert len(pd.read_csv("run/judge_answers.csv")) == calls
    assert not any(
        server.key.encode() in f.read_bytes() for f in tmp_path.rglob("*") if f.is_file()
    )


@pytest.mark.slow
def test_a_sweep_buys_an_answer_once_and_keeps_them_until_its_end(server, cli, undrawn, tmp_path):
    server.answer = lambda _: "4"
    settings = [f"metrics.judge.{key}={value}" for key, value in server.options.items()]
    assert cli("-m", "probe=gaming", "limit=1,2", "metrics=judge", "out=run", *settings)[0] == 0
    assert sorted(mp.load("run").details["judge_answers"]["prompt"]) == sorted(server.prompts)
    assert not list((tmp_path / "paid").iterdir())


@pytest.mark.parametrize("trouble", [(429, "slow down"), (503, ""), (529, ""), None])
def test_passing_trouble_is_retried(server, trouble):
    server.replies = [trouble, "4"]
    assert rate(server, timeout=1, retries=1, max_wait=0).values == (4,)


def test_a_wait_is_shown_and_bounded(server):
    server.replies, start = [(429, "", {"Retry-After": "0.5"}), "4"], time.monotonic()
    with pytest.warns(mp.Notice, match="429. Waiting 0.5 s"):
        assert rate(server).values == (4,)
    assert time.monotonic() - start >= 0.5
    for header in ("90", "3600", "Fri, 01 Jan 2100 00:00:00 GMT"):
        server.replies = [(429, "", {"Retry-After": header})]
        with pytest.raises(UnavailableError, match=r"429.*Try later"):
            rate(server, system="Another question.")


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([(401, "Wrong key not-a-real-k")], "METRICPROBE_JUDGE_KEY"),
        ([(400, "No such model\nfor not-a-real-key-0123")] * 2, "400.*No such model"),
        ([error("Pay up.", 429, code="insufficient_quota")], "429.*Pay up"),
        ([(307, "", {"Location": "/elsewhere"})], "307"),
        ([(500, "")] * 3, "500"),
        ([(200, "<html>not-a-real-key-0123")] * 2, "no chat completion"),
        ([(200, {"choices": []})] * 2, "no chat completion"),
        ([None] * 2, "did not answer"),
    ],
)
def test_a_failure_is_one_line_without_the_key(server, caplog, replies, message):
    caplog.set_level("DEBUG")
    server.replies = list(replies)
    with pytest.raises(UnavailableError, match=message) as caught:
        rate(server, timeout=10 if replies[0] else 0.3, retries=1, max_wait=0)
    assert not replies[0] or len(server.requests) == len(replies)
    assert server.key[:12] not in "".join(traceback.format_exception(caught.value)) + caplog.text


def test_a_key_in_the_wrong_place_or_form_is_not_shown(server, monkeypatch):
    url, key = server.options["url"], server.key
    for bad in (f"{url}?key={key}", url.replace("//", f"//me:{key}@"), key):
        with pytest.raises(UserError, match="url must") as caught:
            Judge(url=bad)
        assert key not in str(caught.value)
    monkeypatch.setenv("METRICPROBE_JUDGE_KEY", f"{key}\nmore")
    with pytest.raises(UserError, match="characters") as caught:
        rate(server)
    assert key not in str(caught.value)
    assert not server.requests
