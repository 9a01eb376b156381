"""Makes the README's figures in docs/figures/, and prints the values that its text quotes.

python scripts/readme_figures.py [card] [recommendation]

The card scores the built-in corpus with roberta-large, all-MiniLM-L6-v2 and nli-deberta-v3-small,
which takes several minutes on a CPU.
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from typing import Any

import metricprobe as mp

FOLDER = Path(__file__).parents[1] / "docs/figures"
ERRORS = [
    *("addition", "antonyms", "entities", "fluency", "function_words", "negation", "numbers"),
    *("omission", "reordering", "tense", "word_choice"),
]
# For each figure, the table that holds its values and the settings of its run.
FIGURES: dict[str, tuple[str, dict[str, Any]]] = {
    "card": (
        "ranking",
        {
            "probe": ERRORS,
            **{f"probe.{name}.designs": ["balanced"] for name in ERRORS},
            "metrics": ["chrf", "bleu", "rouge", "bertscore", "cosine", "nli"],
            "metrics.rouge.variants": ["L"],
            "metrics.nli.model": "cross-encoder/nli-deberta-v3-small",
        },
    ),
    "recommendation": ("recommendation", {"experiment": "choose", "corpus": "wmt23_zhen"}),
}


def make(name: str) -> None:
    table, settings = FIGURES[name]
    run = mp.run(**settings)
    print(run.details[table].to_string())
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(run.save(Path(folder, name)) / "figures" / f"{name}.png", FOLDER)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the figures to make; default: all")
    for name in parser.parse_args().names or FIGURES:
        make(name)
