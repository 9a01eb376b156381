"""One run's settings, with the metrics, probes and corpus that they name."""

import copy
import functools
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from metricprobe.core import user_code
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import Record
from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.core.manifest import Sample
from metricprobe.core.metric import Metric
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.text import is_blank
from metricprobe.core.types import Corpus, Segment
from metricprobe.engine.config import build, choices, group_nodes
from metricprobe.engine.corpus import dataset_name, open_corpus
from metricprobe.engine.direction import require_direction
from metricprobe.engine.judging import answer_rows, require_one_server_per_key, with_rivals
from metricprobe.engine.language import check_texts, in_language, require_known_language
from metricprobe.engine.repaired_folder import fitted_sentences, read_repaired, sentence_key
from metricprobe.engine.scoring import Scored, Scorer
from metricprobe.engine.settings import Settings
from metricprobe.io.python_files import distinct_labels, is_metric_folder, split_spec
from metricprobe.io.suites import read_suite
from metricprobe.metrics._user.adapter import from_file, with_prefix
from metricprobe.probes.custom import probe_from_file
from metricprobe.probes.file import ReadySuite
from metricprobe.runs.manifest import flag_counts, new_manifest, signature_entries

Kind = TypeVar("Kind", bound=Metric)


@dataclass(frozen=True, kw_only=True)
class _SuiteInMemory(ReadySuite):
    table: Any

    def generate(self, corpus: Corpus, rng: random.Random) -> Generated:
        return Generated(read_suite(self.table, self.columns, decoder_marks=self.decoder_marks))


