import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.probes.editing import apply_edits, edits_between

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
MILES = 'def miles(text):\n    yield text.replace(" km", " miles")\n'
ROWS = "reference,candidate\nWe ran 5 km today.,Today we ran 5 km.\nIt is late.,It has got late.\n"


def miles(text):
    yield text.replace(" km", " miles")


class Miles:
    def __call__(self, text):
        return text.replace(" km", " miles") if " km" in text else None


def as_variants(text):
    if found := re.search("km", text):
        yield mp.Variant("unit", [mp.Edit(*found.span(), "miles")])
    else:
        yield mp.Abstention("no unit")


@dataclass(frozen=True, kw_only=True)
class Rules(mp.RuleProbe):
    def variants(self, passage):
        return as_variants(passage.text)


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "rows.csv").write_text(ROWS)
    return tmp_path / "rows.csv"


@given(st.text("ab c.\né"), st.text("ab c.\né"))
def test_derived_edits_give_the_very_text(old, new):
    edits = edits_between(old, new)
    assert (apply_edits(old, edits, repair=None).text if edits else old) == new


def test_derived_edits_are_whole_words():
    edits = edits_between("We ran 5 km today.", "He ran 5 miles today.")
    assert edits == [mp.Edit(0, 2, "He"), mp.Edit(9, 11, "miles")]


@pytest.mark.parametrize(
    ("probe", "name", "reason"),
    [
        (miles, "miles", "the probe left the text unchanged"),
        (Miles, "miles", "no rule applies"),
        (Miles(), "miles", "no rule applies"),
        (as_variants, "as_variants", "no unit"),
        (Rules, "rules", "no unit"),
    ],
)
def test_each_form_gives_the_designs(probe, name, reason, corpus):
    run = mp.run(probe, task="generate", corpus=corpus)
    assert set(run.suite.query("design != 'balanced'")[["design", "a", "b"]].itertuples(False)) == {
        ("matched", "Today we ran 5 km.", "Today we ran 5 miles."),
        ("identity", "We ran 5 km today.", "We ran 5 miles today."),
    }
    assert run.manifest["abstentions"][name][reason] and run.manifest["tools"][f"probe {name}"]


def test_strings_get_the_balanced_design_and_its_statistics():
    run = mp.run(lambda text: text.replace(" the ", " no ", 1), "chrf", draws=20)
    balanced = run.suite.query("design == 'balanced'")
    assert len(balanced) > 50 and balanced["b"].str.contains(" no ").all()
    values = run.summary.query("statistic == 'accuracy'").groupby("design")["value"].mean()
    assert values["hard"] < 0.2 < 0.3 < values["balanced"] < 0.7 < values["matched"]


@pytest.mark.parametrize(
    ("probe", "message"),
    [
        (lambda text: 1 / 0, "raised ZeroDivisionError"),
        (lambda text: [3], "gave 3"),
        (lambda text, other: text, "must take a text"),
        (lambda text: iter(lambda: "a", "b"), "over 1,000 versions"),
        (lambda text: mp.Variant("x", [mp.Edit(0, 999, "")]), "outside"),
    ],
)
def test_a_fault_names_the_file_and_the_line(probe, message, corpus):
    with pytest.raises(mp.UserError, match=message) as caught:
        mp.run(probe, task="generate", corpus=corpus)
    assert str(caught.value).startswith(
        f"custom ({__file__}, line {probe.__code__.co_firstlineno})"
    )


def test_two_probes_need_two_names(corpus):
    with pytest.raises(mp.UserError, match="Two probes have the name miles"):
        mp.run([miles, Miles], task="generate", corpus=corpus)


def test_a_file_beside_built_in_probes_and_after_an_edit(cli, corpus):
    hashes = set()
    for unit in ("miles", "yards"):
        Path("my probe.py").write_text(MILES.replace(' miles"', f' {unit}"'))
        status, _, complaints = cli(
            "task=generate", "probe=[gaming,my probe.py:miles]", "corpus=rows.csv", f"out={unit}"
        )
        assert status == 0, complaints
        run = mp.load(unit)
        assert set(run.suite["probe"]) == {"gaming", "miles"}
        assert f"We ran 5 {unit} today." in set(run.suite["b"])
        hashes.add(run.manifest["tools"]["probe miles"])
    assert len(hashes) == 2


def test_a_sweep_over_files_and_built_in_names(cli, corpus, undrawn):
    Path("mine.py").write_text(MILES)
    Path("size.py").write_text("def size(candidates):\n    return list(map(len, candidates))")
    sweep = ["-m", "probe=gaming,mine.py", "metrics=chrf,size.py", "corpus=rows.csv", "draws=10"]
    status, _, complaints = cli(*sweep, "out=sweep")
    assert status == 0, complaints
    jobs = [mp.load(f"sweep/{n}") for n in range(4)]
    found = [(*set(job.suite["probe"]), *set(job.scores["metric"])) for job in jobs]
    assert found == [("gaming", "chrf"), ("gaming", "size"), ("miles", "chrf"), ("miles", "size")]
