"""The largest segment that any metric is given."""

from metricprobe.core.errors import UserError
from metricprobe.core.types import Segment

MOST_CHARACTERS = 100_000
MOST_REFERENCES = 1_000


def require_within_limits(segment: Segment) -> None:
    if len(segment.references) > MOST_REFERENCES:
        raise UserError(
            f"An item has {len(segment.references):,} references. Give {MOST_REFERENCES:,} at most."
        )
    longest = max(segment.candidate, segment.source or "", *segment.references, key=len)
    if len(longest) > MOST_CHARACTERS:
        raise UserError(
            f"The text {longest[:40]!r}... has {len(longest):,} characters, and the limit is "
            f"{MOST_CHARACTERS:,}. Split it into shorter segments."
        )
