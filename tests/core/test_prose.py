import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from metricprobe.core.prose import prose_if_marked, prose_text, read_prose
from metricprobe.core.yardstick import with_standard_error

PLAIN = "The bridge opened in spring. It shut in 1932."


@pytest.mark.parametrize(
    "text",
    [
        "The **bridge** opened in **spring.** _It_ shut in `1932`.",
        "- The bridge opened in spring [1].\n    * It shut in 1932.[2][3]",
        "• The bridge opened in spring.\r\n• It shut in 1932.\r\n",
        "1) The bridge opened in spring【1】.\n2) It shut in 1932.<sup>2</sup>",
        "# The bridge opened in spring #\n> It shut in 1932.\n\n---",
        "The [bridge](https://a.org/b_c) opened in spring.\n```\nx = 1\n```\nIt shut in 1932.",
        "The bridge opened in spring [1](https://a.org). It shut in 1932.[^a]\n\n[^a]: Moss.",
        "The [bridge][b] opened in spring [1]. It shut in 1932.\n\n[1]: https://a.org\n[b]: /b",
        "| The bridge opened in spring | It shut in 1932. |\n|--|--|",
    ],
)
def test_the_prose_is_the_text_without_its_markup(text):
    assert prose_text(text) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "So 2*3*4 is 24, as is 2 * 3 * 4.\n\nCall snake_case on a[1] and row_ids[2].",
        "He spelt it wrnog [sic] in [2019], in the range [1, 5].",
        "It is 5 m² if a<b and c>d, says <user> in C:\\temp.",
        "3. Mai ist ein Feiertag.",
        "1990. That was the year.",
        "-5 degrees is #1 | at best",
        ">100 people came.",
    ],
)
def test_plain_text_that_looks_like_markdown_is_plain(text):
    assert prose_if_marked(text) is None


def test_a_citation_that_the_sentence_needs_stays_in_it():
    assert prose_text("According to [1], it shut [2].") == "According to [1], it shut."


PIECES = [
    *"*_`[]()#>-|!1a.\\ \t\r\n\0\x0b\xa0",
    "**",
    "[1]",
    "\n\n",
    "- ",
    "1. ",
    "\n|-|\n",
    "](b)",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
@example("| a \\| b | `c` |\n|-|-|\n| c | c | c |")
def test_every_character_of_the_prose_is_where_its_place_says(text):
    prose = read_prose(text)
    assert len(prose.places) == len(prose.text) and prose.places == sorted(prose.places)
    for character, (start, end) in zip(prose.text, prose.places, strict=True):
        assert start == end or text[start] == character


def test_the_standard_error_falls_on_the_prose():
    text = "## Recommendations\nRun `reinitialisation` at https://documentation.org on **Monday**."
    assert with_standard_error(text, text, []) == text.replace("Monday", "Carpet")
