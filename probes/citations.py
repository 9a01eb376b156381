"""A citation mark that points to the wrong one of the source's numbered passages.

`wrong_passage` changes one number. The passage that was cited has 70% or more of the statement's
words and all its numbers. The new one has at most 30% of the words, and none of the numbers.
Abstains at a mark that cites several passages or holds a link, and at a footnote.
"""

from collections.abc import Iterator

import regex

from metricprobe.core.prose import Prose, prose_if_marked
from metricprobe.core.sentences import sentence_spans
from metricprobe.probes._base.variants import Site
from metricprobe.probes._markdown.passages import numbered_passages, supporting, unrelated
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, RuleProbe, Variant, alternatives

_ONE_NUMBER = regex.compile(r"[^\d^]*([0-9]+)\D*")


class Citations(RuleProbe):
    name = "citations"
    known_phenomena = ("wrong_passage",)
    edits_markdown = True
    against_source = "any"
    evidence = "none"

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        source = passage.source or ""
        if not numbered_passages(source):
            yield Abstention("the row has no source with numbered passages")
        elif prose := prose_if_marked(passage.text):
            yield from alternatives("wrong_passage", _sites(prose, source), repair=False)

    def suits(self, variant: Variant, design: str) -> bool:
        # No rewording is as small as one digit.
        return design != "balanced"


def _sites(prose: Prose, source: str) -> Iterator[Site]:
    for block in prose.blocks:
        start, end = block.shown
        starts = [start + left for left, _ in sentence_spans(prose.text[start:end])]
        for mark in (mark for mark in block.marks if mark.kind == "citation"):
            # A mark covers its sentence as far back as the mark before it.
            position = mark.shown[0]
            statement = prose.text[max([start, *(s for s in starts if s < position)]) : position]
            starts.append(position)
            number = _ONE_NUMBER.fullmatch(prose.markdown, *mark.written)
            if not number or "http" in number[0]:
                yield Abstention("the mark holds more than the number of one passage")
            elif int(number[1]) not in supporting(statement, source):
                yield Abstention("the cited passage does not plainly support the statement")
            elif others := unrelated(statement, source):
                yield from ([Edit(*number.span(1), str(other))] for other in others)
            else:
                yield Abstention("another passage may support the statement too")
