"""Harmless edits, against sentences worked out beforehand."""

import random
import re
import subprocess
import sys

import pytest

from metricprobe.probes._designs.balanced import given_rewordings, rewordings
from metricprobe.probes.harmless import Harmless
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.lang.en.rules import ENGLISH
from metricprobe.probes.rules import Passage


def reworded(phenomenon, text, parse=True):
    passage = Passage(text, (), random.Random(0), ENGLISH)
    listed = rewordings(passage, parse=parse)
    return {passage.edited(v).text for v in listed if v.phenomenon == phenomenon}


def cases(table):
    return [line.strip().split(" | ") for line in table.strip().splitlines()]


def sides(marked):
    return [re.sub(r"\[(.*)>(.*)\]", side, marked) for side in (r"\1", r"\2")]


WITHOUT_A_PARSE = """
    contraction | We [won't>will not] pay.
    contraction | Ann’s dog [does not>doesn’t] bark.
    numeral | It took [three>3] weeks.
    spelling | The Labour Party chose a [grey colour>gray color].
    quotes | He said, ["It's late.">“It’s late.”]
    quotes | He said, [“It’s late.”>"It's late."]
    notation | Prices rose by [5%>5 percent] in May.
    notation | "It is late[,">",] he said.
    notation | It dates from the [19th>nineteenth] century.
    optional_word | She said [>that ]she was ill.
    optional_word | It opened in May [>of ]last year.
    optional_word | We ate all [of >]the cake.
    function_word | [Although>Though] it rained, we walked.
    function_word | It cost [about>approximately] 40 euros.
    phrase | She left [prior to>before] the vote.
    synonym | We saw [an enormous>a huge] wave.
"""

WITH_A_PARSE = """
    contraction | [He's>He has] gone to the station.
    contraction | [She'd>She had] left before noon.
    contraction | [She'd>She would] leave before noon.
    numeral | She owns [3>three] cats.
    numeral | She owns [forty>40] goats.
    comma | The door opened[>,] and the cat ran out.
    comma | The driver[, a nurse,> (a nurse)] was hurt.
    comma | The roof leaked[, and>;] the floor was wet.
    optional_word | The book [that >]she wrote sold well.
    optional_word | The ship sank [on >]Friday.
    optional_word | [Six>A total of six] people were arrested.
    optional_word | Police are [>currently ]investigating the fire.
    optional_word | She runs a clinic [>located ]in Lima.
    optional_word | The plan seems [>to be ]safe.
    optional_word | [To>In order to] save money, we walked.
    function_word | He resigned [after>following] the election.
    conjunction | They have offices in France and [>in ]Spain.
    moved_adverb | The firm [has also>also has] hired staff.
    moved_phrase | The bank [said on Friday>on Friday said] that rates would rise.
    function_word | We need a law [which>that] protects tenants.
    synonym | He made [a mistake>an error].
    synonym | They [purchased>bought] a farm.
    conjunction | The shop sells maps [and>as well as] postcards.
    reporting_verb | The mayor [said>stated] that the road was shut.
    moved_clause | [When the bell rang, the boys ran>The boys ran when the bell rang].
    moved_clause | [I stayed because Anna was ill>Because Anna was ill, I stayed].
    moved_phrase | [The mine closed in 1985>In 1985, the mine closed].
    moved_adverb | [However, the plan>The plan, however,] failed.
    conjuncts | [Wolves and bears>Bears and wolves] live here.
    conjuncts | She ate [an apple and a pear>a pear and an apple].
    particle | She turned [off the light>the light off].
    dative | He sent [me a letter>a letter to me].
    genitive | We visited [the capital of Peru>Peru's capital].
    speech_tag | "It is late," [Anna said>said Anna].
    voice | [The storm destroyed the barn>The barn was destroyed by the storm].
    voice | [The plan has been rejected by the unions>The unions have rejected the plan].
    optional_word | They own two firms [>that are ]based in Lima.
    optional_word | They own a house [>that was ]built in 1990.
    optional_word | The hall, [which was >]built in 1900, is a museum.
    optional_word | They list the rooms [that are >]available to guests.
    optional_word | The ships left the port at dawn and [>they ]reached Lima at noon.
    optional_word | We can sell the house and [>can ]buy a flat.
    optional_word | She will sell the house and [will >]buy a flat.
    optional_word | She washed her shoes and [>her ]socks.
    optional_word | She has worked in Peru and [in >]Chile.
    optional_word | The goal was scored by [>the ]Belgian striker Tom Hale.
    function_word | All drivers [must>have to] carry a licence.
    function_word | The minister will [visit>be visiting] Lima.
    function_word | She said she [would>was going to] resign.
    function_word | The crowd began [to sing>singing].
    function_word | We left after the rain [>had ]stopped.
    function_word | She resigned after [losing>having lost] the vote.
    function_word | The storm hit the coast[, killing> and killed] two people.
    function_word | People [who live>living] near the river are at risk.
    conjunction | She speaks [both >]French and German.
    conjuncts | The shop sells [maps, pens>pens, maps] and postcards.
    genitive | It is [Peru's oldest hotel>the oldest hotel in Peru].
    moved_adverb | [The plan, however,>However, the plan] failed.
    moved_adverb | The drug is [widely used>used widely] in Peru.
    moved_clause | [When he heard the news, he wept>He wept when he heard the news].
    moved_phrase | [According to Ann, Tom has left>Tom has left, according to Ann].
    moved_phrase | [Despite the rain, the match>The match, despite the rain,] went ahead.
    moved_phrase | [The mayor resigned after the election>After the election, the mayor resigned].
    moved_phrase | The moth was described [by Carl Weber in 1901>in 1901 by Carl Weber].
    moved_phrase | [Anna Hale, a nurse>A nurse, Anna Hale], was hurt.
"""

