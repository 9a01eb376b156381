"""Finds a model on the Hub or in a folder and names its revision, without importing torch."""

import functools
import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.text import digest
from metricprobe.io.store import Store
from metricprobe.metrics._models.catalog import canonical_name, hub_id

_HUB_ID = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")
_SMALL_FILE = re.compile(r"(\d_\w+/)?[^/]+\.(json|txt|model|spm|jinja|codes|tiktoken)")
_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model", "*.spm", "*.tiktoken")
_WEIGHTS = ("model.safetensors", "pytorch_model.bin")
_DEPTH_KEYS = ("encoder_layers", "num_hidden_layers", "n_layers", "n_layer", "num_layers")


class NoSuchModelError(UnavailableError):
    """The name is neither a model's folder nor a model that the Hub will give."""


class DownloadError(UnavailableError):
    """The Hub did not say whether it has a file."""


@dataclass(frozen=True)
class Checkpoint:
    name: str
    """The model's name, which is the same for every spelling of it."""
    revision: str
    """The Hub's commit, or a hash of a folder's files."""
    folder: Path = field(compare=False)
    config: dict[str, Any] = field(compare=False, repr=False)
    repository: str | None = field(compare=False, default=None)

    def __str__(self) -> str:
        return f"{self.name if self.repository else self.folder.name}@{self.revision[:10]}"

    @property
    def depth(self) -> int:
        if depth := next(filter(None, map(self.config.get, _DEPTH_KEYS)), None):
            return int(depth)
        raise UserError(f"{self.name} is no text encoder. Choose one such as roberta-large.")

    @property
    def is_downloaded(self) -> bool:
        has_vocabulary = any(any(self.folder.glob(pattern)) for pattern in _VOCABULARIES)
        return has_vocabulary and bool(weight_files(self.folder, self.config))

    def weight_bytes(self) -> int:
        return sum(file.stat().st_size for file in weight_files(self.fetch(), self.config))

    def fetch(self) -> Path:
        """The folder, once it holds the tokenizer and the weights."""
        if self.repository and not self.is_downloaded:
            names = self._listing()
            for name in filter(_SMALL_FILE.fullmatch, names):
                self.file(name)
            # Weights come last, so that their presence means that the download finished.
            for entry in [name for name in _weight_entries(self.config) if name in names][:1]:
                self.file(entry)
                for name in _shards(self.folder, entry):
                    self.file(name)
        if not weight_files(self.folder, self.config):
            raise UnavailableError(
                f"The model {self.name} has no {' or '.join(_WEIGHTS)}, or lacks a shard. "
                "Save it with save_pretrained() and give that folder."
            )
        return self.folder

    def fetch_code(self) -> None:
        """Download the model's Python files. Offline, those that are already here must do."""
        if self.repository:
            with suppress(DownloadError):
                for name in self._listing():
                    if name.endswith(".py"):
                        self.file(name)

    def file(self, name: str) -> Path | None:
        """One of the model's files, downloaded if need be; None if it has no such file."""
        path = self.folder / name
        if self.repository and not path.exists():
            from huggingface_hub import _CACHED_NO_EXIST, hf_hub_download, try_to_load_from_cache
            from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError

            cached = try_to_load_from_cache(self.repository, name, revision=self.revision)
            if cached is _CACHED_NO_EXIST:
                return None
            with _hub_errors(self.name, name):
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

    def _listing(self) -> list[str]:
        from huggingface_hub import list_repo_files

        with _hub_errors(self.name, "the files"):
            return list_repo_files(self.repository or self.name, revision=self.revision)


