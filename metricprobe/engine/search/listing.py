"""The errors that a search may try, as a suite with each error's edit and features."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any

import pandas as pd
from rapidfuzz.distance import Postfix, Prefix

import metricprobe.analysis.search
import metricprobe.core
import metricprobe.engine.search
import metricprobe.probes
from metricprobe.analysis.labels.typography import even_parts
from metricprobe.analysis.search import features
from metricprobe.analysis.search.features import WordClasses
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import suite_frame
from metricprobe.core.text import digest, is_blank, word_spans
from metricprobe.core.types import Corpus, Entry
from metricprobe.engine.candidates import NO_HARD_DESIGN, announce_candidates, with_standing
from metricprobe.engine.job import Job
from metricprobe.engine.language import check_corpus
from metricprobe.engine.suite import check_lengths
from metricprobe.engine.suite_cache import Generation, find_suite, keep_suite, keyed_rows
from metricprobe.io.hashing import package_hash
from metricprobe.probes._base.language import Language
from metricprobe.probes._designs.candidates import in_design
from metricprobe.probes.custom import is_built_in, tools_of
from metricprobe.probes.every_error import ListedError, edited_text, every_error
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.rules import RuleProbe

_SHAPING_THE_LIST = (
    metricprobe.probes,
    metricprobe.core,
    metricprobe.analysis.search,
    metricprobe.engine.search,
)
_BLOCK = 150
"""Sentences are listed, balanced and cached in blocks, so a small budget parses few of them."""
_NEEDS = {
    "identity": "reference",
    "matched": "reference and independent candidate",
    "hard": "reference and independent candidate that is known to be correct",
}


class ErrorLists:
    """Lists a job's errors in one design, a random block of sentences at a time."""

    def __init__(self, job: Job, design: str) -> None:
        self.job, self.design, self.probes = job, design, _searchable(job)
        self.language = self.probes[0].language
        self.references = (job.corpus_or_ntrex or built_in_corpus()).references
        usable = self._usable(self._corpus())
        self._entries = list(compress(usable, job.unfitted(e.references for e in usable)))
        self._counts = features.word_counts(edited_text(e, design) for e in self._entries)
        for probe in self.probes:
            job.manifest.setdefault("tools", {}).update(tools_of(probe))

    def blocks(self) -> Iterator[pd.DataFrame]:
        """The blocks are the same for every seed, which only orders them."""
        blocks, has_errors = even_parts(sorted(self._entries, key=_text_id), _BLOCK), False
        random.Random(f"{self.job.resampling.seed}:blocks").shuffle(blocks)
        for block in blocks:
            if len(errors := self._cached(block)):
                counts = [features.frequencies(w, self._counts) for w in errors["changed_words"]]
                yield pd.concat([errors, pd.DataFrame(counts, dtype=float)], axis=1)
                has_errors = True
        if not has_errors:
            remedy = "task.design=identity, " if self.design == "balanced" else ""
            raise UserError(
                f"The probes list no error in the {self.design} design for this corpus. "
                f"Try {remedy}probe=all or a larger corpus."
            )

    def _corpus(self) -> Corpus:
        if self.job.corpus_or_ntrex is None:
            parts = (built_in_corpus(probe.name).entries for probe in self.probes)
            return Corpus("The built-in corpus", tuple(entry for part in parts for entry in part))
        corpus = with_standing(self.job.corpus_or_ntrex, self.job.settings)
        check_lengths(corpus)
        check_corpus(corpus, self.job.settings.language)
        if self.design in ("matched", "hard"):
            announce_candidates(self.job)
        return corpus

    def _usable(self, corpus: Corpus) -> list[Entry]:
        """One row for each text, so that no text is in both halves."""
        rows = [entry for entry in corpus.entries if not is_blank(entry.correct_text)]
        usable = {_text_id(e): e for row in reversed(rows) if (e := in_design(row, self.design))}
        lack = _NEEDS.get(self.design)
        if rows and not usable:
            remedy = NO_HARD_DESIGN if self.design == "hard" else "Use task.design=balanced."
            raise UserError(
                f"{corpus.name} has no row with a {lack}, which task.design={self.design} needs. "
                + remedy
            )
        if left_out := len({_text_id(entry) for entry in rows}) - len(usable):
            notice(f"The search leaves out {left_out:,} sentence(s) that lack a {lack}.")
        return list(usable.values())

    def _cached(self, block: Sequence[Entry]) -> pd.DataFrame:
        if not (self.job.settings.cache and all(map(is_built_in, self.probes))):
            return self._listed(block)
        code = package_hash(*_SHAPING_THE_LIST)
        rows = keyed_rows(block)
        settings = [
            repr(self.probes),
            self.design,
            self.language.code,
            self.job.corpus_or_ntrex is None,
        ]
        key = digest([code, settings, self.language.parser.version(), rows], 32)
        if (kept := find_suite(key)) is None:
            keep_suite(key, kept := Generation(self._listed(block), {}, []))
        return kept.items

    def _listed(self, block: Sequence[Entry]) -> pd.DataFrame:
        if self.job.corpus_or_ntrex:
            block = [entry for entry in block if not self.language.is_foreign(entry.correct_text)]
        classes = _word_classes([edited_text(e, self.design) for e in block], self.language)
        usual = _usual_classes(classes)
        distinct: dict[tuple[Any, ...], ListedError] = {}
        for probe in self.probes:
            if texts := list(probe.texts_to_parse(block)):
                self.language.parser(texts)
            for error in every_error(probe, block, self.design):
                distinct.setdefault((error.contrast.source_id, error.unedited, error.wrong), error)
        ids = {(e.source_id, edited_text(e, self.design)): _text_id(e) for e in block}
        rows = [
            _row(error, classes[error.unedited], usual)
            | {"text_id": ids[error.contrast.source_id, error.unedited]}
            for error in distinct.values()
        ]
        suite = suite_frame(error.contrast for error in distinct.values())
        return pd.concat([suite, pd.DataFrame(rows)], axis=1)


