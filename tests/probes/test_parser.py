import functools
import hashlib
import http.server
import json
import threading
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.errors import UnavailableError
from metricprobe.probes._base import parser, parser_model

RELEASE = "en_core_web_sm-3.8.0"


def test_a_text_is_parsed_once():
    first, again = parser.parse(["The cat sat.", "The cat sat."])
    assert first is again is parser.parse(["The cat sat."])[0]
    assert [token.dep_ for token in first] == ["det", "nsubj", "ROOT", "punct"]


@given(st.text(max_size=30))
def test_a_parse_keeps_every_character(text):
    assert parser.parse([text])[0].text == text


def test_a_long_document_is_parsed_in_pieces_that_keep_its_offsets(monkeypatch):
    monkeypatch.setattr(parser, "_LONGEST_PIECE", 60)
    text = "The dog chased the cat.  " * 4 + "\n" + "x" * 130 + " Maria slept."
    (doc,) = parser.parse([text])
    assert doc.text == text
    assert all(text[token.idx :].startswith(token.text) for token in doc)
    assert [token.head.text for token in doc if token.text == "dog"] == ["chased"] * 4


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """A machine with no model and no conda, whose release comes from a server of our own."""
    path = tmp_path / "model.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for name in ("config.cfg", "meta.json"):
            archive.writestr(f"en_core_web_sm/{RELEASE}/{name}", "{}")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/model.whl"
        monkeypatch.setattr(parser_model, "_WHEEL_URL", url)
        checksum = hashlib.sha256(path.read_bytes()).hexdigest()
        monkeypatch.setattr(parser_model, "_WHEEL_SHA256", checksum)
        monkeypatch.setattr(parser_model, "NAME", "a_package_that_is_not_installed")
        monkeypatch.delenv(parser_model.FOLDER_VARIABLE, raising=False)
        monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield path
        server.shutdown()


def test_the_model_is_fetched_once(wheel):
    folder = parser_model.model_folder()
    assert folder == wheel.parent / "cache" / "downloads" / RELEASE
    wheel.unlink()
    assert parser_model.model_folder() == folder


def test_a_changed_download_is_refused_in_one_line_with_the_remedy(wheel):
    wheel.write_bytes(b"something else")
    with pytest.raises(UnavailableError, match=r"wrong sha256.*nor conda.*spacy download"):
        parser_model.model_folder()
    assert parser_model.local_model() is None


def test_a_configured_folder_is_used_and_named_in_the_version(tmp_path, monkeypatch):
    monkeypatch.setenv(parser_model.FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(UnavailableError, match="holds no spaCy model"):
        parser_model.model_folder()
    (tmp_path / "config.cfg").touch()
    (tmp_path / "meta.json").write_text(json.dumps({"name": "core_web_lg", "version": "3.7.1"}))
    assert parser_model.model_folder() == tmp_path
    assert parser.parser_version().startswith("en_core_web_lg 3.7.1, spacy ")
