"""Rewrites the command line as people type it into what Hydra's grammar takes."""

import re
from collections.abc import Sequence
from pathlib import Path

from metricprobe.core.errors import UserError
from metricprobe.engine.config import FILE_KEYS, require_current
from metricprobe.io.python_files import is_users_path

_OVERRIDE = re.compile(r"([+~]{0,2}[\w./@:-]+)=(.*)", re.DOTALL)
_PLAIN = re.compile(r"[A-Za-z0-9_./:+@*%?|-]*")
_QUOTED = re.compile(r"""'.*'|".*\"""", re.DOTALL)
_SWEEP_FUNCTION = re.compile(r"(range|choice|glob|interval|sort|shuffle)\(.*\)")
_TEXT_KEYS = ("out", "corpus", "columns", "data_dir", "encoder")
_SENTENCE_KEYS = ("task.reference", "task.candidate", "task.other")
_SWEEP_FLAGS = ("-m", "--multirun")


def is_sweep(arguments: Sequence[str]) -> bool:
    return any(argument in _SWEEP_FLAGS for argument in arguments)


def value_of(key: str, arguments: Sequence[str]) -> str | None:
    """The last value typed for a key, without its quotes."""
    values = [a.partition("=")[2] for a in arguments if a.startswith(f"{key}=")]
    return _unquoted(values[-1]) if values and values[-1] != "null" else None


def for_hydra(arguments: Sequence[str]) -> list[str]:
    """Flags first, since Hydra takes overrides only in one unbroken run."""
    flags, overrides, sweeping = [], [], is_sweep(arguments)
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        if found := _OVERRIDE.fullmatch(argument) if argument[:1] != "-" else None:
            overrides += _overrides(found[1], found[2], sweeping)
        elif argument.startswith(("-", "~")) or (
            previous.startswith("-") and previous not in _SWEEP_FLAGS
        ):
            flags.append(argument)
        else:
            raise UserError(
                f"Cannot read the argument {argument!r}. Write key=value, in quotes if it has "
                "spaces; --help lists the keys."
            )
    return [*flags, *overrides]


def _overrides(key: str, value: str, sweeping: bool) -> list[str]:
    require_current(key.lstrip("+~"))
    if key in FILE_KEYS and not sweeping and "," in value and value[0] != "[":
        value = f"[{value}]"
    if key in FILE_KEYS and (with_files := _with_files(key, value)):
        return with_files
    if re.match(r"columns\.|corpus\.|metrics\.\w+\.request\.", key):  # any keys of the user's
        key = f"+{key}"
    if key in _SENTENCE_KEYS:
        return [f"{key}={quoted(value)}"]
    as_text = key.lstrip("+").partition(".")[0] in _TEXT_KEYS
    if sweeping and key != "out" and not _is_path(value):
        return [f"{key}={','.join(_value(part, as_text) for part in _parts(value))}"]
    if (
        "," in value
        and key in ("encoder", "layer", "seed")
        and len(_parts(value)) > 1
        and not _is_path(value)
    ):
        raise UserError(f"{key}={value} has several values. Add -m to sweep over them.")
    return [f"{key}={_value(value, as_text)}"]


def _with_files(group: str, value: str) -> list[str]:
    """The overrides for a choice of metrics or probes, if it has the user's files among them."""
    jobs = [_parts(job[1:-1]) if job.startswith("[") else [job] for job in _parts(value)]
    if not any(is_users_path(_unquoted(name)) for job in jobs for name in job):
        return []
    shared = [n for n in jobs[0] if not is_users_path(_unquoted(n)) and all(n in j for j in jobs)]
    # Hydra cannot sweep two keys in step, so all that varies goes under the files' key.
    lists = (",".join(_text(name) for name in job if name not in shared) for job in jobs)
    swept = ",".join(f"[{names}]" for names in lists)
    return [f"{group}=[{','.join(shared)}]", f"{FILE_KEYS[group]}={swept}"]


def _value(value: str, as_text: bool) -> str:
    if _is_path(value) and (as_text or not _PLAIN.fullmatch(value)):
        return quoted(value)
    if value.startswith("[") and value.endswith("]"):
        return f"[{','.join(_value(part, as_text) for part in _parts(value[1:-1]))}]"
    if value.startswith("{") and value.endswith("}"):
        pairs = (part.partition(":") for part in _parts(value[1:-1]))
        return (
            "{" + ",".join(f"{k.strip()}:{_value(v.strip(), as_text)}" for k, _, v in pairs) + "}"
        )
    if value == "null" or value.startswith("${") or _SWEEP_FUNCTION.fullmatch(value):
        return value
    return _text(value) if as_text or not _PLAIN.fullmatch(value) else value


def _text(value: str) -> str:
    return value if _QUOTED.fullmatch(value) else quoted(value)


def quoted(value: str) -> str:
    """In Hydra's quotes, backslashes are special only before a quote or an interpolation."""
    doubled = re.sub(r"\\+(?='|\$\{|\Z)", lambda backslashes: 2 * backslashes[0], value)
    return "'" + re.sub(r"'|\$\{", r"\\\g<0>", doubled) + "'"


def _unquoted(value: str) -> str:
    return value[1:-1] if _QUOTED.fullmatch(value) else value


def _is_path(value: str) -> bool:
    try:
        return bool(value) and Path(value).expanduser().exists()
    except (OSError, RuntimeError, ValueError):
        return False


def _parts(value: str) -> list[str]:
    """Split at the commas that stand outside brackets and quoted values."""
    parts, depth = [""], 0
    for token in re.findall(r"""(?<![^\s\[{,:])(?:'[^']*'|"[^"]*")|.""", value, re.DOTALL):
        depth += (token in "[{(") - (token in "]})")
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts if part.strip()]
