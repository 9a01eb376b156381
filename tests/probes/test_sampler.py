"""Probes list every edit, and the sampler chooses."""

import dataclasses
import random

import pytest

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes.addition import Addition
from metricprobe.probes.editing import Edit
from metricprobe.probes.entities import Entities
from metricprobe.probes.fluency import Fluency
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.gaming import Gaming
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.lang.en.rules import ENGLISH
from metricprobe.probes.negation import Negation
from metricprobe.probes.numbers import Numbers
from metricprobe.probes.rules import Abstention, Passage, RuleProbe, Variant
from metricprobe.probes.sites import SiteProbe

TWO_SITES = "The train has left. The shop is open."


def listed(probe, text):
    edits = probe.all_edits(Passage(text, (), random.Random(0)))
    return {edited.text: variant for variant, edited in edits}


def generate(probe, text, seed=0):
    corpus = Corpus("test", (Entry(source_id="1", references=(text,)),))
    probe = dataclasses.replace(probe, designs="identity")
    return probe.generate(corpus, random.Random(seed))


def test_a_probe_lists_every_site_and_the_sampler_draws_each():
    text = "The bus is late. The shop is open."
    expected = {"The bus is not late. The shop is open.", "The bus is late. The shop is not open."}
    contracted = {one.replace("is not", "isn't") for one in expected}
    assert set(listed(Negation(), text)) == expected | contracted
    drawn = [generate(Negation(), text, seed).contrasts for seed in range(20)]
    assert {item.b.candidate for (item,) in drawn} == expected


def test_an_open_ended_site_lists_a_few_replacements():
    assert len(listed(Entities(), "She flew to Norway.")) == 3


def test_edits_say_whether_they_are_ungrammatical():
    text = "You're late, aren't you? We ate the same cake before the show."
    flags = {v.phenomenon: v.ungrammatical for v in listed(FunctionWords(), text).values()}
    assert flags["tag_word_order"] and flags["article"] and not flags["preposition"]
    assert {variant.ungrammatical for variant in listed(Fluency(), text).values()} == {True}


@pytest.mark.parametrize("kind", [Addition, Numbers, Fluency, FunctionWords, Gaming])
def test_leaving_a_phenomenon_out_changes_no_other(kind):
    corpus = Corpus("some", built_in_corpus(kind.name).entries[::8])
    kept = kind.known_phenomena[1:]
    whole, part = (
        kind(designs=["matched", "hard"], phenomena=phenomena, per_text=None)
        .generate(corpus, random.Random(0))
        .contrasts
        for phenomena in (None, kept)
    )
    assert part and part == [item for item in whole if item.phenomenon in kept]


def test_a_reason_counts_once_and_only_where_its_phenomenon_gives_nothing():
    unsure = "The train is rather late. "
    assert generate(Negation(), unsure * 2).abstentions == {
        "the clause has a positive polarity item": 1
    }
    assert not generate(Negation(), unsure + "The shop is open.").abstentions
    assert generate(Negation(), "Hello.").abstentions == {"no rule applies": 1}


def test_the_listing_grows_linearly():
    def size(repeats):
        text = "The keeper opened the gates in the morning. " * repeats
        passage = Passage(text, (), random.Random(0), ENGLISH)
        found = Fluency(phenomena=["typos"]).variants(passage)
        return sum(len(variant.edits) for variant in found if not isinstance(variant, Abstention))

    assert size(400) <= 4 * size(100)


class Ana(RuleProbe):
    name, known_phenomena = "ana", ("name",)

    def variants(self, passage):
        yield Variant("name", [Edit(6, 11, "Ana")])


def test_repairs_belong_to_the_language():
    assert generate(Ana(), "Saw a Marta.").contrasts[0].b.candidate == "Saw an Ana."
    assert (
        generate(Ana().in_language("es"), "Vio a Marta.").contrasts[0].b.candidate == "Vio a Ana."
    )


def test_a_probe_keeps_its_class_in_another_language():
    probe = Negation().in_language("de")
    assert type(probe) is Negation and dataclasses.replace(probe, per_text=1).language.code == "de"


def test_a_site_probe_with_variants_of_its_own_keeps_them_all():
    class Own(SiteProbe):
        name, known_phenomena = "own", ("word",)

        def variants(self, passage):
            for token in self.doc(passage):
                yield Variant("word", [Edit(token.idx, token.idx + len(token), "owl")])

    assert len(generate(Own(), "Dogs chase cats").contrasts) == 3