TRAPS = """
    contraction | You agree, don't you?
    contraction | Aren't you cold?
    contraction | I know where it is.
    contraction | We have a car.
    contraction | Let's go to Anna's.
    numeral | Three boats sank.
    numeral | No one came to room 4.
    numeral | It costs $5 million.
    spelling | Please check the meter.
    quotes | The shelf is 12" wide and isn't full.
    optional_word | Who did you say she met?
    optional_word | After all the trouble, we left.
    optional_word | To be fair, we lost.
    optional_word | We are leaving tomorrow.
    optional_word | She met Smith on Friday.
    optional_word | Six people were arrested and nine others were hurt.
    function_word | The hall was named after the war.
    function_word | The book is about 1984.
    function_word | The bill is due to arrive.
    phrase | We walked so far that we got lost.
    synonym | He took it by mistake.
    synonym | It was the most difficult task.
    conjunction | Mix flour and water.
    moved_clause | She did not leave because the room was cold.
    moved_clause | Because Tom was tired, he left.
    moved_clause | She promised to call after the train arrived.
    moved_phrase | They cancelled the meeting on Friday.
    moved_adverb | She does not usually complain.
    conjuncts | We ate fish and chips.
    conjuncts | They helped old men and women.
    conjuncts | Ann and Tom chose tea and coffee, respectively.
    particle | She turned it off.
    dative | He gave me a headache.
    genitive | We drank a cup of tea.
    speech_tag | Anna said that she was ill.
    voice | The farmer sold his barn.
"""


@pytest.mark.parametrize(("phenomenon", "marked"), cases(WITHOUT_A_PARSE))
def test_an_edit_that_needs_no_parse(phenomenon, marked):
    before, after = sides(marked)
    assert after in reworded(phenomenon, before, parse=False)


@pytest.mark.parametrize(("phenomenon", "marked"), cases(WITH_A_PARSE))
def test_an_edit_that_needs_a_parse(phenomenon, marked):
    before, after = sides(marked)
    assert after in reworded(phenomenon, before)


@pytest.mark.parametrize(("phenomenon", "text"), cases(TRAPS))
def test_a_trap_gives_no_edit(phenomenon, text):
    assert reworded(phenomenon, text) == set()


def test_every_phenomenon_has_an_example():
    shown = {phenomenon for phenomenon, _ in cases(WITHOUT_A_PARSE) + cases(WITH_A_PARSE)}
    assert shown == set(Harmless.known_phenomena)


def test_the_rules_without_a_parse_load_no_parser():
    code = (
        "import sys, metricprobe as mp; corpus = {'reference': ['We left prior to the vote.']};"
        "assert len(mp.run(task='generate', corpus=corpus, cache=False).suite);"
        "assert not {'spacy', 'torch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_each_given_rewording_names_one_place_and_changes_it():
    for entry in built_in_corpus().entries:
        text = entry.references[0]
        for variant in given_rewordings(text, entry.notes.get("rewordings", "")):
            (edit,) = variant.edits
            assert text[edit.start : edit.end] != edit.text
