import itertools
import re

import matplotlib as mpl
import pandas as pd
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text

from metricprobe.analysis import figures
from metricprobe.analysis.figures import fonts
from metricprobe.analysis.figures.gallery import Plot, render
from metricprobe.analysis.figures.style import score_key
from metricprobe.analysis.figures.tradeoff import tradeoff_rows
from metricprobe.core.errors import Notice, UserError
from metricprobe.core.frames import SCORER, frame_of

BLEU = ("bleu", "", None)


def texts(ax):
    return [text for text in ax.figure.findobj(Text) if text.get_visible() and text.get_text()]


def assert_legible(ax):
    ax.figure.draw_without_rendering()
    page, boxes = ax.figure.bbox.padded(1), [(t, t.get_window_extent()) for t in texts(ax)]
    for text, box in boxes:
        assert page.contains(*box.min) and page.contains(*box.max), text
        assert text.get_fontsize() >= 6.5
    # A text's box includes its leading, which neighbours may share.
    for (one, box), (other, other_box) in itertools.combinations(boxes, 2):
        assert not box.padded(-1, -4).overlaps(other_box.padded(-1, -4)), (one, other)


def test_a_card_shows_each_accuracy_under_its_score_and_design(record):
    ax = figures.report_card(record.summary)
    scored = record.suite.merge(record.scores).query("metric == 'bleu' and probe == 'first'")
    by_hand = (scored["score_a"] > scored["score_b"]).groupby(scored["design"]).mean()
    places = [(*text.get_position(), text.get_text()) for text in ax.texts]
    middle = next(x for x, _, text in places if text == "BLEU")
    level = ax.get_yticks()[[t.get_text() for t in ax.get_yticklabels()].index("first")]
    for design, accuracy in by_hand.items():
        column = next(x for x, _, text in places if text == design and abs(x - middle) < 0.5)
        tile = [text for x, y, text in places if x == column and abs(y - level) < 0.1]
        assert tile[0] == f"{100 * accuracy:.0f}"
        low, high = map(int, tile[1].split("–"))
        assert low <= 100 * accuracy <= high + 0.5


def test_dots_stand_where_the_scale_says(record):
    rows = record.summary.query(
        "probe == 'first' and phenomenon == 'plain' and design == 'matched'"
    )
    rows = rows[(rows["statistic"] == "accuracy") & (rows["metric"] != "bleu")]
    ax = figures.accuracy_by_phenomenon(rows)
    ticks = {text.get_text(): text.get_position()[0] for text in ax.texts}
    chance, dot = (line.get_xdata()[0] for line in ax.lines)
    assert chance == pytest.approx(ticks["50"])
    assert 50 * (dot - ticks["0"]) / (chance - ticks["0"]) == pytest.approx(
        100 * rows["value"].item()
    )


def test_twelve_scores_with_long_names_stay_legible(make_record):
    skills = {(f"a_rather_long_metric_name_{n}", "", None): n / 4 for n in range(12)}
    summary = make_record(skills, ["only", "a phenomenon with quite a long name"]).summary
    for draw in (figures.report_card, figures.accuracy_by_phenomenon):
        ax = draw(summary)
        assert_legible(ax)
        assert ax.figure.get_figwidth() == 6.3


def test_a_sweep_has_a_curve_for_each_encoder_and_three_layers_on_the_card(make_record):
    layers = itertools.product(["bertscore_f"], ["small", "large"], range(5))
    summary = make_record({scorer: scorer[2] for scorer in layers}).summary
    ax = figures.layer_curves(summary)
    assert_legible(ax)
    assert [len(line.get_xdata()) for line in ax.lines] == [5] * 4
    heads = " ".join(text.get_text() for text in figures.report_card(summary).texts)
    assert sorted(re.findall(r"L\d", heads)) == ["L0", "L0", "L2", "L2", "L4", "L4"]


def test_a_metric_keeps_its_colour_whatever_else_ran():
    def colours(*names):
        key = score_key(frame_of([{"metric": name, "encoder": ""} for name in names], SCORER))
        return dict(zip(key["metric"], key["colour"], strict=True))

    many = colours("mine", "chrf", "bleu", "yours", "bertscore_f")
    assert colours("bleu")["bleu"] == many["bleu"]
    assert len(set(many.values())) == 5


def test_robustness_is_the_mean_over_probes_beside_kendalls_tau(record):
    rows = record.summary.query("metric == 'bleu'")
    hard = rows.query("statistic == 'accuracy' and design == 'hard' and phenomenon == 'all'")
    point = tradeoff_rows(record.summary, "hard").query("metric == 'bleu'").iloc[0]
    assert len(hard) == 2
    assert point["accuracy"] == pytest.approx(100 * hard["value"].mean())
    assert (
        point["value"]
        == rows.query("statistic == 'kendall' and design == 'segment'")["value"].item()
    )


def test_raw_and_rescaled_come_from_long_or_wide_scores(make_record):
    names = ["bertscore_f", "bertscore_rescaled_f"]
    long = make_record({(name, "small", 3): 1 for name in names}).scores
    wide = pd.DataFrame([[0.9, 0.4], [0.95, 0.7], [0.85, 0.1]], columns=names)
    assert "n = 48 texts" in figures.raw_against_rescaled(long).get_xlabel()
    assert "n = 3 texts" in figures.raw_against_rescaled(wide).get_xlabel()
    with pytest.raises(UserError, match="bertscore_rescaled"):
        figures.raw_against_rescaled(wide[names[:1]])


def test_markup_stays_text_on_the_users_own_axes_and_no_setting_leaks(record):
    before, ax = mpl.rcParams["font.size"], Figure().add_subplot()
    assert figures.accuracy_by_phenomenon(record.summary, ax=ax) is ax
    dollars = [text for text in texts(ax) if "$a_1$" in text.get_text().replace("\n", "")]
    assert len(dollars) == 2 and not any(text.get_parse_math() for text in dollars)
    assert mpl.rcParams["font.size"] == before and mpl.rcParams["text.parse_math"]


def test_a_character_that_no_font_has_shows_as_its_code_point():
    with pytest.warns(Notice, match="No font"):
        assert fonts.label("a\U00013000b") == "a[U+13000]b"


def test_files_embed_truetype_and_do_not_change(record):
    plot = Plot("findings", "", lambda: figures.published_against_ours(record.findings.tail(2)))
    first = render(plot)
    with mpl.rc_context({"font.size": 30, "savefig.bbox": "tight"}):
        assert render(plot) == first
    assert b"/FontFile2" in first.pdf
    assert b"/Type3" not in first.pdf and b"Date" not in first.pdf


def test_a_frame_without_the_rows_is_refused_in_words(make_record):
    with pytest.raises(UserError, match="several layers"):
        figures.layer_curves(make_record({BLEU: 1}).summary)


def test_a_floor_far_past_the_scale_is_counted_and_not_drawn(record):
    bias = record.details["bias"].query("by == 'attribute' and metric == 'bleu'").head(1)
    rows = [("bias_gap", 40), ("noise_floor", 6000)]
    frame = pd.concat(bias.assign(statistic=s, value=v, ci_low=v, ci_high=v) for s, v in rows)
    ax = figures.bias_by_attribute(frame)
    assert "1 floor past 100" in " ".join(ax.get_xlabel().split())
    assert max(int(t.get_text()) for t in texts(ax) if t.get_text().isdigit()) < 1000
    assert_legible(ax)
