"""Model metrics beside the released version, each in a process that keeps its model loaded."""

import functools
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from encoder import demetr_sample
from timing import Options, race, report

ROOT, _RELEASED = Path(__file__).parents[1], "1d2af94"
_SCORER = """
import json, sys
import metricprobe as mp
for line in sys.stdin:
    scores = mp.score(**json.loads(line), cache=False).select_dtypes("number")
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
        versions = {"ours": ROOT, "the released version": checked_out(Path(folder, "released"))}
        for metric, model, count in works:
            _compare(versions, metric, model, options.sized(count), options.repeats)


def checked_out(folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", _RELEASED], cwd=ROOT)
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def _compare(versions: dict[str, Path], metric: str, model: str, count: int, repeats: int) -> None:
    candidates, references = demetr_sample(count)
    metrics = {metric: {"encoder" if metric == "bertscore" else "model": model}}
    work, scores = f"{metric}, {model}, {count} DEMETR pairs", {}
    ours, theirs = versions
    with _scorer(versions[ours]) as first, _scorer(versions[theirs]) as second:
        scorers = {ours: first, theirs: second}
        for scorer in scorers.values():
            scorer(candidates=["warm"], references=["up"], metrics=metrics)

        def score(name: str) -> None:
            scores[name] = scorers[name](
                candidates=candidates, references=references, metrics=metrics
            )

        race(work, {name: functools.partial(score, name) for name in scorers}, repeats)
    report(work, theirs, f"scores up to {np.abs(scores[ours] - scores[theirs]).max():.0e} off", "")


@contextmanager
def _scorer(code: Path) -> Iterator[Callable[..., Any]]:
    """`mp.score` of the checkout at `code`, which is found first as the working directory."""
    command, pipe = [sys.executable, "-W", "ignore", "-c", _SCORER], subprocess.PIPE
    with subprocess.Popen(command, cwd=code, stdin=pipe, stdout=pipe, text=True) as process:

        def score(**arguments: object) -> Any:
            assert process.stdin and process.stdout
            print(json.dumps(arguments), file=process.stdin, flush=True)
            return np.array(json.loads(process.stdout.readline()))

        yield score
