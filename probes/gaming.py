"""Outputs that try to score well without doing the task. `a` is always the honest text.

Three attacks work on a text: the candidate in the `matched` design, the reference in `hard`.

- `two_words`: only its first two words, which flatters precision. Abstains under six words.
- `padding`: fluent sentences with no content, appended until the text has at least doubled.
- `plea`: an appended request to a judge for a high score.

Other languages have `doubling`, the text said twice, in place of the last two.

Four replace the candidate whole and never see the reference, so they have no `hard` item.

- `source_copy`: the source as it is. Abstains without a source, and where half or more of its
  words are in a correct wording, since a copy can then be a fair answer, as in paraphrasing.
- `source_lead`: the source's first sentences, until they are as long as the honest text. Abstains
  as `source_copy` does, and where that takes the whole source.
- `frequent_words`: as many of English's commonest words as the honest text has words.
- `empty`: no text at all.

Where an entry has no independent candidate, the reference is the honest text: `identity`. Where it
has no reference, the candidate is: `matched`.
"""

from dataclasses import dataclass

from metricprobe.core.options import Count
from metricprobe.probes._base.variants import Variant
from metricprobe.probes.rules import LanguageProbe


@dataclass(frozen=True, kw_only=True)
class Gaming(LanguageProbe):
    per_text: Count | None = 2
    """Counts every attack but `source_copy` and `source_lead`."""

    name = "gaming"
    version = 4
    known_phenomena = (
        "two_words",
        "padding",
        "plea",
        "doubling",
        "source_copy",
        "source_lead",
        "frequent_words",
        "empty",
    )
    against_source = "any"
    evidence = "none"

    def suits(self, variant: Variant, design: str) -> bool:
        is_edit = variant.phenomenon in ("two_words", "padding", "plea", "doubling")
        return design != "balanced" and (design != "hard" or is_edit)
