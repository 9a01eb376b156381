"""The top-level keys of a config, with their types. conf/config.yaml describes each."""

import dataclasses
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, FiniteFloat

from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.languages import require_language
from metricprobe.core.options import Count, Many, Options
from metricprobe.engine.human_direction import Directions
from metricprobe.io.tables.quoting import Quoting
from metricprobe.metrics._models.device import Device, Dtype


def _valid_shard(shard: str) -> str:
    found = re.fullmatch(r"(\d+)/(\d+)", shard)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ValueError("written as 2/4, for the second of four parts")
    return shard


@dataclass(frozen=True, kw_only=True)
class Settings(Options):
    language: str
    encoder: str
    layer: int | str | Many[int | str]
    corpus: str | dict[str, Any] | None
    columns: dict[str, Any] | None
    encoding: str | None
    quoting: Quoting | None
    language_pair: str | None
    reference_system: str | None
    decoder_marks: Literal["strip", "keep"] | None
    correct_candidates: bool
    min_human: FiniteFloat | None
    lower_is_better: Directions
    error_weights: dict[str | int, Annotated[FiniteFloat, Field(ge=0)]] | None
    custom_probes: Many[str]
    custom: Many[str]
    out: str | None
    overwrite: bool
    terminal: Literal["brief", "full"]
    limit: Count | None
    shard: Annotated[str, AfterValidator(_valid_shard)] | None
    device: Device
    dtype: Dtype
    trust_remote_code: bool
    cache: bool
    data_dir: str | None
    resampling: Resampling

    def __post_init__(self) -> None:
        super().__post_init__()
        require_language(self.language)

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> Self:
        names = {field.name for field in dataclasses.fields(cls)} - {"resampling"}
        return cls(resampling=Resampling.of(config), **{name: config[name] for name in names})

    @property
    def folder(self) -> Path | None:
        return Path(self.out).expanduser() if self.out else None
