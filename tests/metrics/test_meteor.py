import os
import random
import zipfile

import nltk
import pytest

from metricprobe.core.errors import UnavailableError
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical import wordnet
from metricprobe.metrics.meteor import Meteor


def score(candidate, *references, **options):
    return Meteor(**options).compute([Segment(candidate, references)])[0].values[0]


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No WordNet anywhere, and no network."""

    def offline(*args, **kwargs):
        raise ValueError("no network")

    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path / "nltk_data")])
    monkeypatch.setattr(nltk, "download", offline)
    monkeypatch.setattr(wordnet, "DEBIAN", tmp_path / "absent")
    return tmp_path


def write_tiny_wordnet(root, version):
    """An archive laid out like NLTK's, in which a sofa is a couch."""
    (root / "corpora").mkdir(parents=True)
    content = {
        "data.adj": f"  1 WordNet {version} Copyright\n",
        "data.noun": "00000000 06 n 02 sofa 0 couch 0 000 | a seat\n",
        "index.noun": "couch n 1 0 1 0 00000000\nsofa n 1 0 1 0 00000000\n",
    }
    with zipfile.ZipFile(root / "corpora" / "wordnet.zip", "w") as archive:
        for part in ("adj", "adv", "noun", "verb"):
            for name in (f"data.{part}", f"index.{part}", f"{part}.exc"):
                archive.writestr(f"wordnet/{name}", content.get(name, ""))


def test_missing_wordnet_names_the_remedy(bare_machine):
    with pytest.raises(UnavailableError, match=r"no network.*apt-get install wordnet-base"):
        score("a sofa", "a couch")


def test_wordnet_on_nltks_path_is_used_and_signed(bare_machine):
    write_tiny_wordnet(bare_machine / "nltk_data", "9.9")
    assert "|wordnet:9.9|" in Meteor().signature
    assert score("a sofa", "a couch") == pytest.approx(1 - 0.5 * (1 / 2) ** 3)


def test_a_download_keeps_the_signature_given_before_it(bare_machine, monkeypatch):
    def download(package, folder, **options):
        write_tiny_wordnet(bare_machine / folder, "3.0")

    monkeypatch.setattr(nltk, "download", download)
    before = Meteor().signature
    assert score("a sofa", "a couch", gamma=0) == 1
    assert Meteor().signature == before


def test_a_group_writable_umask_does_no_harm(bare_machine):
    write_tiny_wordnet(bare_machine / "nltk_data", "9.9")
    before = os.umask(0o002)
    try:
        assert score("a sofa", "a couch", gamma=0) == 1
    finally:
        os.umask(before)


def test_without_synonyms_the_score_is_nltks(bare_machine):
    write_tiny_wordnet(bare_machine / "nltk_data", "9.9")
    rng, words = random.Random(0), ["The", "the", "cat", "cats", "runs", "running", "far"]
    texts = [" ".join(rng.choices(words, k=rng.randrange(9))) for _ in range(300)]
    segments = [Segment(texts[i], (texts[i + 1], texts[i + 2])) for i in range(0, 300, 3)]
    assert Meteor().compute(segments) == Meteor(synonyms="nltk").compute(segments)


@pytest.mark.slow
def test_synonyms_are_found_whatever_their_stem_or_inflection():
    for pair in [("a big automobile", "a big car"), ("two big cars", "two big automobiles")]:
        assert score(*pair) == score(*pair[::-1]) == pytest.approx(0.981481, abs=1e-6)
    assert score("a big automobile", "a big car", synonyms="nltk") == pytest.approx(0.625)


@pytest.mark.slow
def test_real_wordnet_by_hand():
    # Five words in one chunk: by case, as synonyms, by stem and exactly.
    assert score("the sofa creaks loudly.", "No.", "The couch creaked loudly.") == pytest.approx(
        1 - 0.5 * (1 / 5) ** 3
    )
    precision, recall = 2 / 2, 2 / 4
    mean = precision * recall / (0.9 * precision + 0.1 * recall)
    assert score("cats dogs", "dogs often chase cats") == pytest.approx(mean * (1 - 0.5))
