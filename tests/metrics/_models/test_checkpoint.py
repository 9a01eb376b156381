"""Finding and fetching models, against a stand-in Hub on this machine."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import torch
import transformers

import metricprobe as mp
from metricprobe.metrics._models.checkpoint import find_checkpoint

COMMIT = "c" * 40
PAIR = ["The cat sat."], ["A dog ran off."]
CODE = """from transformers import BertConfig, BertModel

class OwnConfig(BertConfig):
    model_type = "own"

class OwnModel(BertModel):
    config_class = OwnConfig
"""
# The Hub's client reads its address and cache when it is imported, so it gets its own process.
CLIENT = f"""import json, sys, metricprobe as mp
found = {{}}
for case, options in json.loads(sys.argv[1]).items():
    try:
        frame = mp.score(*{PAIR}, {{"bertscore": options}}, layer=1, cache=False)
        found[case] = frame["bertscore_f"][0]
    except mp.UserError as error:
        found[case] = str(error)
print(json.dumps(found))
"""


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        parts = self.path.partition("?")[0].removeprefix("/api/models").split("/")
        _, _, model, action, revision, *name = parts
        folder = self.server.root / model
        if model == "gated":
            self.answer(403, {"X-Error-Code": "GatedRepo"})
        elif not folder.exists():
            self.answer(404, {"X-Error-Code": "RepoNotFound"})
        elif revision not in ("main", COMMIT):
            self.answer(404, {"X-Error-Code": "RevisionNotFound"})
        elif action == "tree":
            files = [
                {"type": "file", "path": f.name, "size": 1, "oid": ""} for f in folder.iterdir()
            ]
            self.answer(200, {}, json.dumps(files).encode())
        elif (file := folder.joinpath(*name)).exists():
            body = file.read_bytes()
            self.answer(200, {"ETag": hashlib.sha1(body).hexdigest()}, body)
        else:
            self.answer(404, {"X-Error-Code": "EntryNotFound"})

    def do_HEAD(self):
        self.do_GET()

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        for key, value in {**headers, "X-Repo-Commit": COMMIT, "Content-Length": len(body)}.items():
            self.send_header(key, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    """One small BERT, saved in several ways."""
    root = tmp_path_factory.mktemp("models")
    torch.manual_seed(0)
    config = transformers.BertConfig(hidden_size=12, num_hidden_layers=1, intermediate_size=8)
    model = transformers.BertModel(config)
    for name in ("plain", "shards", "named", "code"):
        model.save_pretrained(root / name, max_shard_size="1MB" if name == "shards" else "1GB")
        shutil.copy(find_checkpoint("distilbert-base-uncased").file("tokenizer.json"), root / name)
    (root / "empty").mkdir()

    index = root / "shards" / "model.safetensors.index.json"
    index.write_text(index.read_text().replace("model-0000", "part"))
    for shard in list(index.parent.glob("model-*")):
        shard.rename(shard.with_name(shard.name.replace("model-0000", "part")))
    (root / "named" / "model.safetensors").rename(root / "named" / "own.safetensors")
    (root / "code" / "own.py").write_text(CODE)
    (root / "code" / "tokenizer_config.json").write_text('{"tokenizer_class": "BertTokenizer"}')
    classes = {"AutoConfig": "own.OwnConfig", "AutoModel": "own.OwnModel"}
    for name, change in {
        "named": {"transformers_weights": "own.safetensors"},
        "code": {"model_type": "own", "auto_map": classes},
    }.items():
        file = root / name / "config.json"
        file.write_text(json.dumps(json.loads(file.read_text()) | change))
    return root


@pytest.fixture(scope="module")
def outcomes(models, tmp_path_factory):
    home, server = tmp_path_factory.mktemp("hub"), ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.root = models
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def client(cases, **variables):
        address = f"http://127.0.0.1:{server.server_port}"
        kept = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
        variables |= {"HF_ENDPOINT": address, "HF_HOME": str(home), "NO_PROXY": "127.0.0.1"}
        command = [sys.executable, "-c", CLIENT, json.dumps(cases)]
        return json.loads(subprocess.check_output(command, env=kept | variables, text=True))

    names = ("plain", "shards", "named", "code", "gated", "empty", "absent")
    cases = {name: {"encoder": f"lab/{name}"} for name in names}
    cases["revision"] = cases["plain"] | {"revision": "v9"}
    cases["trusted"] = cases["code"] | {"trust_remote_code": True}
    online = client(cases)
    server.shutdown()
    server.server_close()
    # As in a cache that was copied, which has no record of the files that a model lacks.
    shutil.rmtree(home / "hub" / "models--lab--plain" / ".no_exist")
    offline = client(
        {case: cases[case] for case in ("plain", "trusted", "absent")}, HF_HUB_OFFLINE="1"
    )
    return online | {f"offline {case}": found for case, found in offline.items()}


@pytest.mark.parametrize(
    "case", ["plain", "shards", "named", "trusted", "offline plain", "offline trusted"]
)
def test_what_transformers_loads_we_load(case, outcomes, models):
    local = mp.score(*PAIR, "bertscore", encoder=models / "plain", layer=1)
    assert outcomes[case] == pytest.approx(local["bertscore_f"][0], abs=1e-6)


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("code", "set trust_remote_code=true"),
        ("gated", "lab/gated is a gated model"),
        ("revision", "has no revision 'v9'"),
        ("empty", "has no config.json"),
        ("absent", "Unknown encoder"),
        ("offline absent", "HF_HUB_OFFLINE is set"),
    ],
)
def test_a_refusal_names_the_real_cause(case, cause, outcomes):
    assert cause in outcomes[case]


def test_a_folders_own_code_is_part_of_its_revision(models, tmp_path):
    folder = shutil.copytree(models / "code", tmp_path / "code")
    before = find_checkpoint(str(folder)).revision
    (folder / "own.py").write_text(CODE + "    scale = 2\n")
    assert find_checkpoint(str(folder)).revision != before


@pytest.mark.parametrize("damage", [b"", b"0123abcd", b"\xff\xfe\x00"])
def test_a_damaged_hash_in_the_cache_is_computed_again(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "config.json").write_text("{}")
    with (tmp_path / "model.safetensors").open("wb") as weights:
        weights.truncate(51_000_000)
    revision = find_checkpoint(str(tmp_path)).revision
    (memo,) = (tmp_path / "cache" / "hashes").iterdir()
    memo.write_bytes(damage)
    assert find_checkpoint(str(tmp_path)).revision == revision
