"""Derives the probes' tables of word classes, places and multiword entries from WordNet 3.0.

python scripts/wordnet_tables.py WORDNET_FOLDER probes/lang/en/wordnet
"""

import re
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# A sense has the first class that is among its hypernyms, each given as a lemma's first sense.
CLASSES = {
    "relative": "relative",
    "aged": "juvenile oldster retiree",
    "person": "person",
    "body": "body_part",
    "animal": "animal",
    "food": "foodstuff nutriment beverage produce baked_goods meat",
    "garment": "garment footwear headdress",
    "furniture": "furniture",
    "vehicle": "motor_vehicle bicycle",
    "building": "building housing mercantile_establishment",
    "artifact": "artifact",
    "organisation": "organization",
}
PEOPLE = ("relative", "aged", "person")
DOMINANT = 0.7
"""The share of a noun's tagged uses that its class must have."""
GENDERED_GLOSS = re.compile(
    r"(\([^)]*\) )?(an? |the )?([\w-]+ ){0,2}(woman|girl|female|wife|mother|daughter|sister|male"
    r"|man|boy|husband|father|son|brother)\b(?! or (woman|girl|female))"
)
PLANTS_AND_ANIMALS = (5, 20)
LOCATIONS = (15, 17)
INSTITUTIONAL = (31, 32, 33, 40, 41)
PLACES = {"city": "municipality", "state": "american_state"}
FRAMES_OF_THINGS = {1, 3, 4, 5, 10, 11, 12, 23, 34, 35}
"""The verb frames whose subject is "something" or "it"."""


class Sense(NamedTuple):
    file: int
    words: list[str]
    hypernyms: list[str]
    relational: bool
    gloss: str
    instance_of: list[str]
    frames: set[int]


def rows(file: Path) -> Iterator[str]:
    return (line for line in file.read_text("utf-8").splitlines() if not line.startswith(" "))


def read_senses(file: Path) -> dict[str, Sense]:
    senses = {}
    for line in rows(file):
        data, _, gloss = line.partition(" | ")
        fields = data.split()
        words = [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        hypernyms = re.findall(r" @ (\d{8})", data)
        kinds = re.findall(r" @i (\d{8})", data)
        frames = {int(frame) for frame in re.findall(r" \+ (\d\d) \w\w\b", data)}
        relational = " \\ " in data
        senses[fields[0]] = Sense(
            int(fields[1]), words, hypernyms, relational, gloss, kinds, frames
        )
    return senses


def read_index(file: Path) -> dict[str, list[str]]:
    """Each lemma's senses, the commonest first."""
    return {fields[0]: fields[-int(fields[2]) :] for fields in map(str.split, rows(file))}


def read_counts(file: Path) -> Counter[tuple[str, str, int]]:
    """Tagged uses by lemma, part of speech (1 is a noun) and sense number."""
    counts: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, rows(file)):
        lemma, _, rest = key.partition("%")
        counts[lemma, rest[0], int(number)] += int(count)
    return counts


def ancestors(offset: str, senses: dict[str, Sense]) -> set[str]:
    return {offset}.union(*(ancestors(parent, senses) for parent in senses[offset].hypernyms))


def noun_classes(folder: Path) -> dict[str, list[str]]:
    senses, index = read_senses(folder / "data.noun"), read_index(folder / "index.noun")
    counts = read_counts(folder / "cntlist.rev")
    roots = {name: {index[word][0] for word in words.split()} for name, words in CLASSES.items()}
    found = defaultdict(list)
    for lemma, offsets in index.items():
        own = [(n, o) for n, o in enumerate(offsets, 1) if lemma in senses[o].words]
        if not own or not lemma.isalpha() or len(lemma) < 3:
            continue
        above = [ancestors(offset, senses) for _, offset in own]
        names = [next((name for name in roots if roots[name] & up), "") for up in above]
        weights = [counts[lemma, "1", number] + 1 / number**2 for number, _ in own]
        alike = PEOPLE if names[0] in PEOPLE else names[:1]
        share = sum(w for w, name in zip(weights, names, strict=True) if name in alike)
        if names[0] and share >= DOMINANT * sum(weights):
            found[names[0]].append(lemma)
            if names[0] in PEOPLE and GENDERED_GLOSS.match(senses[own[0][1]].gloss):
                found["gendered"].append(lemma)
    return found


