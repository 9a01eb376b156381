"""Loads a user's metric or probe from a Python file by its path, whatever the file is called."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from metricprobe.core.errors import UserError, unknown
from metricprobe.core.text import digest
from metricprobe.core.user_code import definition, locating_errors

METRIC_FOLDER = "metric"
"""Where a run keeps the metric that it repaired."""


class Sought(NamedTuple):
    """What to look for in a file."""

    noun: str
    example: str
    is_instance: Callable[[Any], bool]
    """Whether an object is one, wherever its class was defined."""
    is_obvious: Callable[[Any], bool]
    """Whether a definition is plainly one, and not a helper."""


def is_python_file(name: str) -> bool:
    return re.search(r"\.py(:\w+)?$", name) is not None


def is_metric_folder(name: str) -> bool:
    """Whether it stands for a repaired metric. No built-in name has a slash."""
    return not is_python_file(name) and ("/" in name or os.sep in name or name == METRIC_FOLDER)


def is_users_path(name: str) -> bool:
    return is_python_file(name) or is_metric_folder(name)


def split_spec(spec: str) -> tuple[Path, str | None]:
    """The file and the name in "file.py[:name]"."""
    match = re.fullmatch(r"(.+):(\w+)", spec)
    return Path(match[1] if match else spec).expanduser().resolve(), match[2] if match else None


def distinct_labels(specs: Sequence[str]) -> list[str]:
    """The files' names, after as many of their folders as it takes to tell them apart."""
    paths = [split_spec(spec)[0].with_suffix("").parts for spec in specs]
    depth = 1
    while len({parts[-depth:] for parts in paths}) < len(set(paths)):
        depth += 1
    return ["_".join(parts[-depth:]) for parts in paths]


@contextmanager
def open_definition(spec: str, sought: Sought) -> Iterator[tuple[object, str, str]]:
    """Yield what "file.py[:name]" names, its name there and the file's hash.

    Until the block ends the file can import its neighbours, as it could if run as a script.
    """
    path, attribute = split_spec(spec)
    file = spec.removesuffix(f":{attribute}")
    try:
        source = path.read_bytes()
    except OSError as error:
        raise UserError(
            f"Cannot read the {sought.noun}'s file {file}: {error.strerror}."
        ) from error
    with _importable(path.parent), _without_pyc():
        module = _execute(source, path)
        attribute = attribute or _only_one(module, file, sought)
        if not hasattr(module, attribute):
            raise unknown(f"{sought.noun} of {file}", attribute, _defined(module, sought))
        yield getattr(module, attribute), attribute, digest(source.hex())


@contextmanager
def _without_pyc() -> Iterator[None]:
    """A .pyc hides an edit that keeps a helper's size and comes within the same second."""
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before


@contextmanager
def _importable(folder: Path) -> Iterator[None]:
    """Forget the folder's modules afterwards: the next file may have its own utils.py."""
    if folder in (Path(entry).resolve() for entry in sys.path):
        yield
        return
    known = set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        with suppress(ValueError):
            sys.path.remove(str(folder))
        for name in set(sys.modules) - known:
            top = name.partition(".")[0]
            origin = Path(getattr(sys.modules[name], "__file__", None) or "")
            own = origin == folder / f"{top}.py" or origin.is_relative_to(folder / top)
            if own and top not in known:
                del sys.modules[name]


def _execute(source: bytes, path: Path) -> ModuleType:
    # Running the very bytes that are hashed rules out a stale .pyc; the name shadows no module.
    module = ModuleType(f"_user_file_{digest(str(path))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    with locating_errors(path.name, path):
        exec(compile(source, str(path), "exec"), vars(module))
    return module


def _only_one(module: ModuleType, file: str, sought: Sought) -> str:
    things, noun = _defined(module, sought), sought.noun
    for narrower in (
        [name for name in things if name == noun],
        [name for name, thing in things.items() if sought.is_obvious(thing)],
        list(things),
    ):
        if len(narrower) == 1:
            return narrower[0]
    if not things:
        raise UserError(f"{file} defines no {noun}: write a function {sought.example}.")
    raise UserError(f"Say which {noun} of {file} you mean, as {file}:NAME: {', '.join(things)}.")


def _defined(module: ModuleType, sought: Sought) -> dict[str, object]:
    """The public callables and instances that the file defines, and not those it imports."""
    return {
        name: thing
        for name, thing in vars(module).items()
        if not name.startswith("_")
        and (
            sought.is_instance(thing)
            or (callable(thing) and definition(thing).__module__ == module.__name__)
        )
    }
