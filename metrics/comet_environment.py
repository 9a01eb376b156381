"""Builds the environment in which COMET runs: `python -m metricprobe.metrics.comet_environment`.

unbabel-comet needs older releases of numpy, transformers and protobuf than we do.
"""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from metricprobe.core.errors import UnavailableError
from metricprobe.io.locations import downloads_root

# COMET and its torchmetrics import pkg_resources, which later setuptools no longer holds.
REQUIREMENTS = ("unbabel-comet==2.2.7", "torch==2.13.0", "setuptools<81")
_PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"


def installed_python() -> Path | None:
    """The environment's interpreter, if its installation finished."""
    finished = _receipt().is_file() and tuple(_receipt().read_text().split()) == REQUIREMENTS
    return _folder() / _PYTHON if finished else None


def install() -> Path:
    """Build the environment unless it is there, and return its interpreter."""
    downloads_root().mkdir(parents=True, exist_ok=True)
    with FileLock(_folder().with_suffix(".lock")):
        if not installed_python():
            _run(sys.executable, "-m", "venv", _folder())
            _run(_folder() / _PYTHON, "-m", "pip", "install", *REQUIREMENTS)
            _receipt().write_text("\n".join(REQUIREMENTS))
    return _folder() / _PYTHON


def _run(*command: str | Path) -> None:
    if subprocess.run(command, check=False).returncode:
        raise UnavailableError(
            f"Could not build COMET's environment in {_folder()}. Install unbabel-comet in "
            "another, and set METRICPROBE_COMET_PYTHON to its interpreter."
        )


def _folder() -> Path:
    return downloads_root().resolve() / "comet-env"


def _receipt() -> Path:
    return _folder() / "requirements.txt"


if __name__ == "__main__":
    try:
        print(f"COMET will run with {install()}")
    except UnavailableError as error:
        sys.exit(str(error))
