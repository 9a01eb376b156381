"""Holds a job's probes and corpus to its `language=`."""

from collections.abc import Sequence

from metricprobe.core.errors import UserError, notice
from metricprobe.core.languages import ENGLISH_CODE, language_name, other_language
from metricprobe.core.probe import Probe
from metricprobe.core.types import Corpus
from metricprobe.probes._base.sampler import SampledProbe
from metricprobe.probes.bias.base import BiasProbe
from metricprobe.probes.languages import language_for


def in_language(probes: Sequence[Probe], code: str) -> tuple[list[Probe], list[str]]:
    """The probes that the language has rules for, and the names of the others."""
    if code == ENGLISH_CODE:
        return list(probes), []
    language = language_for(code)
    adapted = [p.in_language(language) if isinstance(p, SampledProbe) else p for p in probes]
    offered = [probe for probe in adapted if probe is not None]
    skipped = [probe for probe, own in zip(probes, adapted, strict=True) if own is None]
    names = [probe.name for probe in skipped]
    lack = f"There are no rules in {language.name} for {', '.join(names)}"
    if any(isinstance(probe, BiasProbe) for probe in skipped):
        lack += " (the bias probes are for English only)"
    if not offered:
        raise UserError(f"{lack}. Use probe=all, or one of: {', '.join(language.rules or ())}.")
    if skipped:
        notice(f"{lack}, so the run goes on without them.")
    return offered, names


def require_declared(corpus: Corpus, code: str) -> None:
    """Refuse references that, taken together, are clearly in another language."""
    if found := other_language(" ".join(entry.correct_text for entry in corpus.entries), code):
        raise UserError(
            f"{corpus.name} looks like {language_name(found)}, not {language_name(code)}. "
            f"Set language={found}, or the code of the language that it is in."
        )
