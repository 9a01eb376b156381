"""The results paragraph of a paper, from a run's claims."""

import re
from collections.abc import Sequence

from metricprobe.analysis.results.kind import Claim
from metricprobe.analysis.tables.citing import Phrase

_INTERVAL = re.compile(r"\[−?[\d.]+, −?[\d.]+\]")
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_BRACKETS = "Brackets hold 95% intervals, which are not corrected for multiple comparisons."


def results_paragraph(claims: Sequence[Claim]) -> list[Phrase]:
    """Each statement with its evidence, and then each distinct sentence of the caveats."""
    findings = [text for claim in claims for text in (claim.statement, claim.evidence)]
    caveats = [text for claim in claims for text in _SENTENCE_END.split(claim.caveat)]
    if any(map(_INTERVAL.search, findings)):
        caveats.append(_BRACKETS)
    return [Phrase(text) for text in (*findings, *dict.fromkeys(caveats)) if text]
