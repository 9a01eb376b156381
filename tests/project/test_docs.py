"""The manual's examples and the notebooks, at a small size.

A block that opens with ```sh or ```python is run, page by page in one folder. A block whose first
line is `# NAME.EXT` is saved under that name instead. ```console blocks need a cluster, a key or a
long time, so only their settings are composed.
"""

import re
import runpy
import shlex
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from markdown_it import MarkdownIt
from nbclient import NotebookClient

import metricprobe as mp
from metricprobe.cli import main
from metricprobe.cli.arguments import for_hydra, is_sweep
from metricprobe.engine.config import composed

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
SMALL = {"encoder": "distilbert-base-uncased", "layer": 1, "limit": 4, "draws": 20}
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands(block):
    lines = block.replace("\\\n", " ").splitlines()
    found = (re.search(r"(?:^|&& )(?:metricprobe|python run\.py) (.*)", line) for line in lines)
    return [shlex.split(one[1], comments=True) for one in found if one]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = MarkdownIt().parse(page.read_text("utf-8"))
    headings = (text for mark, text in pairwise(tokens) if mark.type == "heading_open")
    return {re.sub(r"[^\w -]", "", one.content.lower()).replace(" ", "-") for one in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_anchors_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_pages_that_other_files_name_exist():
    folders = ["analysis", "benchmarks", "conf", "metricprobe", "metrics", "notebooks", "probes"]
    files = (file for folder in folders for file in (ROOT / folder).rglob("*"))
    texts = (f.read_text("utf-8") for f in files if f.suffix in (".py", ".yaml", ".ipynb"))
    named = {found for text in texts for found in re.findall(r"(docs/\w+\.md)#?([\w-]*)", text)}
    assert named
    for path, anchor in named:
        assert anchor in {"", *anchors(ROOT / path)}, f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_settings_of_commands_that_are_not_run_exist(page):
    shown = [a for kind, block in blocks(page) if kind == "console" for a in commands(block)]
    in_tables = re.findall(r"\?\]\(\S+\) \| `(.*)` \|", page.read_text("utf-8"))  # by question
    for arguments in [*shown, *map(shlex.split, in_tables)]:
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


def test_the_list_of_options_is_current():
    written = runpy.run_path(str(ROOT / "scripts/options_page.py"))["page"]()
    assert (ROOT / "docs/options.md").read_text("utf-8") == written, "Run scripts/options_page.py."
