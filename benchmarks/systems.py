"""Comparing systems, as a whole command, beside sacrebleu's paired bootstrap."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Options, race

from metricprobe.io.locations import data_root

_RUN = Path(__file__).parents[1] / "run.py"


def systems(options: Options) -> None:
    """Both start from the text files, and we from an empty cache."""
    folder = data_root() / "wmt23"
    reference = str(folder / "references" / "en-de.refA.txt")
    outputs = sorted((folder / "system-outputs" / "en-de").glob("*.txt"))
    files, draws = [str(path) for path in outputs if path.stem != "refA"], options.sized(2000)
    ours = [str(_RUN), "task=score", "metrics=[bleu,chrf]", f"draws={draws}"]
    ours += [f"corpus={{reference:{json.dumps(reference)},candidate:{json.dumps(files)}}}"]
    theirs = ["-m", "sacrebleu", reference, "-i", *files, "-m", "bleu", "chrf", "-f", "text"]
    theirs += ["--paired-bs", "--paired-bs-n", str(draws), "--quiet"]
    race(
        f"comparing {len(files)} systems, BLEU and chrF, {draws} draws",
        {"ours": lambda: _python(ours), "sacrebleu --paired-bs": lambda: _python(theirs)},
        options.repeats,
    )


def _python(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, *arguments],
            cwd=folder,
            env=os.environ | {"METRICPROBE_CACHE": folder},
            stdout=subprocess.DEVNULL,
            check=True,
        )
