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
    citations: list[str]


class ProbeYield(TypedDict, total=False):
    """What a probe made of the whole corpus, before `limit`."""

    version: int
    hash: str
    items: int
    sources: int
    corpus_sources: int


class Manifest(TypedDict, total=False):
    config: Required[dict[str, Any]]
    packages: dict[str, str | None]
    platform: str
    datasets: list[str]
    """The published data sets that the run read, for the report to cite."""

    suite_hash: str
    yields: dict[str, ProbeYield]
    abstentions: dict[str, dict[str, int]]
    """By probe and reason."""
    tools: dict[str, str]

    signatures: Required[list[ScoreEntry]]
    corpus_signatures: list[str]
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
