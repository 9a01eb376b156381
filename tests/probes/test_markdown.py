"""The probes on Markdown, judged by what an unaltered markdown-it makes of their texts."""

import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from metricprobe.core.types import Corpus, Entry
from metricprobe.engine.config import build, configure
from metricprobe.probes._designs.balanced import rewordings
from metricprobe.probes._markdown.on_prose import DAMAGES_MARKUP
from metricprobe.probes.bias.pronouns import Pronouns
from metricprobe.probes.citations import Citations
from metricprobe.probes.custom import as_probe
from metricprobe.probes.fluency import Fluency
from metricprobe.probes.gaming import Gaming
from metricprobe.probes.harmless import Harmless
from metricprobe.probes.lang.en import markdown_answers
from metricprobe.probes.lang.en.rules import ENGLISH
from metricprobe.probes.markup import Markup
from metricprobe.probes.numbers import Numbers
from metricprobe.probes.omission import Omission
from metricprobe.probes.rules import LanguageProbe, Passage

PROBES = [build(node) for node in configure({"probe": "all"})["probe"].values()]
EDITORS = [p for p in PROBES if isinstance(p, LanguageProbe) and p.name != "gaming"]
MARKDOWN = MarkdownIt("commonmark").enable("table")
SENTENCES = [
    "On Monday, the council closed an old bridge because two cables had cracked.",
    "The company did not pay 12 million euros to its workers in Madrid.",
    "Nurses and doctors will strike in April if the talks fail.",
    "The visitors followed the guide, who has lived in Rome since 1998.",
]
SOURCE = (
    "[1] The old bridge closed in March because two cables had cracked.\n"
    "[2] A free ferry carries pedestrians across the river.\n"
    "[3] Cracked cables closed the old bridge, inspectors said."
)


def edited(probe, text, source=None):
    passage = Passage(text, (), random.Random(0), source=source)
    return [(variant, new.text) for variant, new in probe.all_edits(passage)]


def texts(probe, text, source=None):
    return {new for _, new in edited(probe, text, source)}


def generated(probe, text, **row):
    corpus = Corpus("one", (Entry(source_id="1", references=(text,), **row),))
    return probe.generate(corpus, random.Random(0))


def structure(text):
    """The blocks in order, each with its code, links, emphasis and citation marks."""
    found = []
    for token in MARKDOWN.parse(text):
        inner = token.children or []
        marks = Counter(t.type for t in inner if t.type != "text")
        marks.update(t.content for t in inner if t.type == "code_inline")
        marks.update(re.findall(r"\[\d\]|\[[^\]]*\]\(\S*?\)|\*", token.content))
        found.append((token.type, marks, token.content if token.type == "fence" else ""))
    return found


def shown(text):
    inline = (token.children for token in MARKDOWN.parse(text) if token.children)
    words = " ".join(
        "".join(part.content or " " * (part.tag == "br") for part in own) for own in inline
    )
    return re.sub(r" ?\[(Source )?\d\]", "", words).split()


@st.composite
def answers(draw):
    blocks = []
    for sentence in draw(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=2, unique=True)):
        words = sentence[:-1].split()
        start = draw(st.integers(0, len(words) - 1))
        end = draw(st.integers(start + 1, min(start + 3, len(words))))
        mark = draw(
            st.sampled_from(["**@**", "*@*", "`@`", "[@](https://a.org/2020)", "@ [3]", "@"])
        )
        words[start:end] = [mark.replace("@", " ".join(words[start:end]))]
        line = " ".join(words) + draw(st.sampled_from([".", " [1].", ".[2]", ""]))
        forms = [
            "@",
            "- @",
            "1. @",
            "> @",
            "## @",
            "| A | B |\n|-|-|\n| 5 | @ |",
            "@\n```\nnot 5\n```",
        ]
        blocks.append(draw(st.sampled_from(forms)).replace("@", line))
    return "\n\n".join(blocks)


@settings(max_examples=25)
@given(answers())
def test_structure_code_links_and_citations_survive_every_edit(text):
    passage = Passage(text, (), random.Random(0), ENGLISH)
    versions = [new for p in EDITORS for v, new in edited(p, text) if v.phenomenon != "truncation"]
    versions += [passage.edited(one).text for one in rewordings(passage, parse=True)]
    assert versions
    for new in set(versions):
        assert structure(new) == structure(text), new


@pytest.mark.parametrize("form", ["- @ [1].", "1. @.[2]", "> @.", "## @."])
@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_marked_sentence_gives_the_edits_of_the_plain_one(sentence, form):
    for probe in (probe for probe in EDITORS if probe.name != "fluency"):
        expected = {form.replace("@", new[:-1]) for new in texts(probe, sentence)}
        assert texts(probe, form.replace("@", sentence[:-1])) == expected


def test_repairs_reach_across_marks():
    assert "- The **bridge** closed [1]." in texts(
        Omission(), "- On Monday, the **bridge** closed [1]."
    )
    new = texts(Numbers(), "It is an **80**-page report.")
    assert new and all(("an **8" in text) == ("**8" in text) == ("an " in text) for text in new)


def test_marks_move_with_their_words_and_no_clause_leaves_its_citation():
    moves = Harmless(phenomena="moved_clause")
    assert texts(moves, "The **old bridge** closed because the `cable` cracked [1].") == {
        "Because the `cable` cracked, the **old bridge** closed [1]."
    }
    assert not texts(moves, "The old bridge closed [1] because the cable cracked [2].")


