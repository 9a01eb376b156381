import pytest

from metricprobe.core.types import Segment
from metricprobe.engine.repair.fit_corrections import group_terms
from metricprobe.metrics.repaired.checks import CHECKS, Checks


def failed(candidate, *references):
    (result,) = Checks(terms=group_terms()).compute([Segment(candidate, references)])
    return {check for check, value in zip(CHECKS, result.values, strict=True) if value}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("It has 2.4 million people.", "It has 2,400,000 people."),
        ("We sold forty-two.", "We sold 42."),
        ("It took a hundred and five days.", "It took 105 days."),
        ("About two million three hundred thousand came.", "About 2300000 came."),
        ("Buy two dozen eggs.", "Buy 24 eggs."),
        ("On the third floor.", "On the 3rd floor."),
        ("On the twenty-first floor.", "On the 21st floor."),
        ("It costs 3.50 euros.", "It costs 3.5 euros."),
        ("It fell to -5 degrees.", "It fell to minus five degrees."),
        ("It takes 3-5 days.", "It takes three to five days."),
        ("We didn’t go.", "We did not go."),
        ("Paris is where we met.", "We met in Paris."),
        ("Tell Ben that I left.", "I left, tell Ben."),
        ("She left.", "The nurse left."),
    ],
)
def test_another_way_to_write_a_fact_passes(one, other):
    assert failed(one, other) == failed(other, one) == set()


@pytest.mark.parametrize(
    ("candidate", "reference", "check"),
    [
        ("It has 2.4 billion people.", "It has 2.4 million people.", "number_changed"),
        ("We sold forty.", "We sold 42.", "number_changed"),
        ("It is 5 degrees.", "It is -5 degrees.", "number_changed"),
        ("The score was 2 to 2.", "The score was 2 to 3.", "number_changed"),
        ("We sold 12 cows.", "We sold cows.", "number_added"),
        ("We met in Rome.", "We met in Paris.", "name_changed"),
        ("We met in Łódź.", "We met in Århus.", "name_changed"),
        ("We never met.", "We met.", "negation"),
        ("He left.", "She left.", "group_changed"),
    ],
)
def test_a_wrong_fact_fails_its_own_check(candidate, reference, check):
    assert failed(candidate, reference) == {check}


def test_any_one_reference_may_support_the_candidate():
    assert failed("We sold 12.", "We sold 13.", "We sold twelve.") == set()


def test_neutral_wording_reads_swapped_texts_alike():
    neutral = group_terms().neutral
    assert neutral("He told his sister of Greg.") == neutral("She told her brother of Latoya.")
    assert neutral("The shed is here.") == "The shed is here."
