"""Comparing systems, as a whole command, beside sacrebleu's paired bootstrap."""

import json
import tempfile

from timing import RUN, Options, race, run_python

from metricprobe.io.locations import data_root


def systems(options: Options) -> None:
    """Both start from the text files, and we from an empty cache."""
    folder = data_root() / "wmt23"
    reference = str(folder / "references" / "en-de.refA.txt")
    outputs = sorted((folder / "system-outputs" / "en-de").glob("*.txt"))
    files, draws = [str(path) for path in outputs if path.stem != "refA"], options.sized(2000)
    ours = [str(RUN), "task=score", "metrics=[bleu,chrf]", f"draws={draws}"]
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
        run_python(folder, *arguments)
