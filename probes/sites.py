"""The base of a user's probe whose rules read a parse, and list the places that they can edit."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from metricprobe.core.types import Expectation
from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc
from metricprobe.probes._base.variants import Abstention, Variant, alternatives
from metricprobe.probes.rules import RuleProbe


class SiteProbe(RuleProbe):
    rules: ClassVar[Mapping[str, SiteRule]]
    """A rule for each phenomenon."""
    expect: ClassVar[Expectation] = "prefer_a"
    controls: ClassVar[tuple[str, ...]] = ()
    """Phenomena that keep the meaning, in a probe of errors."""
    needs_parser: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        if "rules" in vars(cls) and "known_phenomena" not in vars(cls):
            cls.known_phenomena = tuple(cls.rules)

    def doc(self, passage: Passage) -> Doc:
        return passage.doc

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        for phenomenon, rule in self.rules.items():
            expect = "equal" if phenomenon in self.controls else self.expect
            yield from alternatives(phenomenon, rule(self.doc(passage), passage), expect=expect)
