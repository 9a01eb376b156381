"""The command line: `python run.py ...` in a checkout, `metricprobe ...` when installed."""

import gc
import os
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException
from omegaconf import DictConfig
from omegaconf.errors import OmegaConfBaseException

from metricprobe.cli.arguments import for_hydra, is_sweep, quoted, value_of
from metricprobe.cli.console import complain, one_line_notices
from metricprobe.core.errors import UserError
from metricprobe.engine.config import PACKAGE, configure, explained, resolved
from metricprobe.runs.folders import claimed, new_folder, replacing, writing

_INTERRUPTED = 130
# For an interruption outside a task, or in a launcher. A task says what holds for its own metrics.
_RESUMPTION = (
    "Unless cache=false, the same command reuses the scores that are in the cache. Your own "
    "metric is cached only if it states a version."
)
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_INFO_FLAGS = {"-h", "--help", "--hydra-help", "-c", "--cfg", "-i", "--info", "--version"}


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Exits with 0, 1 for a mistake, 3 for a partial run and 4 for a threshold that failed."""
    if arguments is None:
        arguments = sys.argv[1:]
        _collect_less_often()
    try:
        with one_line_notices():
            sweeping = is_sweep(arguments) and not _INFO_FLAGS.intersection(arguments)
            status = _sweep(arguments) if sweeping else _single(arguments)
    except UserError as error:
        complain(f"Error: {error}")
        status = 1
    except KeyboardInterrupt as interruption:
        complain(" ".join(["Interrupted.", *getattr(interruption, "__notes__", [_RESUMPTION])]))
        status = _INTERRUPTED
    sys.exit(status)


def _collect_less_often() -> None:
    """Python would search the imported modules for garbage again and again, and last at exit."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _single(arguments: Sequence[str]) -> int:
    configs: list[DictConfig] = []
    _call_hydra(configs.append, for_hydra(arguments))
    if not configs:  # --help and the like
        return 0
    from metricprobe.cli.commands import run_alone

    return run_alone(resolved(configs[0]))


def _sweep(arguments: Sequence[str]) -> int:
    from metricprobe.cli.commands import finish_sweep
    from metricprobe.engine.judging import check_servers_of_sweep
    from metricprobe.engine.settings import Settings

    typed, overrides = value_of("out", arguments), for_hydra(arguments)
    check_servers_of_sweep(overrides)
    own = {key: value_of(key, arguments) for key in ("overwrite", "terminal")}
    settings = Settings.of(configure({key: value for key, value in own.items() if value}))
    folder = Path(typed).expanduser() if typed else new_folder()
    claim = claimed(folder, overwrite=settings.overwrite, is_new=not typed)
    with claim, replacing(folder), writing(folder):
        _launch([override for override in overrides if not override.startswith("out=")], folder)
        return finish_sweep(folder, is_brief=settings.terminal == "brief")


def _launch(overrides: Sequence[str], folder: Path) -> None:
    # Each job's overrides are kept in .hydra, so that one that is killed can still be named.
    ours = [f"out={quoted(str(folder.absolute()))}", "hydra.output_subdir=.hydra"]
    try:
        _call_hydra(_sweep_job, [*overrides, *ours])
    except UserError:
        (folder / "multirun.yaml").unlink(missing_ok=True)
        raise
    except Exception:  # a launcher lost a job; the others' results are still on disk
        (folder / "launcher-error.txt").write_text(traceback.format_exc(), "utf-8")
        complain(f"The launcher failed: see {folder / 'launcher-error.txt'}.")


def _sweep_job(config: DictConfig) -> None:
    from metricprobe.cli.commands import run_in_sweep

    with one_line_notices():
        run_in_sweep(config, Path(HydraConfig.get().runtime.output_dir))


def _call_hydra(function: "hydra.TaskFunction", arguments: list[str]) -> None:
    def job(config: DictConfig) -> None:
        function(config)

    typed, sys.argv = sys.argv, [sys.argv[0], *arguments]
    os.environ["HYDRA_FULL_ERROR"] = "1"  # Hydra then raises, where it would print a traceback
    try:
        hydra.main(f"pkg://{PACKAGE}", "config", version_base="1.3")(job)()
    except (HydraException, OmegaConfBaseException) as error:
        raise explained(error, arguments) from error
    finally:
        sys.argv = typed
