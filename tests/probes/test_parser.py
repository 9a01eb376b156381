import functools
import hashlib
import http.server
import json
import shutil
import threading
import zipfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.errors import UnavailableError
from metricprobe.probes._base import parser, parser_model
from metricprobe.probes.lang.en import parse

RELEASE = "not_installed-3.8.0"


def test_a_text_is_parsed_once():
    first, again = parse(["The cat sat.", "The cat sat."])
    assert first is again is parse(["The cat sat."])[0]
    assert [token.dep_ for token in first] == ["det", "nsubj", "ROOT", "punct"]


@given(st.text(max_size=30))
def test_a_parse_keeps_every_character(text):
    assert parse([text])[0].text == text


def test_a_long_document_is_parsed_in_pieces_that_keep_its_offsets(monkeypatch):
    monkeypatch.setattr(parser, "_LONGEST_PIECE", 60)
    text = "The dog chased the cat.  " * 4 + "\n" + "x" * 130 + " Maria slept."
    (doc,) = parse([text])
    assert doc.text == text
    assert all(text[token.idx :].startswith(token.text) for token in doc)
    assert [token.head.text for token in doc if token.text == "dog"] == ["chased"] * 4


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """A machine with no model and no conda, whose release comes from a server of our own."""
    path = tmp_path / RELEASE / f"{RELEASE}-py3-none-any.whl"
    path.parent.mkdir()
    with zipfile.ZipFile(path, "w") as archive:
        for name in ("config.cfg", "meta.json"):
            archive.writestr(f"en_core_web_sm/{RELEASE}/{name}", "{}")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(parser_model, "_RELEASES_URL", f"http://127.0.0.1:{server.server_port}")
        checksum = hashlib.sha256(path.read_bytes()).hexdigest()
        model = parser_model.ParserModel("not_installed", "3.8.0", checksum)
        monkeypatch.delenv(parser_model.FOLDER_VARIABLE, raising=False)
        monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield SimpleNamespace(path=path, model=model)
        server.shutdown()


def test_the_model_is_fetched_once(wheel):
    folder = parser_model.model_folder(wheel.model)
    assert folder == wheel.path.parents[1] / "cache" / "downloads" / RELEASE
    wheel.path.unlink()
    assert parser_model.model_folder(wheel.model) == folder


def test_a_changed_download_is_refused_in_one_line_with_the_remedy(wheel):
    wheel.path.write_bytes(b"something else")
    with pytest.raises(UnavailableError, match=r"wrong sha256.*nor conda.*spacy download"):
        parser_model.model_folder(wheel.model)
    assert parser_model.local_model(wheel.model) is None


def test_a_configured_folder_is_used_and_named_in_the_version(tmp_path, monkeypatch):
    monkeypatch.setenv(parser_model.FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(UnavailableError, match="holds no spaCy model"):
        parser_model.model_folder(parse.model)
    (tmp_path / "config.cfg").touch()
    (tmp_path / "meta.json").write_text(
        json.dumps({"lang": "en", "name": "core_web_lg", "version": "3.7.1"})
    )
    assert parser_model.model_folder(parse.model) == tmp_path
    assert parse.version().startswith("en_core_web_lg 3.7.1, spacy ")


def test_a_configured_model_of_another_language_is_not_used(wheel, tmp_path, monkeypatch):
    folder = tmp_path / "english"
    folder.mkdir()
    (folder / "config.cfg").touch()
    (folder / "meta.json").write_text(json.dumps({"lang": "en"}))
    monkeypatch.setenv(parser_model.FOLDER_VARIABLE, str(folder))
    assert parser_model.local_model(parse.model) == folder
    assert parser_model.local_model(wheel.model) is None


def test_a_source_archive_is_unpacked_like_a_wheel(wheel, tmp_path):
    shutil.unpack_archive(wheel.path, tmp_path / "source" / RELEASE, "zip")
    archive = Path(shutil.make_archive(wheel.path.parent / RELEASE, "gztar", tmp_path / "source"))
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    wheel.path.unlink()
    folder = parser_model.model_folder(replace(wheel.model, sha256=checksum, archive=".tar.gz"))
    assert (folder / "config.cfg").is_file()


def test_a_curly_apostrophe_is_parsed_as_a_straight_one_and_stays_curly():
    text = "We’re making a new map. They’ve not seen O’Neill’s dog."
    curly, straight = parse([text, text.replace("’", "'")])
    assert curly.text == text
    for attribute in ("idx", "tag_", "dep_", "lemma_", "ent_type_", "ent_iob_", "is_sent_start"):
        assert [getattr(t, attribute) for t in curly] == [getattr(t, attribute) for t in straight]
