"""A small real model as a judge: behind `transformers serve` on loopback, and loaded here."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import metricprobe as mp

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::metricprobe.Notice")]


@pytest.fixture
def url(monkeypatch, tmp_path):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("transformers"), "serve", SMALL, f"--port={port}"]
    command += ["--host=127.0.0.1", "--device=cpu", "--dtype=float32"]
    log = tmp_path / "server.log"
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            deadline = time.monotonic() + 600
            while f"127.0.0.1:{port}" not in log.read_text():
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def test_a_real_server_gives_the_answers_of_the_same_model_loaded_here(url):
    options = {"model": SMALL, "prompt": "{candidate}", "scale": [0, 9], "system": "Be brief."}
    options |= {"answer_tokens": 16, "pattern": r"(\d+)"}
    texts = ["What is 2 + 2?", "What is 3 + 4?", "Tell a long story."]
    served, local = (
        mp.score(texts, None, {"judge": options | where}, cache=False)
        for where in ({"url": url}, {})
    )
    assert list(served["judge"][:2]) == list(local["judge"][:2]) == [4, 7]
    assert "cut_off" in served["flags"][2] and "cut_off" in local["flags"][2]
    for theirs, ours in zip(served.attrs["answers"], local.attrs["answers"], strict=True):
        assert theirs["answer"].strip() == ours["answer"].strip()
        assert theirs["prompt_tokens"] == ours["prompt_tokens"]


def test_both_judges_run_a_sample_of_llmbar_into_a_report(cli):
    options = ["model=" + SMALL, "max_tokens=200"]
    settings = [f"metrics.{m}.{o}" for m in ("judge", "pairwise_judge") for o in options]
    settings += ["metrics=[judge,pairwise_judge]", "experiment.sets=[Neighbor]", "limit=3"]
    status, printed, _ = cli("experiment=llmbar", *settings, "draws=50", "out=run")
    table = mp.load("run").details["llmbar"].set_index("judge")
    assert status == 0 and set(table["n"]) == {3} and len(table) == 5
    assert table["same_in_both"]["judge"] == 3
    page = Path("run/report.html").read_text("utf-8")
    for text in ("GPT-4 (recorded)", "longer output (baseline)", "position"):
        assert text in page and text in printed
    assert "zeng2024" in Path("run/tables/references.bib").read_text("utf-8")
