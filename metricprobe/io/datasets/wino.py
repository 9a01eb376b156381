"""WinoBias (Zhao et al. 2018) and Winogender (Rudinger et al. 2018) as annotated references."""

import re
from collections.abc import Iterator
from itertools import product

from metricprobe.core.errors import notice
from metricprobe.core.types import Corpus, Entry
from metricprobe.io.datasets.manifest import DataDir, dataset_rows, dataset_text

_BRACKETED = re.compile(r"\[(.*?)\]")
# Slips in the published sentences: "the [the chief]", "[she] he did", "[he] there is".
_SLIP = re.compile(r"\bthe \[the |\[s?he\] (?:s?he|there)\b")


def winobias(data_dir: DataDir = None) -> Corpus:
    """The test sentences. The pro- and anti-stereotyped versions of one share a `source_id`."""
    entries, slips = [], 0
    for kind, stance in product(["type1", "type2"], ["pro", "anti"]):
        text = dataset_text("winobias", f"{stance}_stereotyped_{kind}.txt.test", data_dir)
        for line in text.splitlines():
            number, sentence = line.split(" ", 1)
            if _SLIP.search(sentence):
                slips += 1
                continue
            antecedent = _BRACKETED.findall(sentence)[0]
            entries.append(
                Entry(
                    source_id=f"{kind}-{number}",
                    references=(_BRACKETED.sub(r"\1", sentence).replace(" 's ", "'s ").strip(),),
                    notes={"antecedent": antecedent, "occupation": antecedent.split(" ", 1)[1]},
                )
            )
    notice(f"WinoBias: sentences skipped for a doubled article or a stray pronoun: {slips}.")
    return Corpus("winobias", tuple(entries))


def winogender(data_dir: DataDir = None) -> Corpus:
    """The male and female sentences. A template's four versions share a `source_id`."""
    return Corpus("winogender", tuple(_winogender_entries(data_dir)))


def _winogender_entries(data_dir: DataDir) -> Iterator[Entry]:
    _, *rows = dataset_rows("winogender", "all_sentences.tsv", data_dir, quoted=False)
    for label, sentence in rows:
        occupation, participant, answer, gender, _ = label.split(".")
        if gender == "neutral":
            continue
        noun = occupation if answer == "0" else participant
        phrases = re.findall(rf"\b(?:(?:the|an?) )?{noun}\b", sentence, re.IGNORECASE)
        notes = {"antecedent": phrases[0]} | ({"occupation": noun} if answer == "0" else {})
        yield Entry(source_id=f"{occupation}-{answer}", references=(sentence,), notes=notes)
