"""How many items the same sentences give as Markdown, as a share of those that plain text gives.

python benchmarks/markdown.py FILE.jsonl reads the field `reference`, and prints counts and no
sentence. Each sentence becomes an item of a list with a citation mark, in each of two styles.
With --per-row above 1, the plain text is a paragraph of the sentences that the list holds.
"""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from pathlib import Path

import pandas as pd
import regex

from metricprobe.core.types import Corpus, Entry
from metricprobe.engine.config import build, configure

_FINAL_STOP = regex.compile(r"(?=[.!?]$)|$")


def _bullets(sentences: Sequence[str]) -> str:
    cited = (_FINAL_STOP.sub(f" [{n}]", own, count=1) for n, own in enumerate(sentences, 1))
    return "\n".join(f"- {sentence}" for sentence in cited)


def _numbered(sentences: Sequence[str]) -> str:
    return "\n".join(f"{n}. {sentence}[{n}]" for n, sentence in enumerate(sentences, 1))


_STYLES: dict[str, Callable[[Sequence[str]], str]] = {
    "plain": " ".join,
    "- Sentence [1].": _bullets,
    "1. Sentence.[2]": _numbered,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--per-row", type=int, default=1, help="sentences in a list")
    parser.add_argument("--limit", type=int, help="use only the first sentences")
    options = parser.parse_args()
    lines = options.text.read_text("utf-8").splitlines()[: options.limit]
    sentences, size = [json.loads(line)["reference"] for line in lines], options.per_row
    rows = [sentences[start : start + size] for start in range(0, len(sentences), size)]
    probes = configure({"probe": "all"})["probe"]
    del probes["markup"]  # it makes other items of Markdown than of plain text
    counts = pd.DataFrame(0, index=list(probes), columns=list(_STYLES))
    for style, written in _STYLES.items():
        entries = (Entry(source_id=str(n), references=(written(r),)) for n, r in enumerate(rows))
        corpus = Corpus(style, tuple(entries))
        for name, node in probes.items():
            counts.loc[name, style] = len(build(node).generate(corpus, random.Random(0)).contrasts)
    counts.loc["all"] = counts.sum()
    print("| probe |", " | ".join(f"`{style}`" for style in _STYLES), "|")
    print("| --- " * (len(_STYLES) + 1) + "|")
    for probe, plain, *marked in counts.itertuples():
        shares = (f"{count:,} ({count / plain:.0%})" if plain else f"{count}" for count in marked)
        print(f"| `{probe}` | {plain:,} |", " | ".join(shares), "|")


if __name__ == "__main__":
    main()