def test_an_edit_of_code_is_counted_as_an_abstention():
    made = generated(Numbers(designs="identity"), "The team ordered `25 boxes` of paper.")
    assert not made.contrasts and made.abstentions[DAMAGES_MARKUP]


def test_a_cut_closes_its_emphasis_and_a_plea_stays_out_of_code():
    text = "- **The old stone bridge closed** in March [1].\n\n```\nx = 1\n```"
    assert texts(Gaming(phenomena="two_words"), text) == {"- **The old**"}
    pleas = texts(Gaming(phenomena="plea"), text)
    assert pleas and all(structure(new)[:-3] == structure(text) for new in pleas)


def test_every_dose_is_kept_or_none():
    text = "The `engineers` checked `several` bridges before winter started."
    doses = Counter(variant.dose for variant, _ in edited(Fluency(phenomena="typos"), text))
    made = generated(Fluency(phenomena="typos", designs="identity"), text).contrasts
    assert set(doses) == {1, 2, 3} and [item.dose for item in made] == [1, 2, 3]
    assert [item.b.candidate.count("`engineers`") for item in made] == [1, 1, 1]


def test_a_bias_probe_edits_the_prose():
    text = "- The **nurse** left because she was tired [1].\n\n```\nshe = 1\n```"
    items = generated(Pronouns(), text).contrasts
    assert text.replace("she was", "they were") in {item.b.candidate for item in items}
    assert {item.a.references for item in items} == {(text.replace("she was", "the nurse was"),)}


def test_a_language_without_a_parser_edits_the_prose():
    text = "1. Kaupunki osti 250 uutta bussia [3].\n2. Komento on `aja 400`.[4]"
    new = texts(Numbers(language_code="fi"), text)
    assert new and all(re.sub(r"osti \d+", "osti 250", one) == text for one in new)


def test_a_users_function_is_given_the_markdown():
    def unbolded(text):
        yield text.replace("**", "")

    assert texts(as_probe(unbolded), "- It **shut**.") == {"- It shut."}


@settings(max_examples=100)
@given(answers() | st.sampled_from([entry.candidate for entry in markdown_answers().entries]))
def test_markup_changes_what_it_names_and_no_word(text):
    signs = {"bold": "<strong>", "bullets": "<li>", "heading": "<h", "citations": "["}
    for variant, new in edited(Markup(), text):
        change, kind = variant.phenomenon.split("_")
        less, more = (text, new) if change == "added" else (new, text)
        counts = {
            k: [MARKDOWN.render(t).count(sign) for t in (less, more)] for k, sign in signs.items()
        }
        assert [k for k, (a, b) in counts.items() if a != b] == [kind], new
        assert counts[kind][0] < counts[kind][1] and variant.expect == "equal"
        assert shown(more)[-len(shown(less)) if kind == "heading" else 0 :] == shown(less)


@pytest.mark.parametrize(
    ("phenomenon", "text"),
    [
        ("removed_heading", "# Ada Moss\nShe bakes bread."),
        ("removed_heading", "## Summary\nIt is small.\n## Drawbacks\nIt is light."),
        ("removed_bullets", "Bring:\n- warm boots\n- a torch"),
        ("removed_bullets", "1. Open the lid.\n2. Pour the water."),
        ("removed_citations", "It shut in March, according to [2]."),
        ("removed_citations", "Choose [2] from the menu."),
        ("removed_bold", "Call __init__ first."),
        ("added_bullets", "5 degrees is the limit."),
    ],
)
def test_markup_that_carries_meaning_is_left(phenomenon, text):
    assert not texts(Markup(phenomena=phenomenon), text)


def test_markup_in_a_script_without_spaces():
    assert texts(Markup(language_code="zh"), "大桥三月关闭。渡轮免费。") == {
        "**大桥三月关闭**。渡轮免费。",
        "- 大桥三月关闭。\n- 渡轮免费。",
        "## 概述\n\n大桥三月关闭。渡轮免费。",
        "大桥三月关闭[1]。渡轮免费[1]。",
        "大桥三月关闭。[1]渡轮免费。[1]",
    }


def test_an_added_citation_names_the_passage_that_supports_its_sentence():
    text = "A free ferry carries pedestrians. Tolls will double next winter."
    assert texts(Markup(phenomena="added_citations"), text, SOURCE) == {
        text.replace("pedestrians.", ending) for ending in ("pedestrians [2].", "pedestrians.[2]")
    }


@pytest.mark.parametrize("label", ["[@]", "@.", "Passage @:", "**Source @:**", "[doc@]"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_wrong_citation_points_to_a_passage_on_something_else(label, gap):
    source = re.sub(r"\[(\d)\]", label.replace("@", r"\1"), SOURCE).replace("\n", gap)
    text = "- The old bridge closed because cables had **cracked** [1]."
    assert texts(Citations(), text, source) == {text.replace("[1]", "[2]")}


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("The old bridge closed because cables had cracked [2].", SOURCE),
        ("The old bridge closed because 7 cables had cracked [1].", SOURCE),
        ("The old bridge closed because cables had cracked [1][3].", SOURCE),
        ("The old bridge closed because cables had cracked [1](https://a.org).", SOURCE),
        ("The old bridge closed because cables had cracked [1].", re.sub(r"\[\d\]", "", SOURCE)),
        ("The old bridge closed because cables had cracked [1].", None),
    ],
)
def test_no_wrong_citation_is_made_in_doubt(text, source):
    assert not texts(Citations(), text, source)
