"""Writes docs/options.md from conf/ and the typed fields of the classes that it names.

python scripts/options_page.py

An option's default comes from its config file, and its choices from its field's annotation. Its
meaning is the comment beside it, or else the first line of its field's docstring.
"""

import ast
import functools
import inspect
import itertools
import re
import typing
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml
from hydra.utils import get_class

from metricprobe.engine.settings import Settings

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/options.md"
_OPENING = """# Options

`python scripts/options_page.py` writes this page. Each option stands with its default, unless that
is null or long. Where `language` sets a default, English's is shown. `task=list` describes every
task, probe, metric and experiment, and `--cfg job` prints the values that a command would use.
"""
_GROUPS = {
    "metrics": (
        "Metrics",
        "Set these as `metrics.NAME.OPTION=VALUE`. Every metric also has a `name` for its scores, "
        "and can overrule the keys above that it follows, such as `layer` or `device`. A variant "
        "such as `bertscore_idf` has its base's options.",
    ),
    "probe": ("Probes", "Set these as `probe.NAME.OPTION=VALUE`."),
    "task": ("Tasks", "Set these as `task.OPTION=VALUE`."),
    "experiment": ("Experiments", "Set these as `experiment.OPTION=VALUE`."),
}
_NOT_OPTIONS = {"_target_", "name", "defaults", "hydra"}
_LONGEST_DEFAULT = 70


class Option(NamedTuple):
    key: str
    default: str
    meaning: str
    choices: tuple[str, ...]

    def __str__(self) -> str:
        setting = f"`{self.key}={self.default}`" if self.default else f"`{self.key}`"
        are_named = {*self.choices} & {*re.findall(r"[\w-]+", self.meaning)}
        adds_one = any(choice not in re.split(r"[][,]", self.default) for choice in self.choices)
        choices = f" (`{'|'.join(self.choices)}`)" if adds_one and not are_named else ""
        return f"- {setting}: {self.meaning.removesuffix('.')}{choices}."


def page() -> str:
    config = ROOT / "conf/config.yaml"
    keys = _options(config, yaml.safe_load(config.read_text("utf-8")), Settings, depth=0)
    sections = [_OPENING, "## Keys\n", "\n".join(map(str, keys)) + "\n"]
    for group, (title, opening) in _GROUPS.items():
        sections += [f"## {title}\n", f"{opening}\n"]
        for names, options in _by_owners(group).items():
            sections += [f"**{', '.join(names)}**\n", "\n".join(map(str, options)) + "\n"]
    return "\n".join(sections)


def _by_owners(group: str) -> dict[tuple[str, ...], list[Option]]:
    """Each option once, under all the choices that have it. The most widely shared come first."""
    owners, shared, seen = defaultdict(list), defaultdict(list), set()
    for file in sorted((ROOT / "conf" / group).glob("*.yaml")):
        content = yaml.safe_load(file.read_text("utf-8"))
        node = content.get(file.stem if group in ("metrics", "probe") else group, content)
        if "_target_" in node and node["_target_"] not in seen:  # a variant only has other defaults
            seen.add(node["_target_"])
            depth = 0 if node is content else 1
            for option in _options(file, node, get_class(node["_target_"]), depth):
                owners[option].append(file.stem)
    for option, names in owners.items():
        shared[tuple(names)].append(option)
    return dict(sorted(shared.items(), key=lambda item: (len(item[0]) < 4, item[0])))


def _options(file: Path, node: dict[str, Any], kind: type, depth: int) -> Iterator[Option]:
    annotations = typing.get_type_hints(kind)
    for key, value in node.items():
        if key in _NOT_OPTIONS or re.fullmatch(r"\$\{\w+\}", str(value)):
            continue
        meaning = _comment(file, key, depth) or _docstring(kind, key)
        if not meaning:
            raise ValueError(f"{key} in {file} needs a comment, or a docstring on its field.")
        choices = tuple(dict.fromkeys(_choices(annotations.get(key))))
        yield Option(key, _as_typed(value), meaning, choices)


def _comment(file: Path, key: str, depth: int) -> str:
    # An experiment's file may set other groups' options too, and has its own after them.
    found = re.findall(rf"^{'  ' * depth}{key}:(.*)", file.read_text("utf-8"), re.MULTILINE)
    comment: str = found[-1].partition("  # ")[2]
    return comment


def _docstring(kind: type, key: str) -> str:
    return next(filter(None, (_field_docstrings(base).get(key) for base in kind.__mro__)), "")


@functools.cache
def _field_docstrings(kind: type) -> dict[str, str]:
    if not kind.__module__.startswith("metricprobe."):
        return {}
    (definition,) = ast.parse(inspect.getsource(kind)).body
    assert isinstance(definition, ast.ClassDef)
    found = {}
    for field, following in itertools.pairwise(definition.body):
        match field, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                line = text.splitlines()[0].replace("None", "null")
                found[name] = line[0].lower() + line[1:]
    return found


def _choices(annotation: object) -> Iterator[str]:
    for argument in typing.get_args(annotation):
        if typing.get_origin(annotation) is Literal:
            yield str(argument)
        else:
            yield from _choices(argument)


def _as_typed(value: object) -> str:
    """As on the command line; nothing for a null, a mapping or a long list."""
    if computed := re.fullmatch(r"\$\{.*,(.*)\}", str(value)):
        value = yaml.safe_load(computed[1])
    if value is None or isinstance(value, dict):
        return ""
    if isinstance(value, list):
        text = f"[{','.join(map(str, value))}]"
        return text if len(text) <= _LONGEST_DEFAULT else ""
    return str(value).lower() if isinstance(value, bool) else str(value)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
