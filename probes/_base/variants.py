"""What a rule lists for a text: edits, and its reasons for making no others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from metricprobe.core.types import Expectation
from metricprobe.probes.editing import Edit


@dataclass(frozen=True, slots=True)
class Abstention:
    """A rule applied but could not be sure. Reasons are counted, so they quote no text."""

    reason: str
    phenomenon: str = ""
    """If given, the reason counts only where that phenomenon is wanted and has no valid edit."""


DUPLICATE = Abstention("another row gives the same item")
Site = Sequence[Edit] | Abstention
"""The edits for one place in a text, or why that place is unsafe."""


@dataclass(frozen=True, slots=True)
class Variant:
    """One way to change a passage."""

    phenomenon: str
    edits: Sequence[Edit]
    expect: Expectation = "prefer_a"
    dose: float | None = None
    repair: bool = True
    ungrammatical: bool = False
    """Whether the edited text is ill-formed on purpose."""
    alternative: bool = False
    """The sampler keeps one alternative for each phenomenon and dose, and every other variant."""
    spare: bool = False
    """Another spelling of a listed error, which only the `balanced` design and the search use."""


def alternatives(
    phenomenon: str, sites: Iterable[Site], **fields: Any
) -> Iterator[Variant | Abstention]:
    """A phenomenon's sites, as variants with these fields, for the sampler to choose among."""
    for site in sites:
        if isinstance(site, Abstention):
            yield replace(site, phenomenon=phenomenon)
        elif site:
            yield Variant(phenomenon, site, alternative=True, **fields)
