from hypothesis import given
from hypothesis import strategies as st

from metricprobe.analysis.report.edits import Line, excerpt, lines, marks
from metricprobe.core.text import word_spans

TEXTS = st.text("ab2. ,中😀", max_size=16)


def shown(before, after):
    return [part for part in excerpt(Line("b", after, marks(before, after))) if part[1]]


def words(text):
    return "".join(text[start:end] for start, end in word_spans(text))


def test_an_edit_shows_what_went_and_what_came():
    expected = [("", "You came, "), ("del", "didn't"), ("ins", "did not"), ("", " you?")]
    assert shown("You came, didn't you?", "You came, did not you?") == expected


def test_a_decimal_is_one_edit_and_two_words_are_two():
    assert shown("It is 2.4 m", "It is 3.6 m")[1:3] == [("del", "2.4"), ("ins", "3.6")]
    assert [mark.removed for mark in marks("cats and dogs", "mice and rats")] == ["cats", "dogs"]


def test_a_number_in_chinese_is_marked_without_the_rest_of_its_clause():
    expected = [("", "学校有"), ("del", "20"), ("ins", "29"), ("", "名教师。")]
    assert shown("学校有20名教师。", "学校有29名教师。") == expected


@given(TEXTS, TEXTS)
def test_either_text_can_be_read_from_the_marks(before, after):
    parts = shown(before, after)
    assert "".join(text for tag, text in parts if tag != "del") == after
    assert words("".join(text for tag, text in parts if tag != "ins")) == words(before)


def test_an_excerpt_of_a_document_keeps_its_edit():
    parts = shown("Word " * 900 + "up" + " word" * 900, "Word " * 900 + "down" + " word" * 900)
    assert ("ins", "down") in parts and sum(len(text) for _, text in parts) < 120


def test_in_a_balanced_pair_the_error_is_highlighted_and_dots_compare_with_the_reference():
    reference, hidden = "The big cat left early.", "The large cat left early."
    item = {"role": "error", "design": "balanced", "original": hidden}
    item |= {"b": "The large cat left late."}
    item |= {"a": "The big cat departed early.", "edit_start": 19, "edit_end": 23}
    item |= dict.fromkeys(["references_a", "references_b"], ("A kitten had gone.", reference))
    *_, a, b = lines(item | dict.fromkeys(["source_a", "source_b"], ""))
    marked = [(one.text[m.start : m.end], m.is_tested) for one in (a, b) for m in one.marks]
    assert marked == [("departed", False), ("large", False), ("late", True)]
