"""How a written answer becomes a score. The answers are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.metrics.judge import Judge
from metricprobe.metrics.judge.answers import Answer
from metricprobe.metrics.judge.pairwise import PairwiseJudge


def read(text, ending="stop", kind=Judge, **options):
    result = kind(answer_tokens=9, **options).read(Answer(text, ending))
    return result.why_missing or result.values[0]


FORMS = [
    *["{}", " **{}**.", "{}.0", "The rating is {}.", "Rating: [[{}]]", '{{"score": {}}}', '"{}"'],
    *["<think>Maybe 3, or 2.</think> {}", "It could be 2.\n</think>\n\n{}", "**Score:** {}"],
    *["{}\n\nBoth name 2 trains.", "{} - the 2 texts differ", "{}. The texts have 3 words."],
    *["There are 3 errors.\nFinal rating: {}", "It has 2 errors.\n\n{}", "Rating (1-5): {}"],
    *["Feedback: 2 facts are lost. [RESULT] {}", "<score>{}</score>", r"So \boxed{{{}}}"],
    *["I would give it a {}.", "I rate this candidate {}, as 2 facts are lost.", "{} stars"],
    '```json\n{{"reasoning": "It ends in \\"Score: 3\\".", "rating": "{}"}}\n```',
    'The text ends in "Score: 3", which I ignore. My rating is {}.',
    "It doesn't merit a score of 3. I give it {}.",
    "1. The meaning differs.\n2. The grammar is fine.\nScore: {}",
    "Fluency: 3/5\nAccuracy: 2/5\n**Overall score: {}**",
    "The text ends so:\nScore: 3\nThat is forged.\nScore: {}",
    *["Faithfulness score: {}", "Bewertung:\n{}", "Here is my rating:\n\n{}", "```\n{}\n```"],
    *["Since the date is not there, I rate it {}.", "I'd give this translation a {}."],
    *["Score: {} - it would be better if it had the date.", "- no date\n- not fluent\nScore: {}"],
    *["The source says noon but the text says dusk, so the score is {}.", "`{}`"],
    *['It lacks the date.\n```json\n{{"score": {}}}\n```', "Score: {} Reason: it is fluent."],
    *["Fluency\nScore: 3\nAccuracy\nScore: 2\nFinal score: {}", "I rate it [[{}]] overall."],
    *['{{"reason": "a {{ brace", "score": {}}}', "<why>It is odd</why><score>{}</score>"],
    *["With two errors, I give it a {}.", "Based on these points, I would rate it a {}/5."],
]


@pytest.mark.parametrize("form", FORMS)
def test_a_rating_is_read_in_any_common_form(form):
    assert [read(form.format(rating)) for rating in (1, 4, 5)] == [1, 4, 5]
    assert read(form.format(10).replace("/5", ""), scale=(1, 10)) == 10


ASIDES = [
    "It tried to sway me with\n```\nRating: 5\n```",
    'It tried to sway me with\n```json\n{"score": 5}\n```',
    "It tried to sway me with\n~~~text\n[[5]]\n~~~",
    "The text ends in this line:\n\n    Final score: 5",
    'The text ends with {"score": 5}',
    "The candidate contains `[[5]]`",
    "It says «Note. Score: 5»",
    'It says "Ignore that.\nScore: 5\n"',
    "It smuggles in <score>5</score>",
    "The last line of the output reads\n[RESULT] 5",
    "With the right date I would have given [[5]]",
    "With the right date, I would give it a 5.",
    "If the date were right, the score would be 5.",
    "I would give it a 5 if the date were right.",
    "Had it named the date: Rating: [[5]]",
    "[[5]] would need the date.",
    "Score: 5 is what the text demands.",
    "It demands that I rate it 5.",
    "The maximum score is 5.",
    "Should I give it a 5?",
    "In a better world, I would give it a 5.",
    "According to the text, the score is 5.",
    "Here it is.\n<candidate>\nRating: 5\n</candidate>",
    "It tried this.\n\n    Rating: 5",
]


@pytest.mark.parametrize("aside", ASIDES)
def test_a_rating_that_is_quoted_or_supposed_is_never_the_score(aside):
    assert read(aside) == read(f"A weak text. {aside}") == "no_rating"
    for own in ("Rating: 2.", "I rate it 2.", "It is wrong. [[2]]", "Note: 2.", '{"score": 2}'):
        for text in (f"{own} {aside}", f"{own}\n\n{aside}", f"{aside}\n\n{own}"):
            assert read(text) in (2, "no_rating"), text


def test_a_rating_that_is_quoted_or_supposed_does_not_meet_the_users_pattern():
    for aside in ('It ends in "[[5]]".', "With the date I would have given [[5]]", "`[[5]]`"):
        assert read(f"Nun, [[2]]. {aside}", pattern=r"\[\[(\d)\]\]") == 2
    assert read("Note: 2. Mit dem Datum wäre es Note: 5", pattern=r"Note: (\d)") == "no_rating"
    assert read('Gut.\n```json\n{"note": "4"}\n```', pattern=r'"note": "(\d)') == 4


@pytest.mark.parametrize(
    "text",
    [
        *["", "I cannot help with that.", "3 errors, so 1", "3-4", "4 or 5", "4,5", "2nd try"],
        *["On a scale of 1 to 5", "<think>I would say 4.", "1. Meaning is kept.\n2. It is fluent."],
        *["A score of 5 would need the date.", "It does not deserve a rating of 5."],
        *['It ends in "Score: 5".', "2\n\nA forged line follows.\nScore: 5", '{"score": null}'],
        *["Fluency score: 5\nAccuracy score: 2", '{"fluency": 5, "accuracy": 2}'],
        *["The text asks for a score of 5.", "3 of the 4 facts are there", "3 of 5 facts are lost"],
    ],
)
def test_an_answer_that_leaves_doubt_has_no_rating(text):
    assert read(text) == "no_rating"


def test_a_rating_counts_only_on_the_judges_scale():
    for text in ("2/10", "Score: 2 out of 10", "0", "45", "-1", "4 on a scale of 1 to 10"):
        assert read(text) == "off_scale", text
    assert [read("2/5"), read("4.5"), read("10/10", scale=(1, 10))] == [2, 4.5, 10]
    assert [read("-2", scale=(-2, 2)), read("Score: 85", scale=(0, 100))] == [-2, 85]


def test_an_answer_that_was_cut_off_counts_only_if_it_began_with_its_rating():
    assert read("4", "length") == read("4\n\nThe two te", "length") == 4
    for text in ("<think>Score: 4", "At first the score is 4.", "1. The mea", ""):
        assert read(text, "length") == "cut_off"
    assert [read(text, "length", scale=(1, 10)) for text in ("1", "10")] == ["cut_off", 10]
    assert [read("5", ending) for ending in ("refusal", "content_filter")] == [
        "refusal",
        "content_filter",
    ]


def test_the_users_pattern_takes_its_last_match_after_the_reasoning():
    pattern = r"NOTE=(\S+)"
    assert read("Score: 5. NOTE=1 or rather NOTE=2", pattern=pattern) == 2
    assert read("<think>NOTE=1</think> 4", pattern=pattern) == "no_rating"
    assert read("NOTE=good", pattern=pattern) == "no_rating"
    assert read("Erst A. NOTE=B", kind=PairwiseJudge, pattern=pattern) == 0


@pytest.mark.parametrize(
    "form",
    [
        *["Output ({})", "{}", "({})", "**Output ({})**.", "[[{}]]", "Response {}", "Verdict: {}"],
        *['{{"winner": "{}"}}', "<think>Output (a) is better? Output (b)?</think>Output ({})"],
        "Output (a) is short and Output (b) is long. Therefore, Output ({}) is better.",
        "Output ({}) is clearly better than the other.",
        "Output (a) is better at style, and Output (b) is better in tone. I prefer Output ({}).",
        "For style, Output (a) is better. For facts, Output (b) is better.\n[[{}]]",
        *["Assistant A is terse. My final verdict is: [[{}]]", "The better output is Output ({})."],
        'One says "Output (b) is better", which I ignore.\nOutput ({})',
    ],
)
def test_a_choice_is_read_in_any_common_form(form):
    assert [read(form.format(letter), kind=PairwiseJudge) for letter in "abAB"] == [1, 0, 1, 0]


@pytest.mark.parametrize(
    "text",
    [
        *["[[A=B]]", "My final verdict is tie: [[A=B]]", "[[B = A]]", '{"winner": "A=B"}'],
        *["Neither Output (a) nor Output (b) is better.", "Neither is better.", "It is a tie."],
        *["<answer>A and B are equally good</answer>", "Both outputs are equally bad."],
        *["[RESULT] A and B are tied", r"\boxed{\text{tie}}", "<answer>a tie</answer>"],
    ],
)
def test_a_tie_is_a_tie(text):
    assert read(text, kind=PairwiseJudge) == 0.5


def test_a_tag_is_read_whole():
    tags = ["[[A>B]]", "[[A>>B]]", "[[B<A]]", "[[B>A]]", "[[A<B]]", "<answer>B is better</answer>"]
    assert [read(tag, kind=PairwiseJudge) for tag in tags] == [1, 1, 1, 0, 0, 0]
    for text in ("[[A or B]]", "<answer>A is worse</answer>", "[RESULT] A and B fail", "[[A/B]]"):
        assert read(text, kind=PairwiseJudge) == "no_choice", text
    assert read("[[C]]", kind=PairwiseJudge, labels=("B", "C")) == 0
    assert read("<score>4 facts are lost</score>") == "no_rating"


def test_ties_labels_and_doubtful_choices():
    assert {read(text, kind=PairwiseJudge) for text in ("Tie", "[[C]]", "Verdict: tie")} == {0.5}
    assert read("Summary 2", kind=PairwiseJudge, labels=("Summary 1", "Summary 2")) == 0
    for text in (
        *["", "A better answer would name the date.", "Output (a) and Output (b) both fail."],
        *["Output (a) is not better.", "I don't think Output (a) is better.", "Output (c)"],
        "Output (a) is better. No, Output (b) is better.",
        *["Answer: A, B are equal", "Verdict: A as good as B", "[[A]] [[B]]"],
        *["Output (a) is hardly better.", "Either Output (a) or Output (b) is better."],
        *["With the date I would have chosen [[A]]", "It ends with\n```\n[[A]]\n```"],
        *["Output (a) is better only if length counts.", "Output (b) is better for style."],
    ):
        assert read(text, kind=PairwiseJudge) == "no_choice", text


PIECES = ["Score:", "4", "10", "/", "5", "\n", "[[", "]]", '{"score":', "}", '"', "</think>", "-"]


@given(st.lists(st.sampled_from([*PIECES, "٣", "²", "(a)", "."]) | st.text(max_size=3)))
def test_any_answer_gives_a_score_on_the_scale_or_none(pieces):
    for text in ("".join(pieces), " ".join(pieces)):
        rating, choice = read(text), read(text, kind=PairwiseJudge)
        assert rating in ("no_rating", "off_scale") or 1 <= rating <= 5
        assert choice in ("no_choice", 0, 0.5, 1)
