"""What a run records of itself. It is a plain dict, as in manifest.json."""

from typing import Any, Required, TypedDict


class ScoreEntry(TypedDict):
    """One score of one metric. JSON has no infinity, so an open end of its range is None."""

    metric: str
    encoder: str
    layer: int | None
    signature: str
    low: float | None
    high: float | None
    worst: float
    higher_is_better: bool
    takes_blank: bool
    """Whether a blank candidate's score is the metric's own answer, and not `worst`."""
    needs_references: bool
    is_pairwise: bool
    """Whether `score_a` and `score_b` are the verdicts with that side shown first."""
    is_baseline: bool
    """Whether it shows what can be had without comparing meanings. It is never called the best."""
    is_own: bool
    """Whether the user brought it, which puts it first in tables and figures."""
    citations: list[str]


class ProbeYield(TypedDict, total=False):
    """What a probe made of the sentences that it read, before they were cut to `limit`."""

    version: int
    hash: str
    items: int
    sources: int
    corpus_sources: int
    sources_read: int
    """Under `limit` a probe stops early. A bias probe reads only what names a group."""
    distinct_edits: int
    commonest_share: float
    """The share of the items that have one of the five commonest edits."""
    unbalanced: list[str]
    """The phenomena that have errors but no `balanced` pairs."""
    balanced_pairs: int
    sources_needed: int | None
    """Where they are too few to rank: about how many such sentences it takes, if that is known."""


class Candidates(TypedDict):
    """Counts for a corpus whose candidates are system outputs, which may have their own errors."""

    count: int
    systems: int
    is_rated: bool
    min_human: float | None
    kept: int
    """How many were taken to be correct."""


class Sample(TypedDict):
    """A random draw of sentences from more."""

    name: str
    """The probe or the data set that it is for, or "" for the run's corpus."""
    drawn: int
    whole: int


class Repair(TypedDict):
    """What `task=repair` fitted."""

    score: str
    repaired: str
    has_head: bool
    probes: list[str]
    """Those whose errors it was fitted to, besides the swaps between groups."""


class Manifest(TypedDict, total=False):
    config: Required[dict[str, Any]]
    packages: dict[str, str | None]
    platform: str
    datasets: list[str]
    """The published data sets that the run read, for the report to cite."""

    samples: list[Sample]
    human_signs: dict[str, int]
    """For each dimension of the human scores, -1 if lower is better and else 1."""
    candidates: Candidates
    suite_hash: str
    plan_hash: str
    """A hash of the errors that a search could try, which its shards share."""
    yields: dict[str, ProbeYield]
    skipped_probes: list[str]
    """The chosen probes that have no rules for the run's language."""
    abstentions: dict[str, dict[str, int]]
    """By probe and reason."""
    corpus_hash: str
    """A hash of the corpus or the ready suite, before `limit` and `shard`."""
    tools: dict[str, str]

    signatures: Required[list[ScoreEntry]]
    corpus_signatures: list[str]
    baseline_signatures: list[ScoreEntry]
    """Those of the metric or the saved run that an audit compares with."""
    repair: Repair
    flag_counts: dict[str, int]
    failures: Required[dict[str, str]]
    """Why each metric or job that could not run could not."""
    notices: list[str]

    statements: list[str]
    """Results in words, such as the audit's blind spots."""
    violations: list[str]
    """The thresholds that failed."""

    combined_from: list[dict[str, Any]]
    """The config of each run that was combined into this one."""
    reported_from: list[str]


def configs_of(manifest: Manifest) -> list[dict[str, Any]]:
    """The run's config, or that of each run that was combined into it."""
    return manifest.get("combined_from", [manifest["config"]])
