"""One run's settings, and the means that every task and experiment works with."""

import functools
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from metricprobe.analysis.resampling import Resampling
from metricprobe.config import build
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import Record
from metricprobe.core.metric import Metric
from metricprobe.core.probe import Probe
from metricprobe.core.types import Corpus, Segment
from metricprobe.io.corpus import read_corpus
from metricprobe.io.datasets import CORPORA
from metricprobe.manifest import environment, flag_counts, signature_entries
from metricprobe.metrics.custom import from_file
from metricprobe.scoring import Scored, Scorer


@dataclass
class Job:
    config: dict[str, Any]
    scorer: Scorer
    own_metrics: Sequence[Metric] = ()
    """Metrics that came as Python objects, beside those of the config."""
    manifest: dict[str, Any] = field(default_factory=dict)
    """What the run has to say of itself so far."""

    def __post_init__(self) -> None:
        for key in ("cache", "overwrite", "trust_remote_code"):
            require_choice(f"value of {key}", self.config[key], [True, False])
        limit = self.config["limit"]
        if limit is not None and (type(limit) is not int or limit < 1):
            raise UserError(f"limit is {limit!r}. Give a whole number of sources, 1 or more.")
        self.resampling = Resampling(
            *(self.config[key] for key in ("seed", "draws", "tie_tolerance"))
        )

    def metrics(self) -> list[Metric]:
        files = self.config["custom"]
        metrics = [
            *map(build, self.config.get("metrics", {}).values()),
            *map(from_file, [files] if isinstance(files, str) else files),
            *self.own_metrics,
        ]
        if not metrics:
            raise UserError("No metric is chosen. Name one, as in metrics=[chrf].")
        return metrics

    def probes(self) -> list[Probe]:
        if not self.config.get("probe"):
            raise UserError("No probe is chosen. Name one, as in probe=function_words.")
        return [build(node) for node in self.config["probe"].values()]

    @functools.cached_property
    def corpus(self) -> Corpus | None:
        """What `corpus=` names; None stands for the built-in corpus."""
        spec = self.config["corpus"]
        if spec is None:
            return None
        if isinstance(spec, str) and spec in CORPORA and not Path(spec).is_file():
            self.uses_dataset(spec)
            return CORPORA[spec](self.config["data_dir"])
        return read_corpus(spec if isinstance(spec, dict) else str(spec), self.config["columns"])

    def uses_dataset(self, name: str) -> None:
        """Note a published data set, so that the report cites it."""
        self.manifest["datasets"] = sorted({*self.manifest.get("datasets", []), name})

    def sample(self, source_ids: Collection[str], label: str = "") -> set[str]:
        """At most `limit` of the sources, drawn with the seed."""
        ids = sorted(set(source_ids))
        random.Random(f"{self.config['seed']}:{label}").shuffle(ids)
        return set(ids[: self.config["limit"]])

    def score(
        self,
        segments: Sequence[Segment],
        references: Sequence[tuple[str, ...]] | None = None,
        metrics: Sequence[Metric] | None = None,
    ) -> list[Scored]:
        """Score with the chosen metrics, fitted on `references`: all the corpus's, before sampling."""
        references = [s.references for s in segments] if references is None else references
        prepared = self.scorer.prepare(self.metrics() if metrics is None else metrics, references)
        scored = self.scorer.score(prepared, segments)
        known = self.manifest.setdefault("signatures", [])
        known += [
            entry for entry in signature_entries(s.metric for s in scored) if entry not in known
        ]
        return scored

    def record(self, **frames: Any) -> Record:
        """The finished run. With every metric failed there is none."""
        failures = self.scorer.failures
        if failures and not self.manifest.get("signatures"):
            raise UserError(
                " ".join(f"{name} could not run: {why}" for name, why in failures.items())
            )
        config = {
            key: value for key, value in self.config.items() if key not in ("out", "overwrite")
        }
        manifest = {"config": config, **environment(), "signatures": [], **self.manifest}
        scores = frames.get("scores", pd.DataFrame())
        return Record(
            manifest=manifest | {"flag_counts": flag_counts(scores), "failures": dict(failures)},
            **frames,
        )
