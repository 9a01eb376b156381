"""The built wheel, used from a folder that has a metrics.py of its own."""

import os
import shutil
import site
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = ["analysis", "conf", "metrics", "probes", "metricprobe"]
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source archive of a copy, which is how an installer builds it."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in FOLDERS:
        shutil.copytree(
            ROOT / name, copy / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ["pyproject.toml", "README.md", "LICENSE"]:
        shutil.copy(ROOT / name, copy)
    subprocess.run([sys.executable, "-m", "build", copy], check=True, capture_output=True)
    return next(copy.glob("dist/*.whl"))


def test_the_wheel_holds_every_file_and_only_under_metricprobe(wheel):
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    sources = {
        (
            Path("metricprobe")
            / Path(folder, name).relative_to(ROOT / "metricprobe" if top == "metricprobe" else ROOT)
        ).as_posix()
        for top in FOLDERS
        for folder, _, names in os.walk(ROOT / top)
        for name in names
        if "__pycache__" not in folder
    }
    assert packed == sources


def test_the_installed_program_and_api_run_elsewhere(wheel, tmp_path):
    environment, work = tmp_path / "environment", tmp_path / "work"
    venv.create(environment)
    python = environment / "bin" / "python"
    install = ["--python", python, "install", "--no-deps", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    # The dependencies are borrowed. A folder named in a .pth file brings no editable install along.
    (next(environment.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        site.getsitepackages()[0]
    )
    work.mkdir()
    (work / "metrics.py").write_text("raise SystemExit('the user`s metrics.py was imported')")
    arguments = [
        "probe=function_words",
        "encoder=distilbert-base-uncased",
        "layer=1",
        "limit=3",
        "out=run",
    ]
    subprocess.run([environment / "bin" / "metricprobe", *arguments], cwd=work, check=True)
    code = "import metricprobe as mp; print(mp.__file__, len(mp.load('run').summary) > 0)"
    path, has_summary = subprocess.check_output([python, "-c", code], cwd=work, text=True).split()
    assert Path(path).is_relative_to(environment) and has_summary == "True"
    assert (work / "run" / "report.html").exists()