class Job:
    """`own_metrics` and `own_probes` came as Python objects.

    `table` is a corpus or suite in memory, which the config's `corpus` only describes.
    With `keep_going`, a metric that fails stops no other.
    """

    def __init__(
        self,
        config: dict[str, Any],
        own_metrics: Sequence[Metric] = (),
        own_probes: Sequence[Probe] = (),
        *,
        table: Any = None,
        keep_going: bool = True,
    ) -> None:
        self.config, self._own_metrics, self._own_probes = config, own_metrics, own_probes
        self.table = table
        self.settings = Settings.of(config)
        self.resampling = self.settings.resampling
        self.scorer = Scorer(cache=self.settings.cache, keep_going=keep_going)
        self.manifest = new_manifest(config)
        """What the run has recorded so far."""
        self.answers: list[dict[str, Any]] = []
        """What its judges have written."""
        self.own_baseline: Metric | None = None
        """`experiment.baseline`, if it came as a Python object."""
        self.origins: dict[str, dict[str, Any] | str] = {}
        """By name, the config or the Python file of each metric that has been built."""
        self._prepared: dict[str, Metric] = {}

    def metrics(self) -> list[Metric]:
        return list(self._metrics)

    @functools.cached_property
    def _metrics(self) -> list[Metric]:
        """Built once, since a user's file may load a model when it is run."""
        folders = [name for name in self.settings.custom if is_metric_folder(name)]
        listed = [name for name in self.settings.custom if name not in folders]
        built = self._built("metrics", listed, from_file)
        self.origins |= {metric.name: origin for origin, metric in built}
        metrics = [*(metric for _, metric in built), *self._own_metrics]
        repaired = {f: read_repaired(Path(f).expanduser(), metrics, self.config) for f in folders}
        metrics += _told_apart(repaired, metrics)
        if not metrics:
            raise UserError("No metric is chosen. Name one, as in metrics=[chrf].")
        require_one_server_per_key(metrics)
        return metrics

    @functools.cached_property
    def fitted_sentences(self) -> set[str]:
        """The keys of the sentences that a repaired metric of this job was fitted to."""
        folders = filter(is_metric_folder, self.settings.custom)
        return {key for name in folders for key in fitted_sentences(Path(name).expanduser())}

    def unfitted(self, references: Iterable[Sequence[str]]) -> list[bool]:
        """For each row, whether no repaired metric was fitted to it, which would flatter it."""
        fitted = self.fitted_sentences
        kept = [not fitted or fitted.isdisjoint(map(sentence_key, own)) for own in references]
        if kept and not any(kept):
            raise UserError("A repaired metric was fitted to all these sentences. Give other text.")
        if not all(kept):
            notice("Sentences that a repair was fitted to are left out, for every metric.")
        return kept

    def with_metrics(self, metrics: Sequence[Metric]) -> "Job":
        """This job with other metrics. Both record into one manifest."""
        other = copy.copy(self)
        other._metrics = list(metrics)
        return other

    def probes(self) -> list[Probe]:
        return list(self._probes)

    @functools.cached_property
    def _probes(self) -> list[Probe]:
        named = self._built("probe", self.settings.custom_probes, probe_from_file)
        probes = [*(self._with_table(probe) for _, probe in named), *self._own_probes]
        if not probes:
            raise UserError("No probe is chosen. Name one, as in probe=function_words.")
        _require_distinct("probes have the name", (probe.name for probe in probes))
        offered, skipped = in_language(probes, self.settings.language)
        if skipped:
            self.manifest["skipped_probes"] = skipped
        return offered

    def _with_table(self, probe: Probe) -> Probe:
        if isinstance(probe, ReadySuite) and self.table is not None:
            return _SuiteInMemory(
                table=self.table, columns=probe.columns, decoder_marks=probe.decoder_marks
            )
        return probe

    def metric_of(self, kind: type[Kind], label: str) -> Kind:
        """The first chosen metric of the class that a task is about."""
        for metric in self.metrics():
            if isinstance(metric, kind):
                return metric
        raise UserError(f"This task is about {label}. Add {label} to metrics=.")

    def _built(
        self, group: str, listed: Sequence[str], load: Callable[[str], Any]
    ) -> list[tuple[dict[str, Any] | str, Any]]:
        """A group's members and the user's files, each after its config or its file.

        In a sweep, built-in names stand among the files.
        """
        nodes = list(self.config.get(group, {}).values())
        for name in (name for name in listed if name in choices(group)):
            nodes += group_nodes(self.config, group, name).values()
        files = {split_spec(name): name for name in listed if name not in choices(group)}
        # An experiment may set options of a metric that the user then leaves out.
        built = [(node, build(node)) for node in nodes if "_target_" in node]
        own = _told_apart({spec: load(spec) for spec in files.values()}, [b for _, b in built])
        return [*built, *zip(files.values(), own, strict=True)]

    @functools.cached_property
    def corpus(self) -> Corpus | None:
        """What `corpus=` names; None stands for the built-in corpus."""
        spec = self.settings.corpus if self.table is None else self.table
        return None if spec is None else self._recorded(spec)

    @functools.cached_property
    def corpus_or_ntrex(self) -> Corpus | None:
        """For a task that can do without `corpus=`. The built-in corpus is English."""
        if self.corpus or self.settings.language == ENGLISH_CODE:
            return self.corpus
        return self._recorded("ntrex")

    def _recorded(self, spec: Any) -> Corpus:
        corpus = self.open_corpus(spec)
        self.manifest["corpus_hash"] = corpus.digest
        return corpus

    def open_corpus(self, spec: str | dict[str, Any]) -> Corpus:
        """A published data set by its name, a file, or parallel text files."""
        if name := dataset_name(spec):
            self.uses_dataset(name)
        return open_corpus(spec, self.settings)

    def uses_dataset(self, name: str) -> None:
        """Note a published data set, so that the report cites it."""
        self.manifest["datasets"] = sorted({*self.manifest.get("datasets", []), name})

    def sample(
        self, source_ids: Collection[str], label: str = "", *, limit: int | None = None
    ) -> set[str]:
        """At most `limit` of the sentences, drawn with the seed and noted in the manifest."""
        ids = sorted(set(source_ids))
        random.Random(f"{self.resampling.seed}:{label}").shuffle(ids)
        kept = set(ids[: limit or self.settings.limit])
        drawn = Sample(name=label, drawn=len(kept), whole=len(ids))
        if len(kept) < len(ids) and drawn not in self.manifest.get("samples", []):
            self.manifest["samples"] = [*self.manifest.get("samples", []), drawn]
        return kept

    def score(
        self,
        segments: Sequence[Segment],
        references: Sequence[tuple[str, ...]] | None = None,
        metrics: Sequence[Metric] | None = None,
        *,
        are_contrasts: bool = False,
        are_compared: bool = True,
    ) -> list[Scored]:
        """Score with the chosen metrics, fitted on `references`: the whole corpus's.

        A pairwise metric needs segments that `are_contrasts`: the `a` sides, then the `b` sides.
        Scores that are only returned, and not `are_compared`, seldom depend on their direction.
        """
        references = [s.references for s in segments] if references is None else references
        half = len(segments) // 2
        groups = [segments[:half], segments[half:]] if are_contrasts else [segments]
        needs_direction = are_compared or any(
            len(s.references) > 1 or is_blank(s.candidate) for s in segments
        )
        prepared = self.prepare(references, groups, metrics, needs_direction=needs_direction)
        pairwise = [metric for metric in prepared if metric.is_pairwise and are_contrasts]
        scored = self.scorer.score(
            [m for m in prepared if not (pairwise and m.is_pairwise)], segments
        )
        scored += self.scorer.score(pairwise, with_rivals(segments)) if pairwise else []
        self.answers += answer_rows(prepared)
        self.note_scores([one.metric for one in scored])
        return scored

    def prepare(
        self,
        references: Sequence[tuple[str, ...]],
        groups: Sequence[Sequence[Segment]],
        metrics: Sequence[Metric] | None = None,
        *,
        needs_direction: bool = True,
    ) -> list[Metric]:
        """The metrics, fitted on `references` and found fit for the segments that they will score.

        Those come in `groups`: the correct texts, and then any that a probe has edited.
        """
        chosen, language = [], self.settings.language
        for metric in self.metrics() if metrics is None else metrics:
            try:
                require_known_language(metric, language)
                chosen.append(metric)
            except UserError as error:
                self.scorer.fail([metric], error)
        check_texts(chosen, groups[0], language, cache=self.settings.cache)
        prepared = self.scorer.prepare(chosen, references)
        for metric in prepared:
            if needs_direction and metric.signature not in self._prepared:
                require_direction(metric, groups)
            self._prepared[metric.signature] = metric
        return prepared

    @property
    def prepared_metrics(self) -> list[Metric]:
        """Those that have been fitted, with one for each layer."""
        return list(self._prepared.values())

    @property
    def resumption(self) -> str:
        """What the same command would reuse, if the run stopped here."""
        if not self.settings.cache:
            return "With cache=false no score is kept, so the same command starts again."
        own = [m for m in self._prepared.values() if m.is_external and not m.cacheable]
        lines = ["The same command reuses the scores that are in the cache."]
        for metric in own:
            is_versioned = metric.settings.get("version") is not None
            remedy = "" if is_versioned else f"; to keep its scores, set {metric.version_key}"
            lines.append(f"{metric.name} is not cached and starts again{remedy}.")
        return " ".join(lines)

    def note_scores(self, metrics: Sequence[Metric]) -> None:
        """Record the signatures, after scoring: a user's function names its scores only then."""
        names = [(output.name, metric.position) for metric in metrics for output in metric.outputs]
        for position in {position for _, position in names}:
            _require_distinct("metrics give a score called", (n for n, p in names if p == position))
        known = self.manifest["signatures"]
        known += [entry for entry in signature_entries(metrics) if entry not in known]

    def require_scores(self) -> None:
        """With every metric failed there is no run, not even a partial one."""
        failures = self.scorer.failures
        if failures and not self.manifest["signatures"]:
            raise UserError(
                " ".join(f"{name} could not run: {why}" for name, why in failures.items())
            )

    def record(self, **frames: Any) -> Record:
        self.require_scores()
        self.manifest["failures"] = dict(self.scorer.failures)
        self.manifest["flag_counts"] = flag_counts(frames.get("scores", pd.DataFrame()))
        return Record(manifest=self.manifest.copy(), **frames)


def _told_apart(by_file: dict[str, Any], others: Sequence[Any]) -> list[Any]:
    """Metrics or probes from files. One whose name is taken gets that of its file before it."""
    names = Counter(thing.name for thing in (*by_file.values(), *others))
    clashing = [spec for spec, thing in by_file.items() if names[thing.name] > 1]
    for spec, label in zip(clashing, distinct_labels(clashing), strict=True):
        thing = by_file[spec]
        if isinstance(thing, Metric):
            by_file[spec] = with_prefix(thing, f"{label}_")
        else:
            by_file[spec] = user_code.renamed(thing, f"{label}_{thing.name}")
    return list(by_file.values())


def _require_distinct(clash: str, names: Iterable[str]) -> None:
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise UserError(f"Two {clash} {twice[0]}. Give one another name.")
