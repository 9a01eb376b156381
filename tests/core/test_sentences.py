import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.sentences import sentences, where_they_differ


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. Ames met J. K. Rowling in the U.S. on Jan. 5. |Pi is 3.14. |Why?",
        'She said "No." |Then No. 5 left... |See e.g. Smith.',
        "a man died . |he was 40 .",
        "1. Boil water\n|2. Add salt\n|- Serve",
        "A wrapped\nline goes on.\n\n|a paragraph does not",
        "你好。|再见！|好",
        "It opened in spring.[1] |It shut. [2][3] |Why?[^a] |No.【4】",
        "Yes.[1, 2] |Oh.[5](http://a.b) |Hm",
        "It opened in **spring.** |It shut. |**Then** it fell. |_Why?_ |No.",
        "桥开了。[1]|**桥关了。**|好",
        "Do this: |1. Boil water. |2. Add salt. |3. Serve.",
        "1. Boil water |2. Add salt |3. Serve",
        "1. The score was 2. |She left.\n|2. He stayed.",
        "Boil water. |2. Add salt.",
        "Am 3. Mai kam er. |Das war im 19. Jahrhundert. |Berlin, 3. April 2020. |Zum 100. Male.",
        "Sie wurde am 1. Mai und er am 2. Juni geboren. |Er kam 2019. |Dann ging er.",
        "He came in 2019. |Then he left. |The score was 3. |She left. |I am 25. |April is 9. |Hi.",
        "1. Am 2. Mai kam er. |2. Er ging. [1] [2]",
        "We had 1. |They had 2. |She had 3. |April left.",
    ],
)
def test_sentences_end_where_a_reader_would_end_them(marked):
    assert sentences(marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


@given(st.lists(st.sampled_from([*'aA1.?!。"\n  ', "Mr.", "No."])).map("".join))
def test_no_character_is_lost_or_repeated(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())


def test_long_texts_are_shown_where_they_differ():
    shown = where_they_differ("We met. It rained. We left.", "We met. It snowed. We left.")
    assert shown == ("… It rained. …", "… It snowed. …")
    for pair in [("It rained.", "It snowed."), ("We met.", "We met. Thanks!"), ("We met.", "")]:
        assert where_they_differ(*pair) == pair
