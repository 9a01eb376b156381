"""Holds a job's probes, corpus and metrics to its `language=`."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from importlib import metadata

import regex

import metricprobe.core
from metricprobe.core.errors import UserError, notice
from metricprobe.core.language_defaults import language_default
from metricprobe.core.languages import (
    ENGLISH_CODE,
    UNLISTED,
    language_by_script,
    language_name,
    other_language,
)
from metricprobe.core.metric import Metric, leaves
from metricprobe.core.probe import Probe
from metricprobe.core.prose import prose_text
from metricprobe.core.text import without_blanks
from metricprobe.core.types import Corpus, Segment
from metricprobe.io.hashing import package_hash
from metricprobe.io.store import Store
from metricprobe.probes._designs.sampler import SampledProbe
from metricprobe.probes.bias.base import BiasProbe
from metricprobe.probes.lang.lookup import language_for

_SAMPLED_TEXTS, _SAMPLED_CHARACTERS = 100, 500
# Fewer texts than this may be misjudged by the identifier, or be a system's own failures.
_TELLING_SHARE = 0.1
# Published test sets have a stray reference in another script among their thousands.
_STRAY_SHARE = 0.002
_CODE = regex.compile(r"^[!-~]*\d[!-~]*$")
_BEYOND_ASCII = regex.compile(r"(?![A-Za-z])\p{L}")


def in_language(probes: Sequence[Probe], code: str) -> tuple[list[Probe], list[str]]:
    """The probes that the language has rules for, and the names of the others."""
    language = language_for(code)
    adapted = [p.in_language(code) if isinstance(p, SampledProbe) else p for p in probes]
    skipped = [p for p in adapted if isinstance(p, SampledProbe) and not p.is_offered]
    offered = [probe for probe in adapted if probe not in skipped]
    names = [probe.name for probe in skipped]
    lack = f"There are no rules in {language.name} for {', '.join(names)}"
    if any(isinstance(probe, BiasProbe) for probe in skipped):
        lack += " (the bias probes are for English only)"
    if not offered:
        raise UserError(f"{lack}. Use probe=all, or one of: {', '.join(language.rules)}.")
    if skipped:
        notice(f"{lack}, so the run goes on without them.")
    return offered, names


def check_corpus(corpus: Corpus, code: str) -> None:
    """One language's grammar would garble another, but edits that need no parser do no harm."""
    if found := _identified([" ".join(_sample([e.correct_text for e in corpus.entries]))], code)[0]:
        fault = f"The texts look like {_mismatch(found, code)}. {_set_language(found)}."
        if language_for(code).has_parser:
            raise UserError(fault)
        notice(fault)


def require_known_language(metric: Metric, code: str) -> None:
    """An English-only part scores another language only if it is a model that the user named."""
    if code == ENGLISH_CODE:
        return
    for leaf in (leaf for leaf in leaves(metric) if leaf.english_only):
        fault = f"{metric.name} uses {leaf.english_only}, made for English only"
        named = {getattr(leaf, "encoder", None), getattr(leaf, "model", None)}
        if leaf.english_only not in named - {getattr(type(leaf), "model", None)}:
            remedy = f"Set {leaf.config_key('model')}" if any(named) else "Choose another metric"
            raise UserError(f"{fault}. {remedy} for {language_name(code)}.")
        notice(f"{fault}, so its scores say little in {language_name(code)}.")


