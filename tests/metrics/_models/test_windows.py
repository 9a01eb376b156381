"""Under default settings, a text that is too long for a model is read whole or gets no score."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.engine.config import configure
from metricprobe.metrics._models.windows import windows

NLI, RANKER = "cross-encoder/nli-deberta-v3-small", "cross-encoder/ms-marco-MiniLM-L6-v2"
ENCODER = {"encoder": "distilbert-base-uncased", "layer": 1}
PEOPLE = ["baker", "pilot", "nurse", "farmer", "teacher", "sailor", "doctor", "painter", "cook"]
DEEDS = [
    "walked to the old market early on Monday",
    "bought a red bicycle from a neighbour",
    "wrote a long letter to the council",
    "planted six apple trees behind the school",
    "sang in the church choir last winter",
    "repaired the wooden fence near the river",
]
STORY = [f"The {person} {deed}." for deed in DEEDS for person in PEOPLE]
START = " ".join(STORY)
RIGHT, WRONG = "The accused was found innocent.", "The accused was found guilty."
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def scores(name, options, candidates, reference):
    references = [reference] * len(candidates)
    frame = mp.score(candidates, references, {name: options}, sources=references, cache=False)
    return list(frame.iloc[:, -2]), list(frame["flags"])


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@given(st.integers(0, 60), st.integers(1, 12), st.tuples(*[st.integers(0, 2)] * 2), st.booleans())
def test_windows_fit_and_hold_each_token_once(length, room, margins, overlap):
    ids, limit = list(range(length + sum(margins))), room + sum(margins)
    found = windows(ids, limit, margins, overlap=overlap)
    assert [token for one in found for token in one.ids[one.start : one.stop]] == ids
    assert all(len(one.ids) <= limit for one in found)
    assert (len(found) == 1) == (length <= room)


WINDOWED = [
    ("bertscore", ENCODER),
    ("moverscore", {**ENCODER, "idf": False}),
    ("cosine", {}),
    slow("nli", {"model": NLI}),
]


@pytest.mark.parametrize(("name", "options"), WINDOWED)
@pytest.mark.parametrize(
    ("start", "reference"),
    [
        (START, f"{START} {RIGHT}"),
        (START, " ".join([RIGHT, *STORY[::-1]])),
        (START, RIGHT),
    ],
    ids=["aligned", "reordered", "short reference"],
)
def test_the_end_of_a_long_candidate_moves_the_score(name, options, start, reference):
    (right, wrong), flags = scores(
        name, options, [f"{start} {RIGHT}", f"{start} {WRONG}"], reference
    )
    assert right > wrong + 1e-5
    assert flags == ["windowed"] * 2


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *WINDOWED,
        slow("bartscore", {"model": "t5-small"}),
        slow("bartscore", {"model": "t5-small", "against": "source"}),
        slow("nli", {"model": NLI, "against": "source", "direction": "forward", "formula": "-c"}),
    ],
)
def test_the_end_of_a_long_reference_or_source_moves_the_score(name, options):
    (right,), _ = scores(name, options, [RIGHT], f"{START} {RIGHT}")
    (wrong,), _ = scores(name, options, [RIGHT], f"{START} {WRONG}")
    assert right > wrong + 1e-5


@pytest.mark.parametrize(("name", "options"), WINDOWED)
def test_a_long_copy_scores_as_a_short_one_in_any_batch(name, options):
    (short,), _ = scores(name, options, [STORY[0]], STORY[0])
    (alone,), _ = scores(name, options, [START], START)
    (_, beside), _ = scores(name, options, [RIGHT, START], START)
    assert alone > short - 0.03
    assert beside == pytest.approx(alone, abs=1e-4)


@pytest.mark.parametrize(
    ("name", "options", "room"), [("bertscore", ENCODER, 510), ("cosine", {}, 254)]
)
def test_a_score_does_not_jump_where_a_second_window_begins(name, options, room):
    full = " ".join(START.replace(".", " and").split()[:room])
    (longer,), flags = scores(name, options, [f"{full} today"], full)
    assert flags == ["windowed"] and longer > 0.995


@pytest.mark.slow
def test_length_hides_no_contradiction_from_nli_or_its_mix():
    texts = [f"{START} {end}" for end in (RIGHT, WRONG)]
    mix = {"nli.model": NLI, "other.encoder": ENCODER["encoder"], "other.layer": 1, "weight": 0.5}
    (right, wrong), _ = scores("nli_mix", mix, texts, texts[0])
    assert right > 0.99 and wrong < 0.55


@pytest.mark.slow
def test_nli_finds_support_in_other_words_anywhere_in_a_long_source():
    options = {"model": NLI, "against": "source", "direction": "forward"}
    (found,), _ = scores("nli", options, ["An animal slept."], f"{START} My dog was asleep.")
    assert found > 0.5


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bleurt", {"model": RANKER}),
        ("bertscore", {**ENCODER, "overflow": "missing"}),
        ("cosine", {"overflow": "missing"}),
        slow("perplexity", {"model": "distilgpt2", "window": 32, "overflow": "missing"}),
    ],
)
def test_a_text_that_is_not_read_whole_has_no_score(name, options):
    (long, short), flags = scores(name, options, [f"{START} {WRONG}", WRONG], RIGHT)
    assert math.isnan(long) and math.isfinite(short)
    assert flags == ["missing,too_long", ""]


@pytest.mark.parametrize("experiment", ["bump", "hanna_bojar", "summeval", "sun2022", "wmt23"])
def test_a_published_protocol_cuts_as_its_authors_did(experiment):
    chosen = configure({"experiment": experiment, "metrics": ["bertscore", "bleurt"]})["metrics"]
    assert chosen["bertscore"]["overflow"] == chosen["bleurt"]["overflow"] == "truncate"


def test_a_text_too_long_for_exact_transport_does_not_stop_the_run():
    options = {**ENCODER, "layer": 0, "idf": False}
    _, flags = scores("moverscore", options, [START * 9, WRONG], RIGHT)
    assert flags == ["missing,too_long", ""]
