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
    texts = ["The cat sat on the mat."], ["A cat sat on the rug."]
    story = {"prompt": "Tell a long story about this: {candidate}", "system": "Be kind."}
    found = []
    for where in ({"url": url}, {}):
        options = {"model": SMALL, "answer_tokens": 6, **where}
        frame = mp.score(*texts, {"judge": options}, cache=False)
        (answer,) = frame.attrs["answers"]
        assert frame["judge"][0] == int(answer["answer"])
        with pytest.raises(mp.UserError, match="cut_off") as cut:
            mp.score(*texts, {"judge": options | story}, cache=False)
        found.append((answer["answer"], answer["prompt_tokens"], str(cut.value).split("Raise")[0]))
    assert found[0] == found[1]


def test_both_judges_run_a_sample_of_llmbar_into_a_report(cli, monkeypatch):
    monkeypatch.setattr("metricprobe.analysis.report.write.plots", lambda *_: [])
    options = ["model=" + SMALL, "max_tokens=200", "overflow=truncate"]
    settings = [f"metrics.{m}.{o}" for m in ("judge", "pairwise_judge") for o in options]
    settings += ["metrics=[judge,pairwise_judge]", "experiment.sets=[Neighbor]", "limit=2"]
    status, printed, _ = cli("experiment=llmbar", *settings, "draws=50", "out=run")
    table = mp.load("run").details["llmbar"].set_index("judge")
    assert status == 0 and set(table["n"]) == {2} and len(table) == 5
    assert table["same_in_both"]["judge"] == 2
    page = Path("run/report.html").read_text("utf-8")
    for text in ("GPT-4 (recorded)", "longer output (baseline)", "position"):
        assert text in page and text in printed
    assert "zeng2024" in Path("run/tables/references.bib").read_text("utf-8")