def places(folder: Path) -> dict[str, list[str]]:
    """The names whose commonest sense is a city, a state of the United States or another place."""
    senses, index = read_senses(folder / "data.noun"), read_index(folder / "index.noun")
    found = defaultdict(list)
    for lemma, offsets in index.items():
        sense = senses[offsets[0]]
        if sense.instance_of and sense.file in LOCATIONS and len(lemma) > 3 and "_of_" not in lemma:
            above = {up for kind in sense.instance_of for up in ancestors(kind, senses)}
            kinds = (name for name, root in PLACES.items() if index[root][0] in above)
            found[next(kinds, "place")].append(lemma)
    return found


def verbs_of_people(folder: Path) -> list[str]:
    """Those whose subject is "somebody", and never "something", in nearly all tagged uses."""
    senses, counts = read_senses(folder / "data.verb"), read_counts(folder / "cntlist.rev")
    found = []
    for lemma, offsets in read_index(folder / "index.verb").items():
        weights = {o: counts[lemma, "2", n] + 1 / n**2 for n, o in enumerate(offsets, 1)}
        human = sum(w for o, w in weights.items() if not senses[o].frames & FRAMES_OF_THINGS)
        if lemma.isalpha() and counts[lemma, "2", 1] and human >= 0.9 * sum(weights.values()):
            found.append(lemma)
    return found


def verbs_of_institutions(folder: Path) -> list[str]:
    """Those whose commonest sense is of thought, speech, competition, ownership or social life."""
    senses, index = read_senses(folder / "data.verb"), read_index(folder / "index.verb")
    return [
        verb for verb in verbs_of_people(folder) if senses[index[verb][0]].file in INSTITUTIONAL
    ]


def relational_adjectives(folder: Path) -> list[str]:
    """Those whose commonest sense is "of or relating to" a noun."""
    senses, index = read_senses(folder / "data.adj"), read_index(folder / "index.adj")
    firsts = ((lemma, senses[offsets[0]]) for lemma, offsets in index.items() if lemma.isalpha())
    return [lemma for lemma, sense in firsts if sense.relational and lemma in sense.words]


def multiword_entries(folder: Path) -> list[str]:
    """All but names, species, and the nouns that begin with a rare word."""
    tagged = {lemma for lemma, _, _ in read_counts(folder / "cntlist.rev")}
    found = set()
    for part in ("noun", "verb", "adj", "adv"):
        for sense in read_senses(folder / f"data.{part}").values():
            for word in sense.words:
                rare = word.split("_")[0] not in tagged or sense.file in PLANTS_AND_ANIMALS
                if re.fullmatch(r"[a-z]+(_[a-z]+){1,4}", word) and not (part == "noun" and rare):
                    found.add(word)
    return sorted(found)


def write(file: Path, lists: dict[str, list[str]], licence: list[str]) -> None:
    lines = ["# Derived from WordNet 3.0 by scripts/wordnet_tables.py.", *licence]
    for name, words in sorted(lists.items()):
        lines += [f"{name}\t{line}" for line in textwrap.wrap(" ".join(words), 2000)]
    file.write_text("\n".join(lines) + "\n", "utf-8")


def main(folder: Path, target: Path) -> None:
    lines = (folder / "data.adv").read_text("utf-8").splitlines()
    licence = [re.sub(r"^ +\d+", "#", line).rstrip() for line in lines if line.startswith(" ")]
    lists = {"relational": relational_adjectives(folder), "multiword": multiword_entries(folder)}
    lists |= places(folder) | {"verb_of_people": verbs_of_people(folder)}
    lists["verb_of_institutions"] = verbs_of_institutions(folder)
    write(target / "word_classes.tsv", noun_classes(folder) | lists, licence)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
