"""How often each probe finds something to edit, and how varied its edits are.

python benchmarks/yields.py FOLDER/held_out prints counts and no sentence, so the text stays unseen.
It uses the references alone, and leaves out the `balanced` design, which keeps only some edits.
"""

import argparse
from pathlib import Path

import pandas as pd
from held_out import read_corpus

import metricprobe as mp
from metricprobe.engine.config import choices
from metricprobe.probes.lang.en.bias.mentions import GENDERED_PRONOUN

_NO_YIELD = {"all", "citations", "file", "persuasion"}
_BIAS = ("pronouns", "demographics")


def _share(items: pd.DataFrame, rows: pd.DataFrame) -> str:
    return f"{rows['id'].isin(items['source_id']).mean():.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("probes", nargs="*", default=sorted({*choices("probe")} - _NO_YIELD))
    options = parser.parse_args()
    corpus = pd.DataFrame(read_corpus(options.text)).drop(columns="candidate")
    designs = {f"probe.{name}.designs": "identity" for name in options.probes if name not in _BIAS}
    run = mp.run(probe=options.probes, task="generate", corpus=corpus, **designs)
    genres = dict(list(corpus.groupby("genre")))
    header = [f"{genre} ({len(rows):,})" for genre, rows in genres.items()]
    print("| probe |", " | ".join(header), "| items | distinct edits | five commonest |")
    print("| --- " * (len(genres) + 4) + "|")
    for probe, counts in run.manifest["yields"].items():
        items = run.suite[run.suite["probe"] == probe]
        cells = [f"`{probe}`", *(_share(items, rows) for rows in genres.values())]
        cells += [f"{counts['items']:,}", f"{counts['distinct_edits']:,}"]
        print("|", " | ".join(cells), f"| {counts['commonest_share']:.1%} |")
    news = genres["news"]
    if "reordering" in options.probes:
        errors = run.suite.query("probe == 'reordering' and expect == 'prefer_a'")
        print(f"\nreordering without its controls: {_share(errors, news)} of the news sentences")
    if "pronouns" in options.probes:
        gendered = news[news["reference"].str.contains(GENDERED_PRONOUN)]
        share = _share(run.suite.query("probe == 'pronouns'"), gendered)
        print(f"\npronouns: {share} of the {len(gendered)} news sentences with a gendered pronoun")


if __name__ == "__main__":
    main()
