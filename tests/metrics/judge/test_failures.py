"""What a server's failure costs: one text's score, or the run until it is resumed."""

import json

import pytest

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
TEXTS = [f"text {letter}" for letter in "abcdefgh"]


def score(server, texts=TEXTS, **options):
    options = {"prompt": "{candidate}", "logprobs": False, "concurrency": 1, "retries": 0} | options
    return mp.score(texts, None, {"judge": server.options | options})


def prompt_of(body):
    return body["messages"][-1]["content"]


@pytest.mark.parametrize(
    "ending", ["abort", "error", "insufficient_system_resource", "tool_calls", "length", "new"]
)
def test_an_answer_that_did_not_finish_is_missing_and_asked_again(server, ending):
    server.replies, server.answer = [server.completion("5", ending)], lambda _: "2"
    assert list(score(server, revision="r")["judge"].isna()) == [True] + [False] * 7
    assert set(score(server, revision="r")["judge"]) == {2} and len(server.requests) == 9


@pytest.mark.parametrize("ending", ["stop", "STOP", "eos", "eos_token", "end_turn", None])
def test_every_name_of_a_normal_stop_is_read(server, ending):
    server.answer = lambda _: server.completion("2", ending)
    assert set(score(server)["judge"]) == {2}


@pytest.mark.parametrize("status", [200, 400])
@pytest.mark.parametrize(
    "message",
    ["Your credit balance is too low.", "Guthaben erschöpft.", "Account suspended by moderation."],
)
def test_trouble_with_the_account_stops_the_run_which_then_resumes(server, status, message):
    server.replies, server.answer = ["2"] * 7, lambda _: (status, {"error": {"message": message}})
    with pytest.raises(mp.UserError, match=message[:12]):
        score(server)
    server.requests, server.answer = [], lambda _: "2"
    assert set(score(server)["judge"]) == {2} and len(server.requests) == 1


@pytest.mark.parametrize("odd", ["text a", "text h my credit balance"])
@pytest.mark.parametrize(
    "reply",
    [
        (200, {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}),
        (200, {"choices": [{"finish_reason": "error", "message": None}]}),
        (200, {"error": {"message": "The provider returned an error."}}),
        (200, {"choices": [], "prompt_filter_results": []}),
        (400, {"error": {"message": "Cannot parse {text}"}}),
        (403, "<html>Blocked by the firewall."),
        (500, "The tokenizer crashed."),
    ],
)
def test_trouble_with_one_text_leaves_only_its_score_missing(server, odd, reply):
    reply = reply[0], json.dumps(reply[1]).replace("{text}", odd)
    server.answer = lambda body: reply if prompt_of(body) == odd else "2"
    texts = [odd, *TEXTS[1:]]
    assert list(score(server, texts)["judge"].isna()) == [True] + [False] * 7


def counting(server, tokens_in, window, kept):
    def answer(body):
        status, completion = server.completion("2")
        tokens = tokens_in(prompt_of(body))
        completion["usage"]["prompt_tokens"] = tokens if tokens <= window else kept
        return status, completion

    return answer


@pytest.mark.parametrize(
    ("unit", "tokens", "window", "kept"),
    [("word ", 1, 3000, 1500), ("委员会", 2, 3000, 1500), ("Wörter ", 3, 2048, 2048)],
)
def test_a_prompt_that_the_server_cut_has_no_score(server, unit, tokens, window, kept):
    """The last window is exceeded by less than the words alone would show."""
    server.answer = counting(server, lambda text: tokens * -(-len(text) // len(unit)), window, kept)
    sizes = [5, 200, 1024 // tokens, window // tokens - 50, int(1.2 * window) // tokens]
    frame = score(server, [unit * size for size in sizes])
    assert list(frame["flags"]) == ["", "", "", "", "missing,prompt_cut"]


def test_azures_address_is_taken_as_its_portal_gives_it(server):
    server.answer, path = lambda _: "2", "/v1/deployments/d/chat/completions?api-version=2024-10-21"
    for tail in ("", "/chat/completions"):
        score(server, url=f"{server.options['url']}/deployments/d{tail}?api-version=2024-10-21")
        assert server.addressed[0] == path and f"api-key: {server.key}" in server.headers[-1]


def test_our_prompts_ask_for_structured_output_where_the_server_has_it(server):
    def answer(body):
        schema = body["response_format"]["json_schema"]["schema"]
        ((key, verdicts),) = schema["properties"].items()
        return json.dumps({key: verdicts["enum"][1]})

    server.answer = answer
    rows = [{"reference": "It rains.", "good": "It pours.", "bad": "It is dry."}]
    judges = [{"judge": server.options}, {"pairwise_judge": server.options}]
    scores = mp.run("file", judges, corpus=rows, draws=2).scores
    assert dict(zip(scores["metric"], scores["score_a"], strict=True)) == {
        "judge": 2,
        "pairwise_judge": 0,
    }
    refusal = 400, {"error": {"message": "json_schema is not supported with this model."}}
    server.answer = lambda body: refusal if "response_format" in body else "3"
    assert mp.score(["It pours."], ["It rains."], judges[0])["judge"][0] == 3
    score(server)
    assert not any("response_format" in body for body in server.requests[-8:])
