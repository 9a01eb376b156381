"""The folder of a repaired metric: JSON and safetensors, which name its base and hold its fit."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output
from metricprobe.core.text import digest, folded_words
from metricprobe.engine.config import build, configure
from metricprobe.io.python_files import split_spec
from metricprobe.metrics._user.adapter import from_file
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.repaired.checks import Checks
from metricprobe.metrics.repaired.corrected import Corrected, Summand
from metricprobe.metrics.repaired.groups import GroupTerms, NeutrallyWorded
from metricprobe.metrics.repaired.head import BertScoreWithHead

FORMAT_VERSION = 1
DESCRIPTION, HEAD = "metric.json", "head.safetensors"
_OF_THE_MACHINE = ("device", "trust_remote_code")
"""Options that the run which uses the folder sets, and that the folder therefore cannot."""


class _Stored(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="strings")


class _Versioned(_Stored):
    format_version: int = FORMAT_VERSION


class Ingredient(_Stored):
    """A metric that the repaired one is made of, and where to find it again."""

    name: str
    signature: str
    options: dict[str, Any] | None = None
    """The config of a built-in metric."""
    file: str | None = None
    file_hash: str | None = None


class Corrections(_Stored):
    """The parts that `summands` count are the ingredients, and after them the checks."""

    summands: list[Summand]
    output: Output
    is_neutral: bool
    terms: GroupTerms


class Repair(_Versioned):
    name: str
    ingredients: list[Ingredient]
    """The base metric first."""
    fit: dict[str, Any]
    """What it was fitted to, for the reader."""
    sentences: list[str] = []
    """The `sentence_key` of each sentence that the fit saw. Probes leave these out."""
    head_hash: str | None
    corrections: Corrections


def ingredient(metric: Metric, origin: Mapping[str, Any] | str | None) -> Ingredient:
    """`origin` is the metric's config or its Python file, if it has one."""
    named = Ingredient(name=metric.name, signature=_identity(metric))
    if isinstance(origin, str):
        path, attribute = split_spec(origin)
        named.file = f"{path}:{attribute}" if attribute else str(path)
        named.file_hash = content_hash(path.read_bytes())
    elif origin and _is_plain(origin):
        named.options = dict(origin)
    return named


def content_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def sentence_key(text: str) -> str:
    """The same for two copies of a sentence that differ in case, marks or a line's number."""
    return digest(" ".join(filter(str.isalpha, folded_words(text))) or text)


def fitted_sentences(folder: Path) -> list[str]:
    return _read_description(folder).sentences


def files_of(repair: Repair, head: bytes | None) -> dict[str, bytes]:
    description = {DESCRIPTION: repair.model_dump_json(indent=1).encode() + b"\n"}
    return description if head is None else description | {HEAD: head}


def assembled(repair: Repair, head: bytes | None, metrics: Sequence[Metric]) -> Metric:
    """The repaired metric, from the metrics that its ingredients name."""
    parts, fitted = list(metrics), repair.corrections
    if repair.head_hash:
        if not (
            isinstance(parts[0], BertScore) and head and content_hash(head) == repair.head_hash
        ):
            raise UserError(
                f"{HEAD} of {repair.name} is missing, or is not the one that was fitted. "
                "Copy the whole folder, or repair the metric again."
            )
        parts[0] = BertScoreWithHead.on(parts[0], head)
    if fitted.is_neutral:
        parts = [NeutrallyWorded.on(part, fitted.terms) for part in parts]
    parts.append(Checks(terms=fitted.terms))
    return Corrected(
        name=repair.name, members=parts, summands=fitted.summands, output=fitted.output
    )


def read_repaired(folder: Path, beside: Sequence[Metric], config: Mapping[str, Any]) -> Metric:
    """`beside` are the run's other metrics, among which a base that has no file may stand."""
    repair = _read_description(folder)
    head = (folder / HEAD).read_bytes() if (folder / HEAD).is_file() else None
    metrics = [_found(one, folder, beside, config) for one in repair.ingredients]
    return assembled(repair, head, metrics)


def _read_description(folder: Path) -> Repair:
    path = folder / DESCRIPTION
    if not path.is_file():
        raise UserError(
            f"{folder} holds no repaired metric. Give the folder metric/ of a run of task=repair."
        )
    try:
        version = _Versioned.model_validate_json(path.read_bytes()).format_version
        if version > FORMAT_VERSION:
            raise UserError(
                f"{folder} has format {version}, and this metricprobe reads up to format "
                f"{FORMAT_VERSION}. Upgrade metricprobe."
            )
        return Repair.model_validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        raise UserError(f"{path} is damaged. Restore it, or repair the metric again.") from error


def _found(
    wanted: Ingredient, folder: Path, beside: Sequence[Metric], config: Mapping[str, Any]
) -> Metric:
    for metric in _candidates(wanted, beside, config):
        if _identity(metric) == wanted.signature:
            return metric
    where = f" from {wanted.file}" if wanted.file else ""
    raise UserError(
        f"{folder} was fitted to {wanted.signature}{where}, which is not here or has changed. "
        "Name that metric beside it in metrics=, or repair today's metric again."
    )


def _candidates(
    wanted: Ingredient, beside: Sequence[Metric], config: Mapping[str, Any]
) -> Iterator[Metric]:
    for metric in beside:
        if metric.name == wanted.name:
            yield from metric.expand()
    if wanted.options and _is_plain(wanted.options):
        own = {key: config[key] for key in _OF_THE_MACHINE if key in wanted.options}
        yield from build(wanted.options | own).expand()
    if wanted.file:
        path = split_spec(wanted.file)[0]
        if path.is_file() and content_hash(path.read_bytes()) == wanted.file_hash:
            yield from_file(wanted.file)


def _is_plain(options: Mapping[str, Any]) -> bool:
    """Whether it is one of `metrics=all`, which run no program and call no server."""
    plain = {node["_target_"] for node in configure({"metrics": "all"})["metrics"].values()}
    return options.get("_target_") in plain and "_target_" not in str(list(options.values()))


def _identity(metric: Metric) -> str:
    """The signature, with any corpus statistics taken from a fixed text."""
    return metric.fit([("A fixed reference.",)]).signature
