import json

import pytest

from metricprobe.core.errors import Notice, UserError
from metricprobe.core.types import Segment
from metricprobe.metrics.precomputed import Precomputed


def table(tmp_path, *rows):
    path = tmp_path / "scores.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return Precomputed(path=str(path))


def values(metric, *segments):
    return [result.values[0] for result in metric.compute(segments)]


def test_every_text_takes_part_in_the_match(tmp_path):
    row = {"candidate": "007", "reference": "NA"}
    metric = table(
        tmp_path,
        {**row, "score": 1},
        {**row, "reference_2": "b", "score": 2},
        {**row, "source": "s", "score": 3},
        {**row, "candidate": "007 ", "score": 4},
    )
    segments = [Segment("007 ", ("NA",)), Segment("007", ("NA",), "s")]
    segments += [Segment("007", ("NA", "b")), Segment("007", ("NA",))]
    assert values(metric, *segments) == [4, 3, 2, 1]


def test_a_spreadsheet_with_its_own_column_and_unicode_form(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text("Hyp;Ref;score;My Metric\nscho\u0308n;gut;1;0,25\n", encoding="utf-8-sig")
    metric = Precomputed(path=str(path), column="My Metric")
    assert values(metric, Segment("schön", ("gut",), "a source that the table omits")) == [0.25]


def test_scores_without_references(tmp_path):
    metric = table(tmp_path, {"candidate": "a", "reference": None, "score": 2})
    assert values(metric, Segment("a", ())) == [2]
    with pytest.warns(Notice, match="has no references"):
        assert values(metric, Segment("a", ("r",))) == [2]


def test_missing_and_conflicting_segments_are_counted(tmp_path):
    scores = [("a", 1), ("a", 1.000001), ("b", 1), ("b", 2), ("c", None)]
    metric = table(tmp_path, *({"candidate": c, "reference": "r", "score": s} for c, s in scores))
    a, b, c, d = (Segment(text, ("r",)) for text in "abcd")
    assert values(metric, a) == [pytest.approx(1)]
    with pytest.raises(UserError, match=r"2 of 3 segments have no score .* 'c'"):
        values(metric, a, c, d)
    with pytest.raises(UserError, match=r"1 of 2 segments have conflicting scores .* 'b'"):
        values(metric, a, b)


@pytest.mark.parametrize("scale", [1e-8, 1, 100])
def test_noise_is_averaged_and_a_conflict_refused_on_any_scale(tmp_path, scale):
    scores = [("a", 0.020), ("a", 0.021), ("b", 0.2), ("b", 0.9)]
    metric = table(tmp_path, *({"candidate": c, "score": s * scale} for c, s in scores))
    assert values(metric, Segment("a", ())) == [pytest.approx(0.0205 * scale)]
    with pytest.raises(UserError, match="conflicting"):
        values(metric, Segment("b", ()))


def test_the_signature_follows_the_file(tmp_path):
    first, second = (table(tmp_path, {"candidate": "a", "score": s}).signature for s in (1, 2))
    assert first != second
    with pytest.raises(UserError, match=r"absent\.csv"):
        _ = Precomputed(path=str(tmp_path / "absent.csv")).signature
