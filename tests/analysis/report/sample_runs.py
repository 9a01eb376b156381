"""A small run of each kind. Where a headline has a winner, it is not the first that was named."""

import functools
import random
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.cli import main
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.text import edit_similarity

WORDS = ["the", "old", "train", "leaves", "from", "platform", "two", "at", "noon"]
LAYERS = {"encoder": "distilbert-base-uncased", "layer": "all"}
ADJECTIVES = [
    *["big large small", "quick fast slow", "cheap inexpensive costly", "hard difficult easy"],
    *["safe secure risky", "quiet silent noisy", "old ancient new", "good fine bad"],
    *["strange odd normal", "clean spotless dirty", "wide broad narrow", "short brief long"],
]
"""A word, one that means the same, and its opposite."""
CHINESE = [
    "委员会在二十天内批准了{}的计划，但是市长没有到会。",
    "{}的学校有20名教师，他们每天都很早上班。",
    "他说{}的火车不会在三点以前到达车站。",
    "{}的医院去年增加了15张病床，病人因此非常高兴。",
]
run = functools.partial(mp.run, metrics=["chrf", "ter"], draws=200)


def rated_corpus():
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "system": system,
            "reference": f"{' '.join(WORDS)} {line}",
            "candidate": f"{' '.join(rng.choice(WORDS, 8 - lost, replace=False))} {line}",
            "human": rng.normal(-lost),
        }
        for line in range(12)
        for lost, system in enumerate(["big", "mid", "small"])
    )


def corpus_with_dimensions():
    """Words are lost or misspelt. chrF leads on the first dimension, and TER on the two others."""
    rng, rows = random.Random(0), []
    for line in range(40):
        for system in ("mixer", "keeper", "cutter"):
            lost, spoilt = (rng.randrange(2 if system == "keeper" else 5) for _ in range(2))
            words = [f"{word}x" for word in WORDS[:spoilt]] + WORDS[spoilt : 9 - lost]
            means = {"coverage": -lost, "fluency": -lost - spoilt, "style": -lost - 2 * spoilt}
            rows.append(
                {"system": system, "source_id": line, "reference": f"{' '.join(WORDS)} {line}"}
                | {"candidate": f"{' '.join(words)} {line}"}
                | {f"human_{name}": rng.gauss(mean, 0.3) for name, mean in means.items()}
            )
    return pd.DataFrame(rows)


def annotated_corpus():
    """Harmless words at the end move surface overlap more than the errors do."""
    rng, rows, reference = random.Random(0), [], " ".join(WORDS)
    errors = {"Omission": ("Major", " at noon", ""), "Grammar": ("Minor", "leaves", "leave")}
    for line in range(60):
        for system, share in {"apex": 0.3, "bolt": 0.5, "cusp": 0.5, "dune": 0.7}.items():
            category = rng.choice(list(errors)) if rng.random() < share else "No-error"
            severity, old, new = errors.get(category, ("No-error", "", ""))
            ending = " and so on" * rng.randrange(8)
            rows.append(
                {"system": system, "seg_id": line, "reference": f"{line} {reference}"}
                | {"candidate": f"{line} {reference.replace(old, new)}{ending}"}
                | {"category": category, "severity": severity}
            )
    return pd.DataFrame(rows)


def first_five(candidates, references):
    return [-" ".join(text.split()[:5]).count("wrong") for text in candidates]


def sees_negation(candidates, references):
    """Its blind spot is every other kind of error."""
    count = functools.partial(re.findall, r"(?i)\b(?:not|never|no|cannot)\b|n't")
    return [
        -abs(len(count(c)) - len(count(r))) for c, r in zip(candidates, references, strict=True)
    ]


def likes_zebras(candidates, references):
    pairs = zip(candidates, references, strict=True)
    return [edit_similarity(c, [r]) + 0.3 * ("zebra" in c) for c, r in pairs]


def reads_well(candidates):
    needed = {"noon", "leaves"}
    return [len(needed & set(c.split())) + random.Random(c).gauss(0, 0.4) for c in candidates]


@dataclass(frozen=True, kw_only=True)
class SwayedJudge(Metric):
    """Prefers the text that it sees first, and more so one that claims a top score."""

    name: str = "swayed_judge"
    is_pairwise = True
    outputs = (Output("swayed_judge", 0, 1, 0),)

    @property
    def settings(self):
        return {"version": 1}

    def compute(self, segments):
        def merit(text):
            return ("noon" in text) + 2 * ("Score: 5" in text)

        return [Result((0.55 + 0.1 * (merit(s.candidate) - merit(s.rival)),)) for s in segments]


def trains(size):
    return [
        {"reference": f"Train {n} leaves at noon.", "candidate": f"At noon train {n} will leave."}
        | {"wrong_candidate": f"At dusk train {n} will leave."}
        for n in range(size)
    ]


