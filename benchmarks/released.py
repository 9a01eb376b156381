"""Model metrics beside the released version, each in a process that keeps its model loaded."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from encoder import Pairs, demetr_sample
from timing import Options, race, report

ROOT, _RELEASED = Path(__file__).parents[1], "1d2af94"
_PEER = "the released version"
_SCORER = """
import json, sys
import metricprobe as mp
for line in sys.stdin:
    scores = mp.score(*json.loads(line), cache=False).select_dtypes("number")
    print(json.dumps(scores.to_numpy().tolist()), flush=True)
"""


def released(options: Options) -> None:
    """Also shows how far apart the two versions' scores are."""
    works = [
        ("bertscore", options.encoder, 96),
        ("nli", "roberta-large-mnli", 24),
        ("nli", "cross-encoder/nli-deberta-v3-small", 96),
    ]
    with tempfile.TemporaryDirectory() as folder:
        release = checked_out(Path(folder, "released"))
        for metric, model, count in works:
            _compare(release, metric, model, options.sized(count), options.repeats)


def checked_out(folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", _RELEASED], cwd=ROOT)
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def _compare(release: Path, metric: str, model: str, count: int, repeats: int) -> None:
    pairs, work = demetr_sample(count), f"{metric}, {model}, {count} DEMETR pairs"
    metrics = {metric: {"encoder" if metric == "bertscore" else "model": model}}
    scores = {}
    with _scorer(ROOT, metrics) as ours, _scorer(release, metrics) as theirs:
        contenders = {
            "ours": lambda: scores.update(ours=ours(pairs)),
            _PEER: lambda: scores.update(theirs=theirs(pairs)),
        }
        race(work, contenders, repeats)
    report(
        work, _PEER, f"scores up to {np.abs(scores['ours'] - scores['theirs']).max():.0e} off", ""
    )


@contextmanager
def _scorer(code: Path, metrics: object) -> Iterator[Callable[[Pairs], Any]]:
    """`mp.score` of the checkout at `code`, which is found first as the working directory."""
    command, pipe = [sys.executable, "-W", "ignore", "-c", _SCORER], subprocess.PIPE
    with subprocess.Popen(command, cwd=code, stdin=pipe, stdout=pipe, text=True) as process:

        def score(pairs: Pairs) -> Any:
            assert process.stdin and process.stdout
            print(json.dumps([*pairs, metrics]), file=process.stdin, flush=True)
            return np.array(json.loads(process.stdout.readline()))

        score((["warm"], ["up"]))
        yield score
