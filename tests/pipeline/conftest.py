import pytest

from metricprobe.cli import main


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder, and gives its status, output and complaints."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def undrawn(monkeypatch):
    """Figures take seconds, and have tests of their own."""
    monkeypatch.setattr("metricprobe.analysis.outputs.write_outputs", lambda record, folder: None)
