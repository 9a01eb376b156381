import pytest

from metricprobe.core.errors import UserError
from metricprobe.io.corpus import read_corpus

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")


@pytest.fixture
def folder(write, tmp_path):
    write("sources/de-en.txt", "Eins\nZwei\n")
    write("references/de-en.refA.txt", "One\nTwo\n")
    write("system-outputs/de-en/old.txt", "Won\nToo\n")
    write("system-outputs/de-en/README.md", "Our outputs.\n")
    write("human-scores/de-en.mqm.seg.score", "old 1\nold 2\nnew.v2 3\nnew.v2 4\n")
    return tmp_path


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("new.v2.jsonl", '{"hypothesis": "a"}\n{"hypothesis": "b"}\n'),
        ("new.v2.jsonl.gz", '{"id": 0, "text": "a"}\n{"id": 1, "text": "b"}\n'),
        ("new.v2.jsonl", '"a"\n"b"\n'),
        ("new.v2.csv", "mt\na\nb\n"),
        ("new.v2.TXT", "a\nb\n"),
        ("new.v2", "a\nb\n"),
    ],
)
def test_a_system_in_any_format_is_read_with_its_ratings(folder, write, name, content):
    write(f"system-outputs/de-en/{name}", content)
    write("references/de-en.refB.jsonl", '{"text": "1"}\n{"text": "2"}\n')
    assert {
        (e.system, e.candidate, e.references, e.human["human"]) for e in read_corpus(folder).entries
    } == {
        ("old", "Won", ("One", "1"), 1),
        ("old", "Too", ("Two", "2"), 2),
        ("new.v2", "a", ("One", "1"), 3),
        ("new.v2", "b", ("Two", "2"), 4),
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("old.jsonl", '"a"\n"b"\n', "could each be 'old'"),
        ("new.jsonl", '{"id": 2, "mt": "b"}\n{"id": 1, "mt": "a"}\n', "order of its ids"),
    ],
)
def test_a_doubtful_system_is_refused(folder, write, name, content, message):
    write(f"system-outputs/de-en/{name}", content)
    with pytest.raises(UserError, match=message):
        read_corpus(folder)
