import os

import pytest

import metricprobe as mp
from metricprobe.io.store import Store

STORE = Store("answers")


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize("content", [b"", b"\n", b"two\nlines\x00\xff"])
def test_any_bytes_come_back_under_their_own_use(content):
    STORE.write("key", content)
    assert STORE.read("key") == content and STORE.keys() == {"key"}
    assert Store("hashes").read("key") is None


def test_any_cut_or_changed_byte_is_noticed():
    STORE.write("key", b"score: 4")
    (file,) = STORE.folder.iterdir()
    whole = file.read_bytes()
    for place in range(len(whole)):
        for damaged in (whole[:place], whole[:place] + b"#" + whole[place + 1 :]):
            file.write_bytes(damaged)
            with pytest.warns(mp.Notice, match="damaged"):
                assert STORE.read("key") is None
            assert not STORE.keys()


def test_an_empty_answer_is_found_once():
    assert STORE.memoised(["question"], lambda: "") == ""
    assert STORE.memoised(["question"], pytest.fail) == ""


def test_pruning_leaves_the_newest_entries_and_the_files_of_other_formats():
    for age, key in enumerate("bca"):
        STORE.write(key, b"")
        os.utime(next(STORE.folder.glob(f"{key}.*")), (0, 100 - age))
    (STORE.folder / "older.json").write_text("{}")
    STORE.prune(2)
    assert STORE.keys() == {"b", "c"} and (STORE.folder / "older.json").exists()
