import pytest

from metricprobe.probes.editing import apply_edits
from metricprobe.probes.lang.en import grammar, parse
from metricprobe.probes.lang.en.grammar import Agreement


def subject(text):
    return next(token for token in parse([text])[0] if token.dep_ in grammar.SUBJECTS)


@pytest.mark.parametrize(
    ("text", "pronoun", "expected"),
    [
        ("She walks to town and buys bread.", "they", "They walk to town and buy bread."),
        ("They walk to town and buy bread.", "she", "She walks to town and buys bread."),
        ("They can swim and dive.", "she", "She can swim and dive."),
        ("He sings and she dances.", "they", "They sing and she dances."),
        ("He was tired and doesn't care.", "they", "They were tired and don't care."),
        ("He's gone to Rome.", "they", "They've gone to Rome."),
        ("He’s running late.", "they", "They’re running late."),
        ("She'd left early.", "they", "They'd left early."),
        ("They are late.", "I", "I am late."),
    ],
)
def test_every_governed_verb_agrees(text, pronoun, expected):
    agreement = {"they": Agreement.PLURAL, "she": Agreement.SINGULAR, "I": Agreement.FIRST}[pronoun]
    edits = grammar.agreement_edits(subject(text), agreement)
    assert (
        apply_edits(text, [grammar.replace(subject(text), pronoun), *edits], repair=None).text
        == expected
    )


def test_there_is_no_amnt():
    assert grammar.agreement_edits(subject("He isn't late."), Agreement.FIRST) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He's gone to Rome.", "has"),
        ("He's a doctor.", "is"),
        ("She'd left early.", "had"),
        ("She'd leave early.", "would"),
        ("She'd put it there.", None),
    ],
)
def test_clitics_are_read_by_what_follows(text, expected):
    assert grammar.full_form(parse([text])[0][1]) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The price of eggs rose.", Agreement.SINGULAR),
        ("The cat and the dog slept.", Agreement.PLURAL),
        ("The police arrived.", Agreement.PLURAL),
        ("Half of the eggs broke.", None),
    ],
)
def test_a_subjects_number(text, expected):
    assert grammar.agreement_of(subject(text)) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The old man slept.", "the old man"),
        ("Maria slept.", "Maria"),
        ("I slept.", "I"),
        ("French farmers protested.", "French farmers"),
    ],
)
def test_only_names_keep_their_capital_when_moved(text, expected):
    assert grammar.mid_sentence_text(grammar.noun_phrase(subject(text))) == expected


def test_word_forms():
    assert grammar.inflect("buy", "VBD") == "bought"
    assert grammar.inflect("zzyzx", "VBD") is None
    assert grammar.pronoun_form("Her", "subject") == "she"
    assert grammar.pronoun_form("I", "object") == "me"