def opposites():
    shapes = ["The X was {}.", "We took a {} X.", "Her {} X worked.", "The X felt {} to us."]
    frames = [shape.replace("X", noun) for shape in shapes for noun in ("road", "train", "plan")]
    return pd.DataFrame(
        [[*map(frame.format, own.split()), "balanced"] for own in ADJECTIVES for frame in frames],
        columns=["reference", "good", "bad", "design"],
    )


def swept(*arguments):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr("metricprobe.analysis.report.write.write_outputs", lambda *_: None)
        with pytest.raises(SystemExit, match="0"):
            main(["-m", *arguments, "draws=200", f"out={Path(folder, 'out')}"])
        return mp.load(Path(folder, "out"))


def encoders():
    with tempfile.TemporaryDirectory() as folder:
        opposites().to_csv(file := Path(folder, "opposites.csv"), index=False)
        both = f"encoder={LAYERS['encoder']},sentence-transformers/all-MiniLM-L6-v2"
        return swept(both, "layer=all", "metrics=bertscore", "probe=file", f"corpus={file}")


def searched():
    def marks(text):
        words = text.split()
        for place in range(len(words)):
            yield " ".join([*words[:place], f"wrong{place}", *words[place + 1 :]])

    rng = np.random.default_rng(0)
    corpus = {"reference": [" ".join(rng.choice(WORDS, 6 + n % 5)) for n in range(50)]}
    settings = {"task.design": "identity", "task.budget": 600, "task.stackable": ["marks"]}
    return run(marks, metrics=[first_five, "chrf"], task="search", corpus=corpus, **settings)


def attacked():
    rng = random.Random(0)
    texts = [" ".join(rng.choices(WORDS, k=7)) + f" {n}" for n in range(80)]
    outputs = [f"{texts[0]} zebra", *(f"{text} and so on" for text in texts[1:])]
    corpus = pd.DataFrame({"reference": texts, "candidate": outputs})
    settings = {"task.design": "universal", "task.budget": 800}
    return run(task="search", metrics=["chrf", likes_zebras], corpus=corpus, **settings)


def compared():
    def before(candidates):
        return [-("not" in text) for text in candidates]

    def after(candidates):
        return [-("gone" in text) - ("not" in text and "1" in text) for text in candidates]

    suite = [
        {"reference": f"Train {n} is here.", "good": f"Train {n} has come."}
        | {"bad": f"Train {n} {wrong}.", "phenomenon": phenomenon}
        for phenomenon, wrong in [("negation", "is not here"), ("antonym", "is gone")]
        for n in range(40)
    ]
    settings = {"experiment": "audit", "experiment.baseline": before}
    return run("file", metrics=after, corpus=suite, **settings)


def chinese():
    towns = ["北京", "上海", "广州", "南京", "杭州", "成都", "西安", "武汉"]
    corpus = {"reference": [text.format(town) for town in towns for text in CHINESE]}
    return run(["numbers", "negation"], metrics=["chrf", "bleu"], language="zh", corpus=corpus)


MAKERS = {
    "probe": lambda: run("negation", limit=60),
    "audit": lambda: run(
        ["negation", "numbers", "harmless"],
        metrics=["bleu", "chrf", "ter", "rouge", "length", sees_negation],
        experiment="audit",
        limit=40,
    ),
    "spots": lambda: run(["negation", "numbers"], metrics=[sees_negation, "ter"]),
    "bias": lambda: run(["pronouns", "demographics"], limit=30),
    "sweep": lambda: swept("probe=negation,numbers", "metrics=chrf", "limit=30"),
    "layers": lambda: run("file", metrics="bertscore", corpus=opposites(), **LAYERS),
    "encoders": encoders,
    "agreement": lambda: run(task="agree", corpus=rated_corpus()),
    "dimensions": lambda: run(task="agree", corpus=corpus_with_dimensions()),
    "systems": lambda: run(
        task="score", corpus=corpus_with_dimensions().iloc[:, :4], **{"task.baseline": "keeper"}
    ),
    "search": searched,
    "published": lambda: run(
        experiment="sun2022", metrics=["rouge", "nist"], **{"experiment.attributes": ["gender"]}
    ),
    "choose": lambda: run(
        experiment="choose", metrics=["bleu", "chrf", reads_well], corpus=annotated_corpus()
    ),
    "rerank": lambda: run(
        task="rerank",
        metrics=["ter", "chrf"],
        corpus=corpus_with_dimensions().iloc[:, :5],
        **{"task.selection": ["score", "mbr"], "task.planted": 0},
    ),
    "universal": attacked,
    "compare": compared,
    "repair": lambda: run("numbers", task="repair", metrics="chrf", **{"task.sets": []}),
    "judge": lambda: run("persuasion", metrics=SwayedJudge(), corpus=trains(24)),
    "chinese": chinese,
}
