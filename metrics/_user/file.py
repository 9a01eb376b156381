"""Loading a metric from a Python file by its path, whatever the file is called."""

import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType

from metricprobe.core.errors import UserError, unknown
from metricprobe.core.metric import Metric
from metricprobe.core.text import digest
from metricprobe.metrics._user.introspection import definition, locating_errors


@contextmanager
def open_metric(spec: str) -> Iterator[tuple[object, str, str]]:
    """Yield what "file.py[:name]" names, its name there and the file's hash.

    Until the block ends the file can import its neighbours, as it could if run as a script.
    """
    match = re.fullmatch(r"(.+):(\w+)", spec)
    file, attribute = match.groups() if match else (spec, None)
    path = Path(file).expanduser().resolve()
    try:
        source = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read the metric's file {file}: {error.strerror}.") from error
    with _importable(path.parent):
        module = _execute(source, path)
        attribute = attribute or _only_metric(module, file)
        if not hasattr(module, attribute):
            raise unknown(f"metric of {file}", attribute, _metrics_in(module))
        yield getattr(module, attribute), attribute, digest(source.hex())


@contextmanager
def _importable(folder: Path) -> Iterator[None]:
    """Forget the folder's modules afterwards: the next metric may have its own utils.py."""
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
    module = ModuleType(f"_user_metric_{digest(str(path))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    with locating_errors(path.name, path):
        exec(compile(source, str(path), "exec"), vars(module))
    return module


def _only_metric(module: ModuleType, file: str) -> str:
    names = _metrics_in(module)
    for narrower in (
        [name for name in names if name == "metric"],
        [name for name in names if _takes_candidates(getattr(module, name))],
        names,
    ):
        if len(narrower) == 1:
            return narrower[0]
    if not names:
        raise UserError(f"{file} defines no metric: write a function f(candidates, references).")
    raise UserError(f"Say which metric of {file} you mean, as {file}:NAME: {', '.join(names)}.")


def _metrics_in(module: ModuleType) -> list[str]:
    """The public callables and metrics that the file defines, and not those it imports."""
    return [
        name
        for name, thing in vars(module).items()
        if not name.startswith("_")
        and (
            isinstance(thing, Metric)
            or (callable(thing) and definition(thing).__module__ == module.__name__)
        )
    ]


def _takes_candidates(thing: object) -> bool:
    """Whether this is plainly a metric, and not one of its helpers."""
    defined = definition(thing)
    if inspect.isclass(defined):
        return issubclass(defined, Metric) or "__call__" in vars(defined)
    return "candidates" in inspect.signature(defined).parameters
