"""Finding WordNet for METEOR: on NLTK's data path, from Debian's package, or by NLTK's download.

Whichever is found is copied under the downloads folder, where NLTK reads it.
"""

import io
import os
import re
import stat
import sys
import warnings
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from metricprobe.core.errors import UnavailableError
from metricprobe.io.atomic import staged
from metricprobe.io.locations import downloads_root

Folder = Path | zipfile.Path

DEBIAN = Path("/usr/share/wordnet")
_DOWNLOADED_VERSION = "3.0"
_OTHERS_WRITE = stat.S_IWGRP | stat.S_IWOTH
_FILES = [
    name
    for part in ("adj", "adv", "noun", "verb")
    for name in (f"data.{part}", f"index.{part}", f"{part}.exc")
]


def wordnet_version() -> str:
    """The version that `load_wordnet` gives, found with no NLTK and no download."""
    source = _find()
    if source is None:
        return _DOWNLOADED_VERSION
    with (source / "data.adj").open("rb") as file:
        stated = re.search(rb"Word[nN]et (\d[\d.]*)\+? Copyright", file.read(4096))
    if stated is None:
        raise UnavailableError(f"{source} does not hold a WordNet database: remove or replace it.")
    # Debian corrects a few entries.
    return stated[1].decode() + ("-debian" if source == DEBIAN else "")


def load_wordnet() -> Any:
    copy = downloads_root() / "wordnet" / wordnet_version()
    if not copy.is_dir():
        copy.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(copy.parent / ".lock"):
            if not copy.is_dir():
                _copy(_find() or _download(), copy)
    try:
        _protect(copy)
        return _reader(copy.resolve())
    except PermissionError:
        raise UnavailableError(
            f"NLTK will not read the WordNet in {copy}, which belongs to another account. "
            "Set METRICPROBE_CACHE to a folder of your own."
        ) from None


def nltk_data_path() -> list[Path]:
    """Where NLTK looks for data. Importing it to ask would take seconds."""
    if "nltk.data" in sys.modules:
        return [Path(str(folder)) for folder in sys.modules["nltk.data"].path]
    chosen = [folder for folder in os.environ.get("NLTK_DATA", "").split(os.pathsep) if folder]
    shared = ["~", sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib"]
    shared += ["/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib"]
    folders = [*map(Path, chosen), *(Path(folder, "nltk_data") for folder in shared)]
    return [folder.expanduser() for folder in folders]


def _find() -> Folder | None:
    return next((f for f in _places() if all((f / name).exists() for name in _FILES)), None)


def _places() -> Iterator[Folder]:
    for root in nltk_data_path():
        yield from _places_under(root)
    yield DEBIAN
    yield from _places_under(downloads_root() / "nltk_data")


def _places_under(root: Path) -> Iterator[Folder]:
    yield root / "corpora" / "wordnet"
    if zipfile.is_zipfile(archive := root / "corpora" / "wordnet.zip"):
        yield zipfile.Path(archive, "wordnet/")


def _download() -> Folder:
    import nltk

    root = downloads_root() / "nltk_data"
    try:
        nltk.download(
            "wordnet", str(root), quiet=True, raise_on_error=True, print_error_to=io.StringIO()
        )
        cause = "it left no database"
    except (OSError, ValueError) as error:
        cause = str(error)
    if (source := _find()) is None:
        raise UnavailableError(
            f"METEOR needs WordNet, and NLTK's download failed ({cause}). Run `apt-get install "
            f"wordnet-base`, or put NLTK's wordnet.zip in {root / 'corpora'}."
        )
    return source


def _copy(source: Folder, target: Path) -> None:
    with staged(target) as draft:
        draft.mkdir()
        for name in _FILES:
            (draft / name).write_bytes((source / name).read_bytes())
        # NLTK wants a name for each two-digit topic. Debian omits them; METEOR reads none.
        (draft / "lexnames").write_text("".join(f"{n:02}\ttopic{n}\t0\n" for n in range(100)))


def _protect(copy: Path) -> None:
    """NLTK refuses files that others may write to, as they may under `umask 002`."""
    for path in (copy, *copy.iterdir()):
        if (mode := path.stat().st_mode) & _OTHERS_WRITE:
            path.chmod(mode & ~_OTHERS_WRITE)


@cache
def _reader(folder: Path) -> Any:
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class EnglishReader(WordNetCorpusReader):  # type: ignore[misc]
        def map_wn(self, version: str = "wordnet") -> None:
            """Skip the map for other languages, which needs a second WordNet."""

    nltk.data.path.append(str(folder))  # NLTK reads only below its data path
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        return EnglishReader(str(folder), None)
