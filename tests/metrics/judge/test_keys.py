"""A key goes to one server, and is never saved or shown. All keys here are made up."""

import html
import json
from urllib.parse import quote

import pytest

import metricprobe as mp
from metricprobe.engine.judging import check_servers_of_sweep
from metricprobe.metrics.judge import Judge

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
KEY = 'zq-Vb7/Kx9+"Lm2&Qw/48151623420=Tj5R'


def score(*judges, texts=("It pours.",)):
    return mp.score(texts, ["It rains."] * len(texts), list(judges), cache=False)


def judge(server, name="judge", **options):
    return {"judge": server.options | {"name": name} | options}


def saved(folder):
    return "".join(f.read_text("utf-8", "replace") for f in folder.rglob("*") if f.is_file())


def test_one_key_is_not_sent_to_two_servers(server, second):
    inner = {"_target_": "metricprobe.metrics.judge.Judge", "name": "inner", **second.options}
    for other in (judge(second, "b"), Judge(name="b", **second.options)):
        with pytest.raises(mp.UserError, match="key_variable"):
            score(judge(server), other)
    with pytest.raises(mp.UserError, match="key_variable"):
        score(judge(server), {"nli_mix": {"other": inner}})
    with pytest.raises(mp.UserError, match="key_variable"):
        mp.run("gaming", [judge(server), {"pairwise_judge": second.options}], limit=1)
    assert not server.requests and not second.requests


def test_a_sweep_does_not_send_one_key_to_two_servers(server, second, cli):
    urls = f"metrics.judge.url={server.options['url']},{second.options['url']}"
    status, _, said = cli("-m", "probe=gaming", "limit=1", "metrics=judge", urls)
    assert status == 1 and "key_variable" in said
    assert not server.requests and not second.requests


def test_a_sweep_may_vary_the_variable_with_the_server(server, monkeypatch):
    monkeypatch.setenv("KEY_1", "made-up")
    monkeypatch.setenv("KEY_2", "made-up")
    sweep = ["-m", "metrics=judge", "+n=1,2", "metrics.judge.url='http://127.0.0.1:${n}/v1'"]
    check_servers_of_sweep([*sweep, "metrics.judge.key_variable='KEY_${n}'"])
    with pytest.raises(mp.UserError, match="key_variable"):
        check_servers_of_sweep([*sweep, "probe=glob(*)", "hydra/launcher=joblib"])


def test_each_server_gets_the_key_that_is_named_for_it(server, second, monkeypatch):
    monkeypatch.setenv("OWN", "another-made-up-key")
    monkeypatch.setenv("SAME", server.key)
    expected = {"OWN": "Bearer another-made-up-key", "SAME": f"Bearer {server.key}"}
    for variable in ("OWN", "SAME", "UNSET_VARIABLE", None):
        score(judge(server), judge(second, "b", key_variable=variable))
        assert server.addressed[1] == f"Bearer {server.key}"
        assert second.addressed[1] == expected.get(variable)
    score(judge(server), judge(server, "b", url=server.options["url"] + "/other/"))
    monkeypatch.delenv("METRICPROBE_JUDGE_KEY")
    score(judge(server), judge(second, "b"))
    assert server.addressed[1] is second.addressed[1] is None


def test_a_redirect_is_not_followed(server, second):
    server.replies = [(307, "", {"Location": f"{second.options['url']}/chat/completions"})]
    with pytest.raises(mp.UserError, match="307"):
        score(judge(server))
    assert not second.requests


@pytest.mark.parametrize("variable", ["METRICPROBE_JUDGE_KEY", None])
def test_nothing_is_sent_from_variables_that_were_not_named(
    server, second, monkeypatch, tmp_path, variable
):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "API_VERSION"):
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    monkeypatch.setenv("OPENAI_BASE_URL", second.options["url"])
    headers = "X-Gateway: ambient\nAuthorization: Bearer ambient\nUser-Agent: ambient"
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", headers)
    (tmp_path / "netrc").write_text("default login me password ambient")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    score(judge(server, key_variable=variable))
    assert server.addressed == ("/v1/chat/completions", variable and f"Bearer {server.key}")
    assert "ambient" not in server.headers[0] and not second.requests


ECHOES = [
    *[KEY, json.dumps(KEY).replace("/", "\\/"), json.dumps(json.dumps(KEY)), html.escape(KEY)],
    *["".join(f"\\u{ord(c):04x}" for c in KEY), quote(KEY, ""), quote(quote(KEY, ""), "")],
    *[KEY[:14], KEY[-20:], f"{KEY[:6]}****{KEY[-4:]}", f"a key that ends in {KEY[-4:]}."],
    "x " * 140 + KEY,
]


def shows_key(text):
    return any(part in text for part in ("Vb7", "Kx9", "Lm2", "4815162342", "Tj5R", "u0056"))


@pytest.mark.parametrize("echo", ECHOES, ids=range(len(ECHOES)))
def test_an_echoed_key_is_neither_saved_nor_shown(server, monkeypatch, tmp_path, echo):
    monkeypatch.setenv("METRICPROBE_JUDGE_KEY", KEY)
    text, tokens = f"I saw {echo}\nScore: 4", [{"token": echo}, {"token": "\nScore: 4"}]
    replies = {
        "text": server.completion(text, tokens=tokens, reasoning=echo),
        "ending": server.completion("4", echo),
        "refusal": server.completion(None, refusal=echo),
        "filter": (400, {"error": {"code": "content_filter", "message": echo}}),
        "other": (400, {"detail": [echo]}),
        "failure": (404, {"error": {"message": echo}}),
    }
    server.answer = lambda body: replies.get(body["messages"][0]["content"], "4")
    options = judge(server, prompt="{candidate}", concurrency=1)
    with pytest.raises(mp.UserError) as caught:
        score(options, texts=[*replies])
    assert not shows_key(str(caught.value))
    assert not any(shows_key(repr(vars(e)) + repr(e)) for e in chain(caught.value))
    frame = score(options, texts=["text", "ending", "refusal", "filter", "other", "a"])
    assert frame["judge"][0] == 4
    assert not shows_key(repr(frame.attrs) + frame.to_csv() + saved(tmp_path))


def chain(error):
    while error:
        yield error
        error = error.__cause__ or error.__context__


@pytest.mark.parametrize("key", ["4", "EMPTY", "sk-no-key-required", "my-rating-key"])
def test_a_placeholder_for_a_key_spoils_no_answer(server, monkeypatch, key):
    monkeypatch.setenv("METRICPROBE_JUDGE_KEY", key)
    server.answer = lambda _: "Rating: 4"
    assert score(judge(server))["judge"][0] == 4


@pytest.mark.parametrize("sweep", [[], ["-m", "seed=1,2"]])
@pytest.mark.parametrize(
    "option",
    ["url={url}/{key}", "url={url}?key={key}", "request.token={key}", "key_variable={key}"],
)
def test_a_key_among_the_options_is_refused_unsaved(server, cli, tmp_path, sweep, option):
    url = server.options["url"]
    settings = [f"metrics.judge.{o}".format(url=url, key=server.key) for o in ("url={url}", option)]
    status, *said = cli(*sweep, "probe=gaming", "limit=1", "metrics=judge", "out=run", *settings)
    assert status == 1 and not server.requests
    assert server.key not in "".join(said) + saved(tmp_path)
