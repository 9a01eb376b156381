"""Each kind of run's page, on a laptop and on a phone."""

import re

import lxml.html
import pytest
from sample_runs import MAKERS

pytestmark = pytest.mark.slow

SCREEN_HEIGHT = 800
OVERFLOWS = """() => {
  const width = document.documentElement.clientWidth, found = new Set();
  const check = () => {
    if (document.documentElement.scrollWidth > width) found.add(`${location.hash} is too wide`);
    for (const one of document.querySelectorAll("main *, header nav")) {
      if (one.scrollWidth <= one.clientWidth + 1 || one.matches("thead, select, input")) continue;
      if (one.matches(".grid") && one.previousElementSibling.checkVisibility()) continue;
      if (getComputedStyle(one).overflowX !== "visible") found.add(`${location.hash} is cut`);
    }
  };
  for (const details of document.querySelectorAll("details")) details.open = true;
  for (const link of document.querySelectorAll("header a, #view-tables .index a")) {
    link.click();
    check();
  }
  return [...found];
}"""
OWN_NAMES = {"sees_negation", "first_five", "reads_well", "likes_zebras", "swayed_judge"}


@pytest.mark.parametrize("width", [1280, 390])
@pytest.mark.parametrize("kind", MAKERS)
def test_the_answer_comes_first_and_nothing_is_cut(kind, width, reported, visit):
    page = visit(reported(kind)[1], width=width)
    assert page.locator(".claim").first.bounding_box()["y"] < SCREEN_HEIGHT / 2
    assert page.evaluate(OVERFLOWS) == []


@pytest.mark.parametrize("kind", MAKERS)
def test_no_name_of_ours_is_shown_raw(kind, reported):
    tree = lxml.html.parse(reported(kind)[1])
    text = " ".join(tree.xpath("//main//text()[not(ancestor::pre)]"))
    # A file, a key and a signature's field are typed as they are.
    names = re.findall(r"\S*[a-z]_[a-z]\S*", text)
    raw = {name.strip("().,:;") for name in names if not re.search(r"[=|]|\.\w", name)}
    assert raw <= OWN_NAMES


@pytest.mark.parametrize("kind", ["layers", "encoders", "rerank"])
def test_a_curve_is_on_the_first_screen(kind, reported, visit):
    box = visit(reported(kind)[1]).locator("#view-overview img").bounding_box()
    assert box["y"] + box["height"] < SCREEN_HEIGHT


def test_a_bias_run_leads_with_the_relative_gap(reported, visit):
    page = visit(reported("bias")[1])
    assert page.locator(".sheet").first.get_attribute("data-table") == "relative_gap"
    assert page.locator("figure").first.get_attribute("data-at") == "bias"


@pytest.mark.parametrize("kind", ["dimensions", "systems"])
def test_a_dot_stands_where_the_ticks_say(kind, reported, visit):
    def middle(part):
        box = part.bounding_box()
        return box["x"] + box["width"] / 2

    standings = visit(reported(kind)[1]).locator(".standing").all()
    assert len(standings) > 1
    for standing in standings:
        first, *_, last = standing.locator(".ticks small").all()
        low, high = (float(tick.inner_text()) for tick in (first, last))
        share = middle(standing.locator(".axis span + span").first) - middle(first)
        share /= middle(last) - middle(first)
        value = float(standing.locator(".value span").first.inner_text())
        assert low + share * (high - low) == pytest.approx(value, abs=0.02 * (high - low))


def test_metrics_without_a_blind_spot_get_a_line_and_no_card(reported, visit):
    page = visit(reported("spots")[1])
    assert page.locator(".score h3 bdi").all_inner_texts() == ["sees_negation"]
    assert page.locator(".remarks bdi").all_inner_texts() == ["TER"]


def test_a_wide_table_says_that_it_scrolls_and_is_stacked_on_a_phone(
    make_record, write_page, visit
):
    file = write_page(make_record({(f"long_metric_name_{n}", "", None): n for n in range(12)}))
    assert visit(file).locator(".hint:visible").count() == 1
    page = visit(file, width=390, color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"
    assert page.locator(".hint:visible").count() == 0
    assert page.evaluate(OVERFLOWS) == []
