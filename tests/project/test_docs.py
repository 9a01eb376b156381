"""The manual's examples and the notebooks, at a small size.

A block that opens with ```sh or ```python is run, page by page in one folder. A block whose first
line is `# NAME.EXT` is saved under that name instead. ```console blocks need a cluster, a key or a
long time, so only their settings are composed.
"""

import re
import shlex
from pathlib import Path

import nbformat
import pytest
import yaml
from nbclient import NotebookClient

import metricprobe as mp
from metricprobe.cli import main
from metricprobe.cli.arguments import for_hydra, is_sweep
from metricprobe.engine.config import composed

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
SMALL = {"encoder": "distilbert-base-uncased", "layer": 1, "limit": 4, "draws": 20}
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands(block):
    lines = block.replace("\\\n", " ").splitlines()
    found = (re.search(r"(?:^|&& )(?:metricprobe|python run\.py) (.*)", line) for line in lines)
    return [shlex.split(one[1], comments=True) for one in found if one]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_settings_exist(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
    for arguments in (
        a for kind, block in blocks(page) if kind == "console" for a in commands(block)
    ):
        if is_sweep(arguments):
            arguments = [a if "[" in a else a.split(",")[0] for a in arguments if a != "-m"]
        assert composed(tuple(for_hydra(arguments)))["task"]


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "metricprobe.analysis.report.write.write_outputs", lambda record, folder: None
    )
    run, score, namespace = mp.run, mp.score, {}
    monkeypatch.setattr(
        mp, "run", lambda *given, **named: run(*given, **named | SMALL), raising=False
    )
    monkeypatch.setattr(
        mp, "score", lambda *given, **named: score(*given, **named | SMALL), raising=False
    )
    for kind, block in blocks(page):
        if named := re.match(r"# ([\w/]+\.\w+)\n", block):
            Path(named[1]).write_text(block[named.end() :], "utf-8")
        elif kind == "python":
            exec(block, namespace)
        for arguments in commands(block) if kind == "sh" else []:
            own = [a for a in arguments if a.partition("=")[0] not in SMALL]
            with pytest.raises(SystemExit) as stopped:
                main([*own, *(f"{key}={value}" for key, value in SMALL.items())])
            assert stopped.value.code == 0, arguments


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_is_stored_with_its_output_and_runs(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert all(cell.execution_count for cell in code) and any(cell.outputs for cell in code)
    (settings,) = [cell for cell in code if "parameters" in cell.metadata.get("tags", [])]
    settings.source += f"\nsettings = {SMALL}"
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()


def test_the_manual_names_every_option():
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    named = {
        word for code in re.findall(r"`([^`\n]+)`", manual) for word in re.findall(r"\w+", code)
    }

    def options(node):
        for key, value in node.items():
            yield key
            if isinstance(value, dict) and "_target_" in value:
                yield from options(value)

    files = [ROOT / "conf/config.yaml", *ROOT.glob("conf/*/*.yaml")]
    keys = {key for file in files for key in options(yaml.safe_load(file.read_text("utf-8")))}
    assert {"against", "max_dose"} <= keys
    assert keys - named <= {"defaults", "hydra", "_target_"}
