import pytest

from metricprobe.core.errors import Notice
from metricprobe.io.tables.reader import read_table

pytestmark = pytest.mark.filterwarnings("error::metricprobe.core.errors.Notice")


@pytest.fixture
def read(tmp_path):
    def read(rows, mark="\t", header=("reference", "candidate"), **options):
        path = tmp_path / "file.txt"
        path.write_text("".join(mark.join(row) + "\n" for row in [header, *rows]))
        table = read_table(path, required=["reference", "candidate"], **options)
        return list(zip(table["reference"], table["candidate"], strict=True))

    return read


@pytest.mark.parametrize(
    "rows",
    [
        [('"Stop', "a"), ("b", "c"), ('now," he said.', "d")],
        [('"', "a"), ("b", 'a 5" disk')],
        [('"No," he said, "go."', 'He said "yes".')],
    ],
)
def test_bare_quotes_in_a_tsv_stay_text(read, rows):
    assert read(rows) == rows


@pytest.mark.parametrize("rows", [[('"Yes."', "a")], [('"Go', "a"), ('home."', "b")]])
def test_quotes_that_could_be_either_stay_text_with_a_notice(read, rows):
    with pytest.warns(Notice, match="kept as text"):
        assert read(rows) == rows


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("others", [[], [('a 5" disk', "b, c")]])
def test_a_cell_is_the_same_however_often_it_occurs(read, count, others):
    rows = [('"Yes, sir."', "a")] * count + others
    with pytest.warns(Notice, match="quoting=none"):
        assert read(rows) == [("Yes, sir.", "a")] * count + others
    assert read(rows, quoting="none") == rows


def test_a_quoted_header_or_a_cell_that_needs_its_quotes(read):
    assert read([('"a"', '"b"')], header=['"reference"', '"candidate"']) == [("a", "b")]
    assert read([('"a\nb"', '"c\td"')]) == [("a\nb", "c\td")]


def test_quotes_that_may_have_joined_two_rows_are_reported(read):
    with pytest.warns(Notice, match=r"could each be a row: 1 \(line 2\)"):
        assert read([('"Go', "a"), ('home."', "b")], ",") == [("Go,a\nhome.", "b")]
    with pytest.warns(Notice, match="quoting=none"):
        assert read([('"Go', "a"), ("b",), ('home."', "c")]) == [("Go\ta\nb\nhome.", "c")]


@pytest.mark.parametrize("mark", [",", "\t"])
@pytest.mark.parametrize(
    ("quoting", "text"), [("csv", "Yes."), (True, "Yes."), ("none", '"Yes."'), (False, '"Yes."')]
)
def test_quoting_overrules_the_reader(read, mark, quoting, text):
    assert read([('"Yes."', "a")], mark, quoting=quoting) == [(text, "a")]
