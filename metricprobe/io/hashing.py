"""Hashes of folders, for the keys of caches."""

import functools
import hashlib
from pathlib import Path
from types import ModuleType


def files_hash(*folders: Path) -> str:
    total = hashlib.sha256()
    for folder in folders:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                total.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return total.hexdigest()


@functools.cache
def package_hash(*packages: ModuleType) -> str:
    """A hash of the packages' code and data, so that any edit to them changes a cache's key."""
    return files_hash(*(Path(package.__path__[0]) for package in packages))
