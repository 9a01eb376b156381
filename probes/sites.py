"""The base of probes whose rules read a parse, and list the places where they can edit it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import ClassVar

from metricprobe.core.types import Expectation
from metricprobe.probes._base.tokens import Doc
from metricprobe.probes.rules import Abstention, Passage, RuleProbe, Site, Variant, alternatives

Rule = Callable[[Doc, Passage], Iterable[Site]]


class SiteProbe(RuleProbe):
    rules: ClassVar[Mapping[str, Rule]]
    """A rule for each phenomenon."""
    expect: ClassVar[Expectation] = "prefer_a"
    controls: ClassVar[tuple[str, ...]] = ()
    """Phenomena that keep the meaning, in a probe of errors."""
    needs_parser: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        if "rules" in vars(cls) and "known_phenomena" not in vars(cls):
            cls.known_phenomena = tuple(cls.rules)

    def doc(self, passage: Passage) -> Doc:
        return passage.language.parser([passage.text])[0]

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        for phenomenon, rule in self.rules.items():
            expect = "equal" if phenomenon in self.controls else self.expect
            yield from alternatives(phenomenon, rule(self.doc(passage), passage), expect=expect)
