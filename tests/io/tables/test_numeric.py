import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.errors import UserError
from metricprobe.io.tables.numeric import parse_numbers


def parse(*cells):
    return parse_numbers(cells, lambda index: f"cell {index}")


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["0.5", "-2", "+3", "1E-3", ".5", "3.667"], [0.5, -2, 3, 0.001, 0.5, 3.667]),
        (["0,5", "3,667", "−1,5e2"], [0.5, 3.667, -150]),
        (["1,234.5", "2,000"], [1234.5, 2000]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1\xa0234,5", "1'000", "１２"], [1234.5, 1000, 12]),
        (["0,125"], [0.125]),
        (["", "NA", "n/a", "NaN", "null", "-", "1"], [None] * 6 + [1]),
    ],
)
def test_numbers_as_people_write_them(cells, numbers):
    assert parse(*cells) == numbers


@pytest.mark.parametrize("cells", [["7", "1,234"], ["0.5", "1,234"], ["0,5", "1.234"]])
def test_a_mark_that_may_be_either_is_refused(cells):
    with pytest.raises(UserError, match=r"cell 1.*may be 1\.234 or 1234"):
        parse(*cells)


@pytest.mark.parametrize("cell", ["inf", "1e999", "85%", "10²", "1_000", "3 4", "1,2,3", "0,5"])
def test_other_cells_are_refused(cell):
    with pytest.raises(UserError, match="cell 1"):
        parse("0.5", cell)


@given(
    st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=4),
    st.sampled_from([0, 1, 2, 4]),
    st.sampled_from(["", ",", " "]),
    st.booleans(),
)
def test_a_column_in_one_notation_is_right_or_refused(integers, decimals, group, comma):
    # "1.234" with no sign of a decimal comma is 1.234 by convention, so whole numbers are left out.
    swap = str.maketrans(".,", ",.") if comma and decimals else {}
    numbers = [integer / 10**decimals for integer in integers]
    cells = [f"{number:,.{decimals}f}".replace(",", group).translate(swap) for number in numbers]
    try:
        assert parse(*cells) == numbers
    except UserError:
        assert (decimals, group) == (0, ",")
