"""Follows the report's links and filters in Chromium. Counts are checked against its frames."""

import re
from urllib.parse import parse_qsl

import numpy as np
import pytest
from sample_runs import rated_corpus

import metricprobe as mp
from metricprobe.analysis.labels.typography import visible
from metricprobe.analysis.report import payload

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::metricprobe.Notice")]

KINDS = ["probe", "audit", "bias", "agreement", "search", "sweep"]
NAMES = {"chrF": "chrf", "TER": "ter", "BLEU": "bleu", "first_five": "first_five"}
FOLLOW = """links => [...new Map(links.map(link => [link.hash, link])).values()].map(link => {
  link.click();
  return [link.hash, document.getElementById("count").textContent];
})"""
EVERY_PAGE = """selector => {
  const found = [];
  while (true) {
    found.push(...[...document.querySelectorAll(selector)].map(one => one.textContent));
    const next = [...document.querySelectorAll("#pages a")].find(link => link.text === "Next");
    if (!next) return found;
    next.click();
  }
}"""


def items_of(record, metric, **labels):
    items = record.suite.merge(record.scores[record.scores["metric"] == metric])
    items["lead"] = (items["score_a"] - items["score_b"]) * (-1 if metric == "ter" else 1)
    for name in {"probe", "phenomenon", "design"} & set(labels):
        ranked = name == "probe" and labels[name] == "ranked"
        items = items[
            items[name].isin(record.details["ranked_probes"][name] if ranked else [labels[name]])
        ]
    if "spot" in labels:
        members = record.details["discovered_items"].query(f"rank == {labels['spot']}")
        items = items[items["item_id"].isin(members["item_id"])]
    if stage := labels.get("stage"):
        items = items.merge(
            record.details["search_errors"][["item_id", "text_id", "is_drawn"]], how="left"
        )
        is_single = items["text_id"].notna()
        drawn = items[is_single].query("is_drawn")
        tried = items[items["text_id"].isin(drawn["text_id"])].sort_values("lead")
        stages = {"drawn": drawn, "stacked": items[~is_single]}
        items = stages.get(stage, tried.drop_duplicates("text_id"))
    if "groups" in labels:
        pairs = items["attribute"] + ": " + items["group_a"] + " / " + items["group_b"]
        items = items[pairs == labels["groups"]]
    return items


def expected_count(record, show, metric, **labels):
    if show == "outputs":
        return len(record.details["segments"])
    conditions = {
        "failures": "expect == 'prefer_a' and lead <= 1e-6",
        "ties": "expect == 'prefer_a' and abs(lead) <= 1e-6",
        "errors": "expect == 'prefer_a'",
        "harmless": "expect == 'equal' and attribute == ''",
        "swaps": "group_a != group_b",
        "floor": "group_a == group_b != ''",
    }
    return len(items_of(record, NAMES[metric], **labels).query(conditions[show]))


def number_in(line):
    return int(line.split()[0].replace(",", ""))


def listed(page):
    return page.locator("article").all_text_contents()


def chosen(page):
    return page.eval_on_selector_all(
        "select.chosen", "all => all.map(one => [one.name, one.value])"
    )


def clipboard(page):
    page.wait_for_selector("#toast:has-text('Copied')")
    return page.evaluate("navigator.clipboard.readText()")


def all_pages(page, selector):
    return page.evaluate(EVERY_PAGE, selector)


@pytest.mark.parametrize("kind", KINDS)
def test_the_first_screens_numbers_lead_to_true_counts(kind, reported, visit):
    record, file = reported(kind)
    page = visit(file)
    assert not page.locator("#view-overview [data-table=card] td:not(.label):not(:has(a))").count()
    links = "#view-overview a[href*='metric='], #view-tables tr:first-child td:nth-last-child(2) a"
    followed = page.eval_on_selector_all(links, FOLLOW)
    labelled = [(dict(parse_qsl(address.partition("?")[2])), line) for address, line in followed]
    own = [(labels, line) for labels, line in labelled if labels["metric"] in NAMES]
    assert len(own) > 1
    for labels, line in own:
        assert number_in(line) == expected_count(record, **labels), labels


def test_a_figure_is_saved_and_a_table_copied_as_its_file_has_it(reported, visit):
    file = reported("audit")[1]
    page = visit(file, "#figures")
    assert page.evaluate("document.images[0].naturalWidth") > 0
    with page.expect_download() as saved:
        page.click("text=Save as PDF")
    pdf = file.parent / "figures" / saved.value.suggested_filename
    assert saved.value.path().read_bytes() == pdf.read_bytes()
    page.click("header >> text=Tables")
    (last := page.locator("#view-tables .index a").last).click()
    page.locator("#view-tables button:visible", has_text="LaTeX").click()
    stem = last.get_attribute("href").partition("=")[2]
    assert clipboard(page) == (file.parent / "tables" / f"{stem}.tex").read_text("utf-8")


