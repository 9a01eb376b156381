import re
import string
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.analysis.labels.typography import file_stems, wrapped
from metricprobe.analysis.tables import latex_text


@given(st.text(), st.integers(2, 20))
def test_wrapping_keeps_every_character(text, ems):
    lines = wrapped(text, ems)
    assert "".join("".join(lines).split()) == "".join(text.split())


@given(st.lists(st.text("aA_2/.中", max_size=4)))
def test_file_names_are_safe_and_distinct(names):
    stems = list(file_stems(names))
    assert len(set(stems)) == len(names)
    assert all(re.fullmatch(r"[a-z0-9_]+", stem) for stem in stems)


@pytest.mark.slow
def test_wrapped_lines_fit_their_width_as_pdflatex_sets_them(tmp_path):
    """A table allows 9.6 points for an em, and has 6 points between its columns."""
    texts = [
        "BERTScore rescaled F microsoft/deberta-xlarge-mnli L40",
        "How often the correct text scores strictly above the wrong one.",
        "tag_word_order, added_not, 1,024–2,048 (95%)",
        "WMT22 MQM COMET METEOR ROUGE-L SummEval",
        *(character * 40 for character in string.ascii_letters + string.digits + "%@&#?*+=-_/()"),
    ]
    lines = [(ems, line) for ems in (6, 15) for text in texts for line in wrapped(text, ems)]
    boxes = (
        rf"\setbox0\hbox{{{latex_text.escape(line)}}}\typeout{{WIDTH \the\wd0}}"
        for _, line in lines
    )
    start = r"\documentclass[11pt]{article}\begin{document}\footnotesize"
    (tmp_path / "lines.tex").write_text("\n".join([start, *boxes, r"\end{document}"]), "utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "lines"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    widths = map(float, re.findall(r"WIDTH ([\d.]+)pt", log))
    measured = zip(lines, widths, strict=True)
    assert {line: width for (ems, line), width in measured if width > 9.6 * ems + 6} == {}
