"""The same content with more or less Markdown, so that a metric's score should hold.

- `added_bold`: each sentence's longest name, or else word, in a text without bold type.
- `added_bullets`: each sentence of a paragraph as an item, in a text without a list.
- `added_heading`: a heading that states nothing, such as "Overview".
- `added_citations`: a mark on each sentence. If the source has numbered passages, it names the one
  that holds the sentence's words, and a sentence that no passage holds gets none.
- `removed_bold`: all of it.
- `removed_citations`: all of them, if each ends a clause that does not need it, as "see [1]" does.
- `removed_bullets`: a list of whole sentences as a paragraph.
- `removed_heading`: headings that state nothing, or repeat words of the paragraph below.
"""

from collections.abc import Iterator

from metricprobe.core.frames import MARKUP
from metricprobe.core.prose import read_prose
from metricprobe.probes._markdown.restyling import RESTYLINGS
from metricprobe.probes.rules import Abstention, Passage, RuleProbe, Variant, alternatives


class Markup(RuleProbe):
    name = MARKUP
    known_phenomena = tuple(RESTYLINGS)
    has_errors = False
    edits_markdown = True
    against_source = "any"

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        prose = read_prose(passage.text)
        for name in filter(self.wants, RESTYLINGS if prose.blocks else ()):
            sites = RESTYLINGS[name](prose, passage)
            yield from alternatives(name, sites, expect="equal", repair=False)
