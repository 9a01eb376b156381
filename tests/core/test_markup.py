import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.markup import plain_sentences

PLAIN = ["The bridge opened in spring.", "It shut in 1932."]
MARKS = [
    *("[1]", "[1][2]", "[1, 2]", "[1], [2]", "[1-3]", "[^1]", "[^note]", "[[1]]", "([1])"),
    *("【1】", "【4:0†source】", "[Source 1]", "[doc2]", "[citation:3]", "<sup>1</sup>"),
    *("[1](https://a.org/b)", "[[1]](https://a.org/b)"),
]


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize(
    "text",
    [
        "The bridge opened in spring @. It shut in 1932 @.",
        "The bridge opened in spring@. It shut in 1932@.",
        "The bridge opened in spring.@ It shut in 1932. @",
        "@ The bridge@ opened in **spring**@. It shut @ in 1932.",
    ],
)
def test_citation_marks_go(text, mark):
    assert plain_sentences(text.replace("@", mark)) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "The **bridge** opened in **spring.** _It_ shut in `1932`.",
        "- The bridge opened in spring.\n    * It shut in 1932.",
        "• The bridge opened in spring.\n• It shut in 1932.",
        "1. The bridge opened in spring.\n2. It shut in 1932.",
        "1. The bridge opened in spring. 2. It shut in 1932.",
        "1) The bridge opened in spring.\n2) It shut in 1932.",
        "# The bridge opened in spring.\n> It shut in 1932.\n\n---",
        "## Key points\nThe [bridge](https://a.org/b_c) opened in spring. It shut in 1932.",
        "The bridge opened in spring [1]. It shut in 1932.[^a]\n\n[1]: https://a.org\n[^a]: Moss.",
    ],
)
def test_markdown_goes(text):
    assert plain_sentences(text, labels=False) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "So 2*3*4 is 24, as is 2 * 3 * 4, and x**2 + y**2 is not.",
        "Call snake_case or other_snake_case on a[1], m[1][2], row_ids[2] and rows[0].",
        "He spelt it wrnog [sic] in [2019], in the range [1, 5] or [0, 1].",
        "It is 5 m² if a<b and c>d, says AT&T in C:\\temp.",
        "3. Mai ist ein Feiertag.",
        "-5 degrees is #1.",
        "[1]",
    ],
)
def test_plain_text_that_looks_like_markup_stays(text):
    assert plain_sentences(text) == [text]


def test_what_markup_holds_is_kept():
    assert plain_sentences("Use `rows[1]`.") == ["Use rows[1]."]
    assert plain_sentences("# Ada Moss\nShe bakes.") == ["Ada Moss", "She bakes."]
    assert plain_sentences("# Mayor resigns", labels=False) == ["Mayor resigns"]
    assert plain_sentences("| a | b |\n|--|--|\n| 1 | 2 |") == ["a, b", "1, 2"]


@given(st.lists(st.sampled_from([*"*_`[]()#>-|!1a. \n\0", "[1]", "\n\n"])).map("".join))
def test_a_text_that_shows_has_a_sentence(text):
    found = plain_sentences(text + "x", labels=False)
    assert found and all(found)
