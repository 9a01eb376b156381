"""Finds a model on the Hub or in a folder and names its revision, without importing torch."""

import functools
import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from metricprobe.core.errors import UnavailableError
from metricprobe.core.text import digest
from metricprobe.io.atomic import staged
from metricprobe.io.locations import cache_root
from metricprobe.metrics._models.catalog import canonical_name, hub_id

_HUB_ID = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")
_SMALL_FILE = re.compile(r"(\d_\w+/)?[^/]+\.(json|txt|model|spm|jinja|codes)")
_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model", "*.spm")
_WEIGHTS = ("model.safetensors", "pytorch_model.bin")


class NoSuchModelError(UnavailableError):
    """The name is neither a model's folder nor a model that the Hub will give."""


@dataclass(frozen=True)
class Checkpoint:
    name: str
    """The same for every spelling of one model."""
    revision: str
    """The Hub's commit, or a hash of a folder's files."""
    folder: Path = field(compare=False)
    config: dict[str, Any] = field(compare=False, repr=False)
    repository: str | None = field(compare=False, default=None)

    def __str__(self) -> str:
        return f"{self.name if self.repository else self.folder.name}@{self.revision[:10]}"

    def fetch(self) -> Path:
        """The folder, once it holds the tokenizer and the weights."""
        has_vocabulary = any(any(self.folder.glob(pattern)) for pattern in _VOCABULARIES)
        if self.repository and not (has_vocabulary and weight_files(self.folder)):
            from huggingface_hub import list_repo_files

            with _hub_errors(self.name):
                names = list_repo_files(self.repository, revision=self.revision)
            weights = [n for n in names if re.fullmatch(r"model(-\d+-of-\d+)?\.safetensors", n)]
            weights = weights or [n for n in names if re.fullmatch(r"pytorch_model[^/]*\.bin", n)]
            # Weights come last, so that their presence means that the download finished.
            for name in [*filter(_SMALL_FILE.fullmatch, names), *weights]:
                self.file(name)
        if not weight_files(self.folder):
            raise UnavailableError(
                f"The model {self.name} has no {' or '.join(_WEIGHTS)}. "
                "Save it with save_pretrained() and give that folder."
            )
        return self.folder

    def file(self, name: str) -> Path | None:
        """One of the model's files, downloaded if need be; None if it has no such file."""
        path = self.folder / name
        if self.repository and not path.exists():
            from huggingface_hub import _CACHED_NO_EXIST, hf_hub_download, try_to_load_from_cache
            from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError

            cached = try_to_load_from_cache(self.repository, name, revision=self.revision)
            if cached is _CACHED_NO_EXIST:
                return None
            with _hub_errors(self.name):
                try:
                    hf_hub_download(self.repository, name, revision=self.revision)
                except EntryNotFoundError as error:
                    # A mirror answers a plain 404, which the client takes for a lost connection.
                    if isinstance(error, LocalEntryNotFoundError) and 404 not in _statuses(error):
                        raise
        return path if path.exists() else None

    def settings(self, name: str) -> dict[str, Any]:
        """The content of one of the model's JSON files; empty if it has no such file."""
        file = self.file(name)
        return _config(file) if file else {}


def find_checkpoint(
    name: str, revision: str | None = None, *, config: str = "config.json"
) -> Checkpoint:
    """Resolve a folder or a Hub id. A model in the Hub's cache is used without the network."""
    folder = Path(name).expanduser()
    if name and (folder / config).is_file():
        return Checkpoint(
            name, _folder_revision(folder), folder.resolve(), _config(folder / config)
        )
    if not _HUB_ID.fullmatch(name):
        raise NoSuchModelError(
            f"Unknown model {name!r}: it is not a folder with a {config}. "
            "Give such a folder, or a Hub id such as roberta-large or distilbert-base-uncased."
        )
    return _find_on_hub(canonical_name(name), revision, config)


def weight_files(folder: Path) -> list[Path]:
    """The files of a whole set of weights; none if a shard is missing."""
    for name in _WEIGHTS:
        if (folder / name).exists():
            return [folder / name]
        if (index := folder / f"{name}.index.json").exists():
            shards = sorted(set(json.loads(index.read_bytes())["weight_map"].values()))
            if all((folder / shard).exists() for shard in shards):
                return [folder / shard for shard in shards]
    return []


@functools.cache
def _find_on_hub(name: str, revision: str | None, config: str) -> Checkpoint:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    with _hub_errors(name):
        for repository in (hub_id(name), name):
            found = try_to_load_from_cache(repository, config, revision=revision)
            if isinstance(found, str):
                break
        else:
            repository = hub_id(name)
            found = hf_hub_download(repository, config, revision=revision)
    folder = Path(found).parent
    return Checkpoint(name, folder.name, folder, _config(folder / config), repository)


@contextmanager
def _hub_errors(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the Hub's client raises those of whichever HTTP library it uses
        if _statuses(error) & {401, 403, 404} or type(error).__name__ == "HFValidationError":
            raise NoSuchModelError(
                f"Unknown model {name!r}: it is no local folder, and the Hugging Face Hub has no "
                "such model or refuses it. Give a folder, or a Hub id such as roberta-large or "
                "distilbert-base-uncased; for a gated model, log in first."
            ) from error
        raise UnavailableError(
            f"Could not download {name} from the Hugging Face Hub ({type(error).__name__}). Check "
            "the network and free disk space, or copy the model to a folder and give its path."
        ) from error


def _statuses(error: Exception) -> set[int | None]:
    responses = (getattr(cause, "response", None) for cause in (error, error.__cause__))
    return {getattr(response, "status_code", None) for response in responses}


def _config(file: Path) -> dict[str, Any]:
    parse = json.loads if file.suffix == ".json" else yaml.safe_load
    try:
        return dict(parse(file.read_bytes()))
    except (TypeError, ValueError, yaml.YAMLError) as error:
        raise NoSuchModelError(f"{file} is damaged. Save the model again.") from error


def _folder_revision(folder: Path) -> str:
    small = [p for p in folder.glob("*") if _SMALL_FILE.fullmatch(p.name)]
    comet = [*folder.glob("hparams.yaml"), *folder.glob("checkpoints/model.ckpt")]
    files = sorted({*small, *comet, *folder.glob("[0-9]_*/*.*"), *weight_files(folder)})
    return digest([(file.relative_to(folder).as_posix(), _file_hash(file)) for file in files], 40)


def _file_hash(file: Path) -> str:
    """Hashing gigabytes takes seconds, so a large file's hash is kept until the file is touched."""
    stat = file.stat()
    identity = [str(file.resolve()), stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns]
    memo = cache_root() / "hashes" / digest(identity, 32)
    is_large = stat.st_size > 50_000_000
    if is_large and memo.is_file():
        return memo.read_text()
    with file.open("rb") as stream:
        value = hashlib.file_digest(stream, "sha256").hexdigest()
    if is_large:
        with suppress(OSError), staged(memo) as draft:
            draft.write_text(value)
    return value
