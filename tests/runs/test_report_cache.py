import pytest

import metricprobe as mp


def files(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


@pytest.fixture
def drawn(monkeypatch, tmp_path):
    """The runs that were drawn anew. A line of text stands in for their slow figures."""
    runs = []

    def write(record, folder):
        runs.append(record)
        (folder / "report.html").write_text(record.summary.to_csv())

    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("metricprobe.analysis.report.write.write_outputs", write)
    return runs


def test_only_the_same_data_gets_a_kept_report(drawn, tmp_path):
    suite = {"reference": ["A cat sat."], "good": ["The cat sat."], "bad": ["A dog sat."]}
    run = mp.run(probe="file", corpus=suite, metrics="chrf")
    first, again = run.save(tmp_path / "first"), run.save(tmp_path / "again")
    assert len(drawn) == 1 and files(first) == files(again)
    (archive,) = (tmp_path / "cache" / "reports").iterdir()
    archive.write_bytes(archive.read_bytes().replace(b"chrf", b"bleu"))
    with pytest.warns(mp.Notice, match="damaged"):
        assert files(run.save(tmp_path / "damaged")) == files(first) and len(drawn) == 2
    run.summary.loc[0, "value"] = 0.125
    assert "0.125" in (run.save(tmp_path / "edited") / "report.html").read_text()
    run.manifest["config"]["cache"] = False
    run.save(tmp_path / "uncached"), run.save(tmp_path / "uncached_again")
    assert len(drawn) == 5