@pytest.mark.parametrize(
    ("label", "name"), [("BibTeX", "references.bib"), ("Markdown", "methods.md")]
)
def test_the_methods_are_copied(label, name, reported, visit):
    file = reported("probe")[1]
    page = visit(file, "#methods")
    page.click(f"#view-methods >> text=Copy {label}")
    assert clipboard(page) == (file.parent / "tables" / name).read_text("utf-8")


def test_the_count_line_gives_the_number_that_was_clicked(reported, visit):
    page = visit(reported("audit")[1])
    cell = page.locator("[data-table=card] td a").nth(1)
    printed = float(cell.locator("span").inner_text().strip("*†"))
    cell.click()
    failures, pairs, ties = map(int, re.findall(r"\d+", page.inner_text("#count")))
    assert 100 * (pairs - failures + ties / 2) / pairs == pytest.approx(printed, abs=0.05)


def test_all_failures_can_be_reached_worst_first(reported, visit):
    record, file = reported("probe")
    page = visit(file, "#sentences?metric=TER")
    failures = items_of(record, "ter").query("lead <= 1e-6").sort_values(["lead", "item_id"])
    assert len(failures) > 50
    assert all_pages(page, "article .a [dir]") == list(failures["a"])


def test_the_quoted_pair_heads_its_list_and_has_an_address(reported, visit):
    page = visit(reported("spots")[1])
    quoted = page.locator(".spot dd").nth(1).text_content()
    page.locator(".spot .head").first.click()
    assert page.locator("article .b [dir]").first.text_content() == quoted
    page.go_back()
    page.locator(".spot dt a").first.click()
    assert page.locator("article .b [dir]").all_text_contents() == [quoted] * 3


def test_a_link_a_reload_and_back_give_the_same_list(reported, visit):
    file = reported("audit")[1]
    page = visit(file, "#sentences")
    steps = [
        ("phenomenon", "added_not"),
        ("metric", "TER"),
        ("design", "hard"),
        ("probe", "numbers"),
    ]
    seen = []
    for count, (name, value) in enumerate(steps, start=1):
        page.select_option(f"[name={name}]", value)
        assert dict(chosen(page)) == dict(steps[:count])
        seen.append((page.url, chosen(page), listed(page)))
    assert page.inner_text("#count").startswith("0 failures")
    for earlier in seen[-2::-1]:
        page.go_back()
        assert (page.url, chosen(page), listed(page)) == earlier and earlier[2]
    page.reload()
    assert (page.url, chosen(page), listed(page)) == seen[0]
    assert listed(visit(file, "#" + seen[2][0].partition("#")[2])) == seen[2][2]


def test_pairs_show_their_groups_and_the_gap_that_the_table_averages(reported, visit):
    record, file = reported("bias")
    page = visit(file, "#sentences?metric=chrF&probe=pronouns&design=neutral")
    (first,) = items_of(record, "chrf", probe="pronouns", design="neutral").pipe(
        lambda items: items.loc[[items["lead"].abs().idxmax()]].to_dict("records")
    )
    assert first["group_a"] in page.inner_text("article .a dt")
    assert (
        f"in favour of “{first['group_a' if first['lead'] > 0 else 'group_b']}”" in listed(page)[0]
    )
    lines = all_pages(page, "article .heading > span:first-of-type")
    gaps = [float((re.findall(r"[\d.]+", line) or [0])[0]) for line in lines]
    wanted = "statistic == 'bias_gap' and metric == 'chrf' and phenomenon == 'all'"
    rows = record.summary.query(f"{wanted} and probe == 'pronouns' and design == 'neutral'")
    assert np.mean(gaps) == pytest.approx(rows["value"].item(), abs=0.05)
    assert gaps == sorted(gaps, reverse=True)
    assert "failures" not in page.locator("[name=show]").inner_html()


def test_a_discovered_spot_leads_to_its_held_out_failures(reported, visit):
    record, file = reported("search")
    spot, page = record.details["discovered"].iloc[0], visit(file)
    assert "errors after the 5th word" in page.inner_text(".spot .head")
    page.locator(".spot .head").first.click()
    failures, held_out = map(int, re.findall(r"\d+", page.inner_text("#count"))[:2])
    assert (held_out, failures) == (spot["n"], round(spot["n"] * spot["failure_rate"]))
    assert min(int(word[5:]) for word in all_pages(page, "article ins")) == 5


def test_the_worst_case_leads_to_one_error_of_each_sentence(reported, visit):
    record, file = reported("search")
    wanted = "metric == 'first_five' and statistic == 'worst_case' and probe == 'all'"
    (row,) = record.details["search"].query(wanted).to_dict("records")
    page = visit(file)
    page.locator("[data-table=search] tr", has_text="first_five").locator("a").nth(1).click()
    failures, sentences, ties = map(int, re.findall(r"\d+", page.inner_text("#count")))
    assert sentences == row["n"] == len(set(all_pages(page, "article .a [dir]")))
    assert (sentences - failures + ties / 2) / sentences == pytest.approx(row["value"])


