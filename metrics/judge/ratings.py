"""What a judge is asked, and how its answer becomes a score."""

from collections.abc import Iterable
from typing import NamedTuple

from metricprobe.core.metric import Result
from metricprobe.metrics._models.base import active_flags

RATINGS = ("1", "2", "3", "4", "5")


class Question(NamedTuple):
    template: str
    candidate: str
    reference: str
    source: str

    @property
    def texts(self) -> tuple[str, ...]:
        return self[1:]

    def prompt(self, characters: int | None = None) -> str:
        """With each text cut to so many characters."""
        candidate, reference, source = (text[:characters] for text in self.texts)
        return self.template.format(candidate=candidate, reference=reference, source=source)


def expected_rating(tokens: Iterable[tuple[str, float]]) -> Result:
    """The mean rating, given that the answer is one, from tokens and their probabilities."""
    rated = [(int(token), chance) for token, chance in tokens if token.strip() in RATINGS]
    mass = sum(chance for _, chance in rated)
    lowest, highest = float(min(RATINGS)), float(max(RATINGS))
    if mass == 0:
        return Result((lowest,), ("no_rating",))
    mean = sum(rating * chance for rating, chance in rated) / mass
    return Result((min(max(mean, lowest), highest),), active_flags(off_scale=mass < 0.5))
