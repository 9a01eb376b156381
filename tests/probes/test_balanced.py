"""The balanced design: its string measures, its bounds, and what surface metrics get on it."""

import functools
import random
import re
from collections import Counter, defaultdict

import numpy as np
import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import JaroWinkler

import metricprobe as mp
from metricprobe.core.types import Corpus
from metricprobe.engine.config import build, configure
from metricprobe.io.suites import read_suite
from metricprobe.probes._designs.balance import FEWEST_OF_A_PROBE, balanced_pairs, bounds
from metricprobe.probes._designs.surface import PROBE_LEAD, are_close, distances
from metricprobe.probes.lang.en import built_in_corpus

OF_MEANING = [
    *("function_words", "reordering", "negation", "antonyms", "numbers"),
    *("entities", "tense", "omission", "addition", "word_choice"),
]
TEXTS = st.lists(st.sampled_from(["a", "A", "ab", "ba", "cab", "abab"]), max_size=12).map(" ".join)
BLEU, CHRF = sacrebleu.BLEU(effective_order=True), sacrebleu.CHRF()
SURFACE_METRICS = {
    "chrf": lambda text, reference: CHRF.sentence_score(text, [reference]).score,
    "bleu": lambda text, reference: BLEU.sentence_score(text, [reference]).score,
    "jaro": JaroWinkler.similarity,
    "length": lambda text, reference: len(text.split()),
}


def generate(name, corpus):
    config = configure({"probe": name, f"probe.{name}.designs": ["balanced"]})
    return build(config["probe"][name]).generate(corpus, random.Random(0))


@functools.cache
def built_in_pairs(name):
    return read_suite(mp.run(name, task="generate").suite.query("design == 'balanced'"))


def ngrams(units, order):
    return Counter(tuple(units[i : i + order]) for i in range(len(units) - order + 1))


@given(TEXTS, TEXTS)
def test_ngram_distances_equal_a_naive_count(reference, text):
    expected = []
    for split, orders in [
        (str.split, (1, 4)),
        (lambda t: t.lower().split(), (1, 2)),
        (lambda t: re.sub(" ", "", t), (1, 2, 4, 6)),
        (lambda t: re.sub(" ", "", t.lower()), (1,)),
    ]:
        for order in orders:
            old, new = ngrams(split(reference), order), ngrams(split(text), order)
            removed, added = (old - new).total(), (new - old).total()
            expected += [removed, added, removed + added]
    assert distances(reference, text)[13:].tolist() == expected


def within(signs, of_a_probe):
    return (np.abs(np.sum(signs, axis=0)) <= bounds(len(signs), len(signs))[int(of_a_probe)]).all()


def test_the_bounds_follow_the_size_of_the_sample():
    tightest = {pairs: bounds(0, pairs)[1].min() / pairs for pairs in (25, 100, 400, 4000)}
    assert list(tightest.values()) == pytest.approx([5 / 25, 10 / 100, 0.08, 0.08])


def assert_within_bounds(pairs):
    signs = defaultdict(list)
    for pair in pairs:
        a, b = (distances(side.references[0], side.candidate) for side in (pair.a, pair.b))
        assert are_close(a, b)
        signs[pair.phenomenon].append(np.sign(b - a))
    for own in signs.values():
        assert within(own, of_a_probe=False)
    assert within(np.concatenate([*signs.values()]), of_a_probe=True)


@settings(max_examples=12, deadline=None)
@given(st.integers(0, 1000), st.integers(1, 120))
def test_any_corpus_gives_balanced_pairs_or_none(seed, size):
    entries = random.Random(seed).sample(built_in_corpus("function_words").entries, size)
    generated = generate("function_words", Corpus("built-in", tuple(entries)))
    assert not {pair.phenomenon for pair in generated.contrasts} & set(generated.unbalanced)
    if generated.contrasts:
        assert len(generated.contrasts) >= FEWEST_OF_A_PROBE
        assert_within_bounds(generated.contrasts)


class Offered:
    """A sentence with one pair, in which every measure leans as `sign` says."""

    def __init__(self, sign):
        self.signs, self.costs = np.full((1, len(PROBE_LEAD)), sign), np.ones(1)

    def best(self, prices=None, most=np.inf):
        return 0 if prices is None or (self.costs + self.signs @ prices)[0] < most else None

    def __getitem__(self, place):
        return self.signs[place]


@settings(max_examples=10, deadline=None)
@given(st.integers(10, 40), st.integers(10, 40), st.integers(0, 20))
def test_every_tie_is_kept_and_as_many_pairs_of_either_lean_as_can_be(ahead, behind, tied):
    offered = [Offered(sign) for sign in [1] * ahead + [-1] * behind + [0] * tied]
    kept = list(balanced_pairs({"one": offered}).values())
    counts = Counter(int(signs[0]) for signs in kept)
    assert counts[0] == tied and min(counts[1], counts[-1]) == min(ahead, behind)
    assert within(kept, of_a_probe=True)


def test_pairs_that_all_lean_one_way_are_dropped():
    assert balanced_pairs({"one": [Offered(1) for _ in range(50)]}) == {}


def test_one_sentence_cannot_be_balanced_and_says_so():
    entry = built_in_corpus("function_words").entries[0]
    generated = generate("function_words", Corpus("built-in", (entry,)))
    assert generated.unbalanced and not generated.contrasts


def discrimination(metric, pairs):
    scores = [[metric(s.candidate, s.references[0]) for s in (p.a, p.b)] for p in pairs]
    return np.mean([(np.sign(round(a - b, 9)) + 1) / 2 for a, b in scores])


def test_surface_metrics_are_at_chance_on_the_built_in_corpus():
    large = [pairs for pairs in map(built_in_pairs, OF_MEANING) if len(pairs) >= 100]
    assert len(large) >= 7
    for pairs in large:
        assert_within_bounds(pairs)
    for name, metric in SURFACE_METRICS.items():
        found = [discrimination(metric, pairs) for pairs in large]
        assert min(found) >= 0.35 and max(found) <= 0.65, (name, found)
        assert 0.45 <= np.mean(found) <= 0.55, (name, found)