def find_checkpoint(
    name: str, revision: str | None = None, *, config: str = "config.json"
) -> Checkpoint:
    """Resolve a folder or a Hub id. A model in the Hub's cache is used without the network."""
    folder = Path(name).expanduser()
    if name and (folder / config).is_file():
        settings = _config(folder / config)
        return Checkpoint(name, _folder_revision(folder, settings), folder.resolve(), settings)
    if not _HUB_ID.fullmatch(name):
        raise NoSuchModelError(
            f"Unknown model {name!r}: it is not a folder with a {config}. "
            "Give such a folder, or a Hub id such as roberta-large or distilbert-base-uncased."
        )
    return _find_on_hub(canonical_name(name), revision, config)


def weight_files(folder: Path, config: Mapping[str, Any]) -> list[Path]:
    """The files of a whole set of weights; none if a shard is missing."""
    for entry in _weight_entries(config):
        if (folder / entry).exists():
            files = [folder / name for name in _shards(folder, entry)]
            if all(file.exists() for file in files):
                return files
    return []


def _weight_entries(config: Mapping[str, Any]) -> list[str]:
    """The weights or the index of their shards, in the order in which transformers looks."""
    if named := config.get("transformers_weights"):
        return [named]
    return [name + ending for name in _WEIGHTS for ending in ("", ".index.json")]


def _shards(folder: Path, entry: str) -> list[str]:
    if not entry.endswith(".index.json"):
        return [entry]
    return sorted(set(_config(folder / entry).get("weight_map", {}).values()))


@functools.cache
def _find_on_hub(name: str, revision: str | None, config: str) -> Checkpoint:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    with _hub_errors(name, config, revision):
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
def _hub_errors(name: str, wanted: str, revision: str | None = None) -> Iterator[None]:
    from huggingface_hub import constants, errors

    try:
        yield
    except Exception as error:  # the Hub's client raises those of whichever HTTP library it uses
        if isinstance(error, errors.GatedRepoError):
            raise UnavailableError(
                f"{name} is a gated model. Accept its terms on the Hugging Face Hub, and log in "
                "with `hf auth login` or set HF_TOKEN."
            ) from error
        if isinstance(error, errors.RevisionNotFoundError):
            raise NoSuchModelError(
                f"{name} has no revision {revision!r}. Give one of its branches, tags or commits."
            ) from error
        if isinstance(error, errors.EntryNotFoundError) and not isinstance(
            error, errors.LocalEntryNotFoundError
        ):
            raise NoSuchModelError(
                f"{name} is on the Hugging Face Hub but has no {wanted}, so this metric cannot "
                "load it. Choose another model."
            ) from error
        if constants.HF_HUB_OFFLINE:
            raise DownloadError(
                f"HF_HUB_OFFLINE is set, and the cache lacks {wanted} of {name}. Run once with "
                "the network, or copy the model to a folder and give its path."
            ) from error
        if _statuses(error) & {401, 403, 404} or type(error).__name__ == "HFValidationError":
            raise NoSuchModelError(
                f"Unknown model {name!r}: it is no local folder, and the Hugging Face Hub has no "
                "such model or refuses it. Give a folder, or a Hub id such as roberta-large or "
                "distilbert-base-uncased; for a private model, log in first."
            ) from error
        raise DownloadError(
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


def _folder_revision(folder: Path, config: Mapping[str, Any]) -> str:
    small = [p for p in folder.glob("*") if _SMALL_FILE.fullmatch(p.name)]
    comet = [*folder.glob("hparams.yaml"), *folder.glob("checkpoints/model.ckpt")]
    code = folder.glob("*.py") if "auto_map" in config else ()
    modules = folder.glob("[0-9]_*/*.*")
    files = sorted({*small, *comet, *code, *modules, *weight_files(folder, config)})
    return digest([(file.relative_to(folder).as_posix(), _file_hash(file)) for file in files], 40)


def _file_hash(file: Path) -> str:
    """Hashing gigabytes takes seconds, so a large file's hash is kept until the file is touched."""
    stat = file.stat()
    identity = [str(file.resolve()), stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns]

    def read() -> str:
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()

    return Store("hashes").memoised(identity, read) if stat.st_size > 50_000_000 else read()