def check_texts(
    metrics: Sequence[Metric], segments: Sequence[Segment], code: str, *, cache: bool = False
) -> None:
    """Stop at texts in another language than `code`, if that changes one of these metrics' scores.

    The references tell the language, since a system may well fail to write it.
    """
    references = list(dict.fromkeys(text for s in segments for text in s.references))
    texts = without_blanks(references or dict.fromkeys(s.candidate for s in segments))
    fewest = len(texts) * (_STRAY_SHARE if references else _TELLING_SHARE)
    scripts = _by_script(texts, code)
    parts = {found: own for found, own in scripts.items() if len(own) >= fewest}
    strays = {text for found in scripts.keys() - parts.keys() for text in scripts[found]}
    singles = [leaf for metric in metrics for leaf in leaves(metric)]
    is_english = code == ENGLISH_CODE and any(metric.english_only for metric in singles)
    sample = _sample([text for text in texts if text not in strays])
    # The identifier takes longer to load than most lexical runs take.
    if code == ENGLISH_CODE and not is_english and not _BEYOND_ASCII.search("".join(sample)):
        whole = ""
    else:
        asked = [" ".join(sample), *(sample if is_english else ())]
        whole, *each = _identified(list(map(_vocabulary, asked)), code, cache)
        for found in filter(None, each):
            if each.count(found) >= _TELLING_SHARE * len(sample):
                parts.setdefault(found, [sample[each.index(found)]])
    for found, own in ({whole: sample} | parts if whole else parts).items():
        for metric in singles if found != code else ():
            if remedy := _remedy(metric, found, code, is_whole=found == whole):
                raise UserError(
                    f"Texts such as {own[0][:40]!r} look like {_mismatch(found, code)}, which "
                    f"{metric.name} would misread. {_set_language(found)}, or choose {remedy}."
                )
    if whole:
        notice(f"The texts look like {_mismatch(whole, code)}. {_set_language(whole)}.")


def _remedy(metric: Metric, found: str, code: str, *, is_whole: bool) -> str | None:
    if code == ENGLISH_CODE and metric.english_only:
        return f"a metric without {metric.english_only}, made for English only"
    encoder = getattr(metric, "encoder", None)
    stated, fitting, multilingual = (
        language_default("encoder", one, "") for one in (code, found, UNLISTED)
    )
    if is_whole and encoder == stated and encoder not in (fitting, multilingual):
        return "another encoder"
    if is_whole and getattr(metric, "rescale", False) and getattr(metric, "language", "") == code:
        return None if getattr(metric, "baseline", None) else metric.config_key("baseline")
    return metric.remedy_for_language(found, code)


def _by_script(texts: Sequence[str], stated: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for text in texts:
        if code := language_by_script(text[:_SAMPLED_CHARACTERS]):
            found[code].append(text)
    # A Japanese text may have no kana, and a Chinese one may quote some.
    pair = sorted(found.keys() & {"zh", "ja"}, key=lambda code: (len(found[code]), code == "ja"))
    if both := [text for code in pair for text in found.pop(code)]:
        found["ja" if stated == "ja" else pair[-1]] = both
    return found


def _mismatch(found: str, code: str) -> str:
    name = "another language" if found == UNLISTED else language_name(found)
    return f"{name}, not {language_name(code)}"


def _set_language(found: str) -> str:
    return "Set language= to their code" if found == UNLISTED else f"Set language={found}"


def _sample(texts: Sequence[str]) -> list[str]:
    drawn = texts[:: max(1, len(texts) // _SAMPLED_TEXTS)]
    return [prose_text(text)[:_SAMPLED_CHARACTERS] for text in drawn]


def _vocabulary(text: str) -> str:
    """Each word once, and none with digits: repetition would make a chance likeness look sure."""
    return " ".join(dict.fromkeys(word for word in text.split() if not _CODE.search(word)))


def _identified(texts: Sequence[str], code: str, cache: bool = False) -> list[str]:
    """For each text, the other language that it is clearly in, or ""."""

    def identify() -> str:
        return ",".join(other_language(text, code) or "" for text in texts)

    # The cache only saves loading the identifier. Once that is loaded, nothing need be written.
    if not cache or "py3langid" in sys.modules:
        return identify().split(",")
    question = [texts, code, metadata.version("py3langid"), package_hash(metricprobe.core)]
    return Store("languages").memoised(question, identify).split(",")
