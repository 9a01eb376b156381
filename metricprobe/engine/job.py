"""One run's settings, with the metrics, probes and corpus that they name."""

import functools
import random
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

import pandas as pd

from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.core.metric import Metric
from metricprobe.core.probe import Probe
from metricprobe.core.types import Corpus, Segment
from metricprobe.engine.config import build
from metricprobe.engine.corpus import dataset_name, open_corpus
from metricprobe.engine.scoring import Scored, Scorer
from metricprobe.engine.settings import Settings
from metricprobe.metrics._user.adapter import from_file
from metricprobe.runs.manifest import flag_counts, new_manifest, signature_entries

Kind = TypeVar("Kind", bound=Metric)


class Job:
    """`own_metrics` came as Python objects. With `keep_going`, one that fails stops no other."""

    def __init__(
        self, config: dict[str, Any], own_metrics: Sequence[Metric] = (), *, keep_going: bool = True
    ) -> None:
        self.config, self._own_metrics = config, own_metrics
        self.settings = Settings.of(config)
        self.resampling = self.settings.resampling
        self.scorer = Scorer(cache=self.settings.cache, keep_going=keep_going)
        self.manifest = new_manifest(config)
        """What the run has recorded so far."""

    def metrics(self) -> list[Metric]:
        return list(self._metrics)

    @functools.cached_property
    def _metrics(self) -> list[Metric]:
        """Built once, since a user's file may load a model when it is run."""
        metrics = [
            *map(build, self._chosen("metrics")),
            *map(from_file, self.settings.custom),
            *self._own_metrics,
        ]
        if not metrics:
            raise UserError("No metric is chosen. Name one, as in metrics=[chrf].")
        return metrics

    def probes(self) -> list[Probe]:
        if not self._chosen("probe"):
            raise UserError("No probe is chosen. Name one, as in probe=function_words.")
        return [build(node) for node in self._chosen("probe")]

    def metric_of(self, kind: type[Kind], label: str) -> Kind:
        """The first chosen metric of the class that a task is about."""
        for metric in self.metrics():
            if isinstance(metric, kind):
                return metric
        raise UserError(f"This task is about {label}. Add {label} to metrics=.")

    def _chosen(self, group: str) -> list[dict[str, Any]]:
        # An experiment may set options of a metric that the user then leaves out.
        return [node for node in self.config.get(group, {}).values() if "_target_" in node]

    @functools.cached_property
    def corpus(self) -> Corpus | None:
        """What `corpus=` names; None stands for the built-in corpus."""
        spec = self.settings.corpus
        return None if spec is None else self.open_corpus(spec)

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
        """At most `limit` of the sentences, drawn with the seed."""
        ids = sorted(set(source_ids))
        random.Random(f"{self.resampling.seed}:{label}").shuffle(ids)
        return set(ids[: limit or self.settings.limit])

    def score(
        self,
        segments: Sequence[Segment],
        references: Sequence[tuple[str, ...]] | None = None,
        metrics: Sequence[Metric] | None = None,
    ) -> list[Scored]:
        """Score with the chosen metrics, fitted on `references`: the whole corpus's."""
        references = [s.references for s in segments] if references is None else references
        prepared = self.scorer.prepare(self.metrics() if metrics is None else metrics, references)
        scored = self.scorer.score(prepared, segments)
        known = self.manifest["signatures"]
        known += [
            entry for entry in signature_entries(s.metric for s in scored) if entry not in known
        ]
        return scored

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