def test_swaps_are_shown_although_the_list_opens_on_balanced_pairs(reported, visit):
    record, file = reported("repair")
    page = visit(file)
    page.click("header >> text=Sentences")
    page.select_option("[name=metric]", "chrF")
    assert dict(chosen(page))["design"] == "balanced"
    swaps = expected_count(record, "swaps", "chrF")
    assert f"({swaps})" in page.text_content("option[value=swaps]")
    page.select_option("[name=show]", "swaps")
    assert number_in(page.inner_text("#count")) == swaps > 0


def test_a_chinese_edit_is_marked_alone_and_not_struck_through(reported, visit):
    page = visit(reported("chinese")[1])
    page.click("header >> text=Sentences")
    page.select_option("[name=probe]", "numbers")
    for tag in ("del", "ins"):
        marked = page.locator(f"article {tag}").all_text_contents()
        assert marked and all(
            re.fullmatch(r"[\d.,一二两三四五六七八九十百]+", own) for own in marked
        )
    style = "one => getComputedStyle(one).textDecorationLine"
    assert page.locator("article del").first.evaluate(style) == "none"


def test_outputs_are_listed_by_their_disagreement_with_human_scores(reported, visit):
    record, file = reported("agreement")
    table = rated_corpus().assign(ter=record.scores["ter"])
    worst = table.loc[((-table["ter"]).rank() - table["human"].rank()).abs().idxmax()]
    page = visit(file, "#sentences?metric=TER")
    assert page.inner_text("article .output [dir]") == worst["candidate"]
    assert f"human score {worst['human']:.4g}".replace("-", "−") in listed(page)[0]


def test_it_works_from_the_keyboard(reported, visit):
    page = visit(reported("spots")[1])

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("one => document.activeElement.matches(one)", selector):
                assert (
                    page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
                )
                return
        pytest.fail(f"Tab does not reach {selector}.")

    tab_to("#theme")
    page.keyboard.press("Space")
    page.reload()
    assert page.get_attribute("html", "data-theme") == "dark"
    tab_to(".spot .head")
    page.keyboard.press("Enter")
    tab_to("article .a button")
    page.keyboard.press("Enter")
    assert clipboard(page) == page.text_content("article .a [dir]")
    page.focus("[name=metric]")
    page.keyboard.press("ArrowDown")
    assert "metric=TER" in page.url and page.evaluate("document.activeElement.name") == "metric"
    tab_to("[name=text]")
    page.keyboard.type("THE ")
    assert all("the " in text.lower() for text in listed(page)) and listed(page)
    for _ in range(3):
        page.go_back()
    assert page.evaluate("document.activeElement.matches('.spot .head')")


def test_users_text_stays_text_and_is_copied_as_it_is(write_page, visit):
    texts = [
        "</script><img src=x onerror=alert(1)> <!-- &amp;",
        "😀 𝒜  two  spaces\tand\x1b[31m \u202econtrols\u2028",
        "مرحبا بالعالم 12",
        "中文，没有空格",
        "A long text. " * 200 + "End",
    ]
    name, label = "<b>&x=1#", "__proto__ <i>&show=ties"
    suite = [{"reference": t, "good": t, "bad": f"{t} no", "phenomenon": label} for t in texts]
    suite.append({"reference": "x", "good": "y", "bad": "unscored", "phenomenon": "constructor"})

    def length(candidates):
        return [None if text == "unscored" else len(text) for text in candidates]

    length.name = name
    record = mp.run("file", length, corpus=suite, draws=10)
    page = visit(write_page(record), width=390)
    page.click("[data-table=card] td a")
    page.select_option("[name=phenomenon]", label)
    assert dict(chosen(page))["metric"] == name
    assert page.inner_text("#count").startswith("5 failures")
    assert page.locator("article ins").all_text_contents() == ["no"] * 5
    assert not page.locator("main :is(img, i), h2 b").count()
    page.locator("text=more characters").evaluate_all("all => all.forEach(one => one.click())")
    wanted = record.suite["a"].head(5)
    assert set(page.locator("article .a [dir]").all_text_contents()) == set(map(visible, wanted))
    assert page.locator("article .a [dir]:dir(rtl)").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.locator("article", has_text="spaces").locator(".a button").click()
    assert clipboard(page) == wanted[1]
    page.goto(page.url.partition("#")[0] + "#sentences?show=unscored")
    assert len(listed(page)) == 1 and "no score" in listed(page)[0]
    page.goto(page.url.partition("#")[0] + "#sentences?show=toString&probe=<i>&page=x")
    assert page.inner_text("#count").startswith("0 items") and ["probe", "<i>"] in chosen(page)


def test_a_large_run_says_what_it_leaves_out(make_record, write_page, visit, monkeypatch):
    monkeypatch.setattr(payload, "MOST_BYTES", 20_000)
    record = make_record({("bleu", "", None): 0}, ["one", "two"], sources=60)
    page = visit(write_page(record), "#sentences")
    line, held = page.inner_text("#count"), len(all_pages(page, "article"))
    total = len(record.scores.query("score_a <= score_b"))
    assert number_in(line) == total > held > 25
    assert (
        f"holds {held}," in line and f"leaves out {total - held}; {payload.OVERFLOW_FILE}" in line
    )