def _searchable(job: Job) -> list[RuleProbe]:
    """The probes that list their edits. Those of bias have no errors to list."""
    if probes := [probe for probe in job.probes() if isinstance(probe, RuleProbe)]:
        return probes
    names = ", ".join(probe.name for probe in job.probes())
    raise UserError(
        f"task=search needs a probe that lists the errors of a text, and {names} does not. "
        "Use probe=all, or drop task=search to score these items as they are."
    )


def _text_id(entry: Entry) -> str:
    return digest(entry.correct_text)


def _row(
    error: ListedError, classes: Sequence[WordClasses], usual: dict[str, WordClasses]
) -> dict[str, Any]:
    old, new, contrast = error.unedited, error.wrong, error.contrast
    row = features.edit_features(old, new, classes, lambda w: usual.get(w.lower(), frozenset()))
    labels = features.label_traits(contrast.probe, contrast.phenomenon, error.rewordings)
    start = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[start:], new[start:])
    return row | {
        "traits": "\n".join([*labels, *row["traits"]]),
        "unedited": old,
        "error_start": start,
        "error_end": len(old) - tail,
        "error_text": new[start : len(new) - tail],
    }


def _word_classes(texts: Sequence[str], language: Language) -> dict[str, list[WordClasses]]:
    """For each of a text's `word_spans`; none in a language without a parser."""
    if not language.has_parser:
        return {text: [frozenset()] * len(word_spans(text)) for text in texts}
    found = {}
    for text, doc in zip(texts, language.parser(texts), strict=True):
        at: list[WordClasses] = [frozenset()] * len(text)
        for token in doc:
            is_negation = token.dep_ in ("neg", "ng") or "Neg" in token.morph.get("Polarity", [])
            own = features.parsed_classes(token.pos_, is_negation=is_negation)
            at[token.idx : token.idx + len(token)] = [own] * len(token)
        found[text] = [at[start] | at[end - 1] for start, end in word_spans(text)]
    return found


def _usual_classes(classes: dict[str, list[WordClasses]]) -> dict[str, WordClasses]:
    """Each word's commonest classes in these texts, which saves parsing every edited text."""
    counts: dict[str, Counter[WordClasses]] = defaultdict(Counter)
    for text, own in classes.items():
        for (start, end), found in zip(word_spans(text), own, strict=True):
            counts[text[start:end].lower()][found] += 1
    return {word: own.most_common(1)[0][0] for word, own in counts.items()}
