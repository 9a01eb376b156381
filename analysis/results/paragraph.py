"""The results paragraph of a paper, from a run's claims."""

from collections.abc import Sequence

from metricprobe.analysis.results.kind import Claim
from metricprobe.analysis.tables.citing import Phrase


def results_paragraph(claims: Sequence[Claim]) -> list[Phrase]:
    """Each statement with its evidence, and then each distinct caveat."""
    findings = [text for claim in claims for text in (claim.statement, claim.evidence)]
    caveats = dict.fromkeys(claim.caveat for claim in claims)
    return [Phrase(text) for text in (*findings, *caveats) if text]
