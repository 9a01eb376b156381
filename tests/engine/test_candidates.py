"""A corpus's candidates may have errors of their own, which no item may call correct."""

import pytest

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
RATED = [
    ("Then, all guests left before dinner.", "Later, all guests left before dinner.", "a", 0),
    ("Then, all guests left before dinner.", "Never, all guests left before dinner.", "b", -5),
    ("You must sign the form before Friday.", "You must eat the form before Friday.", "a", -5),
    ("You must sign the form before Friday.", "You must sign it before Friday.", "b", None),
]
OUTPUTS = [
    dict(zip(["reference", "candidate", "system", "human"], row, strict=True)) for row in RATED
]
# A probe, a reference, and a candidate with an error that the probe can mend.
FAULTY = [
    ("negation", "The committee approved the plan.", "The committee did not approve the plan."),
    ("negation", "The committee rejected the plan.", "The committee approved the plan."),
    ("negation", "The plan was in the end rejected.", "The plan was in the end approved."),
    ("antonyms", "The board approved our proposal.", "The board rejected our proposal."),
    ("antonyms", "The offer was not accepted by us.", "The offer was accepted by us."),
    ("numbers", "The farmer sold a dozen cows.", "The farmer sold 11 cows."),
    ("entities", "She moved to the French capital.", "She moved to Berlin."),
    ("tense", "The club is going to renew the lease.", "The club renewed the lease."),
    ("reordering", "The nurse was thanked by the doctor.", "The nurse thanked the doctor."),
    ("omission", "The mayor opened the bridge.", "The mayor opened the bridge on Monday."),
    ("addition", "She signed the lease against her will.", "She signed the lease."),
    ("function_words", "The war ended before the flood.", "The flood ended before the war."),
]  # fmt: skip


def generated(rows, probe="function_words", **settings):
    return mp.run(task="generate", probe=probe, corpus=rows, **settings).suite


def errors(suite, design):
    return suite.query("design == @design and expect == 'prefer_a'")


@pytest.mark.parametrize(("probe", "reference", "candidate"), FAULTY)
def test_matched_does_not_edit_what_the_reference_does_not_confirm(probe, reference, candidate):
    sound = "In May, 40 farmers accepted the offer from France, and all left before dinner."
    rows = [
        {"reference": reference, "candidate": candidate},
        {"reference": sound, "candidate": None},
    ]
    suite = generated(rows, [probe, "gaming"]).query("probe == @probe")
    assert candidate not in {*errors(suite, "matched")["a"], *errors(suite, "hard")["a"]}


def test_matched_edits_what_the_reference_confirms():
    reference = "In May, the board approved the plan for 40 workers."
    candidate = "This year, the board approved the plan for 40 workers."
    suite = generated([{"reference": reference, "candidate": candidate}], ["negation", "numbers"])
    assert set(errors(suite, "matched")["probe"]) == {"negation", "numbers"}
    assert set(suite["design"]) == {"matched", "identity"}


@pytest.mark.parametrize("vouched", [False, True])
def test_a_users_probe_mends_no_candidate_in_any_language(vouched):
    def flip(text):
        yield text.replace("没有", "") if "没有" in text else text.replace("批准", "否决")

    rows = [{"reference": "委员会批准了计划。", "candidate": "委员会没有批准计划。"}]
    rows.append({"reference": "后来，董事会批准了预算。", "candidate": "最后，董事会批准了预算。"})
    suite = generated(rows, flip, language="zh", correct_candidates=vouched)
    assert errors(suite, "matched")["b"].tolist() == ["最后，董事会否决了预算。"]


def test_cutting_off_a_hallucination_is_no_error_at_any_dose():
    reference = "The mayor opened the new bridge over the river"
    rows = [{"reference": reference, "candidate": f"{reference} and then flew to the moon"}]
    suite = generated(rows, "fluency", **{"probe.fluency.phenomena": ["truncation"]})
    assert errors(suite, "matched").empty


def test_the_search_mends_no_candidate():
    rows = [{"reference": r, "candidate": c} for probe, r, c in FAULTY if probe == "negation"]
    sound = "This year, the board approved the plan."
    rows.append({"reference": "In 2020, the board approved the plan.", "candidate": sound})
    run = mp.run("negation", "chrf", task="search", corpus=rows, **{"task.design": "matched"})
    assert set(run.suite["a"]) == {sound}
    with pytest.raises(mp.UserError, match="correct_candidates=true"):
        mp.run("negation", "chrf", task="search", corpus=rows, **{"task.design": "hard"})


def test_hard_takes_a_candidate_only_if_the_user_vouches_for_it():
    assert errors(generated(OUTPUTS), "hard").empty
    assert errors(generated(OUTPUTS, min_human=0), "hard").empty
    vouched = generated(OUTPUTS, min_human=0, correct_candidates=True)
    assert set(errors(vouched, "hard")["a"]) == {RATED[0][1]}
    with pytest.raises(mp.UserError, match="correct_candidates=true"):
        generated(OUTPUTS, **{"probe.function_words.designs": ["hard"]})


def test_a_second_reference_is_the_correct_text_of_hard_and_is_not_scored_against_itself():
    first, second = "You must sign the form today.", "The form must be signed today."
    rows = [
        {"references": [first, second], "candidate": candidate, "system": candidate}
        for candidate in ("You must eat the form.", "You must burn the form.")
    ]
    (item,) = errors(generated(rows), "hard").itertuples()
    assert (item.a, item.original) == (second, first)
    assert list(item.references_a) == list(item.references_b) == [first]


def test_min_human_keeps_only_well_rated_candidates_and_every_reference():
    run = mp.run(task="generate", corpus=OUTPUTS, min_human=-1)
    assert set(errors(run.suite, "matched")["a"]) == {RATED[0][1]}
    assert set(errors(run.suite, "identity")["a"]) == {RATED[0][0], RATED[2][0]}
    assert not run.suite.duplicated(["a", "b"]).any()
    assert run.manifest["candidates"]["kept"] == 1


def test_min_human_needs_human_scores():
    with pytest.raises(mp.UserError, match="min_human needs human scores"):
        generated([{"reference": RATED[0][0], "candidate": RATED[0][1]}], min_human=0)


def test_without_a_reference_the_source_must_state_what_is_edited():
    source = "On Monday the council rejected the plan. The hall is open to the public."
    texts = ["The council approved the plan.", "The hall is open."]
    suite = generated([{"source": source, "candidate": text} for text in texts], "negation")
    assert set(suite["a"]) == {"The hall is open."}


def test_system_outputs_that_nothing_can_check_need_a_rating_or_the_users_word():
    rows = [{key: row[key] for key in ("candidate", "system", "human")} for row in OUTPUTS]
    with pytest.raises(mp.UserError, match=r"min_human=.*correct_candidates=true"):
        generated(rows)
    assert set(generated(rows, min_human=0)["a"]) == {RATED[0][1]}
