from pathlib import Path

import pytest


@pytest.mark.parametrize(("columns", "n_scores"), [(60, 7), (100, 50)])
def test_any_run_fits_sixty_lines_and_says_what_it_cut(
    cli, undrawn, columns, n_scores, monkeypatch
):
    monkeypatch.setenv("COLUMNS", str(columns))
    scores = f"{{f's{{n}}': [len(c) % (n + 2) for c in candidates] for n in range({n_scores})}}"
    Path("many.py").write_text(f"def many(candidates, references):\n    return {scores}\n")
    status, out, err = cli(
        "experiment=audit",
        "probe=[function_words,pronouns]",
        "metrics=many.py",
        "limit=60",
        "draws=50",
    )
    assert status == 0 and len((out + err).splitlines()) <= 60
    assert "Ranking by discrimination" in out and "terminal=full" in out
    assert ("of 52 rows" in " ".join(out.split())) == (n_scores == 50)


def test_full_prints_the_phenomena_that_brief_leaves_out(cli, undrawn):
    arguments = "probe=function_words", "metrics=[chrf,bleu]", "limit=40"
    brief, full = cli(*arguments)[1], cli(*arguments, "terminal=full")[1]
    assert "on function words: how often" in full and "on function words: how often" not in brief
    assert len(full.splitlines()) > 60 and "function_words" not in full + brief


def test_many_failed_thresholds_are_counted(cli, undrawn):
    metrics = "metrics=[chrf,bleu,rouge,ter,length]"
    probes = "probe=[negation,numbers,tense]"
    status, out, err = cli("experiment=audit", probes, metrics, "experiment.min_discrimination=1")
    assert status == 4 and "9 more are in manifest.json" in err
    assert len((out + err).splitlines()) <= 60


@pytest.mark.parametrize(
    ("filler", "good", "bad"),
    [("and so it went on ", "innocent", "guilty"), ("天气一直很好", "猫", "狗")],
)
def test_a_long_example_is_shown_around_its_edits(cli, undrawn, filler, good, bad):
    texts = [
        f"{first} {filler * 60}{last} {filler * 60}"
        for first, last in [("So", good), ("Thus", good), ("So", bad)]
    ]
    Path("s.csv").write_text(f"reference,good,bad\n{','.join(texts)}\n", "utf-8")
    Path("m.py").write_text(
        "def m(candidates):\n    return [t.count('Thus') * -1.0 for t in candidates]\n"
    )
    out = cli("probe=file", "corpus=s.csv", "metrics=m.py")[1]
    example = out.partition("Worst failure")[2]
    assert example.count(good) == 2 and bad in example and "Thus" in example
