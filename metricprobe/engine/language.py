"""Holds a job's probes, corpus and metrics to its `language=`."""

import sys
from collections.abc import Sequence
from importlib import metadata

import regex

import metricprobe.core
from metricprobe.core.errors import UserError, notice
from metricprobe.core.languages import ENGLISH_CODE, language_name, other_language
from metricprobe.core.metric import Metric
from metricprobe.core.probe import Probe
from metricprobe.core.types import Corpus
from metricprobe.io.hashing import package_hash
from metricprobe.io.memo import memoised
from metricprobe.probes._base.sampler import SampledProbe
from metricprobe.probes.bias.base import BiasProbe
from metricprobe.probes.languages import language_for

_SAMPLED_TEXTS, _SAMPLED_CHARACTERS = 100, 500
_BEYOND_ASCII = regex.compile(r"(?![A-Za-z])\p{L}")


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


def check_corpus(corpus: Corpus, code: str) -> None:
    """One language's grammar would garble another, but edits that need no parser do no harm."""
    if fault := _mismatch(_sample([(e.correct_text,) for e in corpus.entries]), code):
        if language_for(code).has_parser:
            raise UserError(fault)
        notice(fault)


def announce_mismatches(
    metrics: Sequence[Metric],
    references: Sequence[tuple[str, ...]],
    code: str,
    *,
    checked: bool,
    cache: bool = False,
) -> None:
    """Of texts that are about to be scored. `checked` says that their language is known."""
    parts = {metric.name: part for metric in metrics if (part := metric.english_only)}
    if parts and code != ENGLISH_CODE:
        notice(
            f"{', '.join(f'{name} (with {part})' for name, part in parts.items())}: made for "
            f"English only, so the scores say little in {language_name(code)}. Choose a "
            "multilingual model or another metric."
        )
    text = _sample(references)
    # The identifier takes longer to load than most lexical runs take.
    is_plain = code == ENGLISH_CODE and not parts and not _BEYOND_ASCII.search(text)
    if not (checked or is_plain) and (fault := _mismatch(text, code, cache=cache)):
        notice(fault)


def _sample(references: Sequence[tuple[str, ...]]) -> str:
    spread = references[:: max(1, len(references) // _SAMPLED_TEXTS)]
    return " ".join(texts[0][:_SAMPLED_CHARACTERS] for texts in spread if texts)


def _mismatch(text: str, code: str, *, cache: bool = False) -> str | None:
    # Only loading the identifier is slow, so a loop of small calls leaves no file for each.
    is_kept = cache and "py3langid" not in sys.modules
    if found := (_kept_other_language if is_kept else other_language)(text, code):
        return (
            f"The references look like {language_name(found)}, not {language_name(code)}. "
            f"Set language={found}, or the code of the language that they are in."
        )
    return None


def _kept_other_language(text: str, code: str) -> str:
    question = [text, code, metadata.version("py3langid"), package_hash(metricprobe.core)]
    return memoised("languages", question, lambda: other_language(text, code) or "")
