"""Where a pronoun and its verb can be contracted, or written out, with no change of meaning."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit, match_case
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import AUXILIARIES, SUBJECTS, children, full_form, plain
from metricprobe.probes.lang.en.harmless.spans import tokens_of
from metricprobe.probes.lang.en.repair import with_apostrophes


def contractions(doc: Doc, passage: Passage) -> Iterator[Site]:
    for token in tokens_of(doc)[:-1]:
        if token.dep_ not in SUBJECTS or token.lower_ not in lexicon("harmless")["hosts"]:
            continue
        pair = doc[token.i : token.i + 2]
        if pair.text[1:] != pair.text[1:].lower():
            continue
        other = _clitic(pair)
        if isinstance(other, str):
            text = with_apostrophes(match_case(other, pair.text), passage.text)
            yield [Edit(pair.start_char, pair.end_char, text)]
        elif other:
            yield other


def _clitic(pair: Span) -> str | Abstention | None:
    words, (pronoun, verb) = lexicon("harmless"), pair
    if plain(verb).startswith("'"):
        if word_at(verb, 1) == "got":
            return Abstention("'has got' is hardly ever written out")
        full = full_form(verb)
        return f"{pronoun.lower_} {full}" if full else Abstention("the contraction is ambiguous")
    if verb.text not in words["clitics"] or word_at(verb, 1) in ("not", "n't", "n’t"):
        return None
    if not _leans_on_next_word(verb):
        return Abstention("a stressed verb does not contract")
    return f"{pronoun.lower_}{words['clitics'][verb.text]}"


def _leans_on_next_word(verb: Token) -> bool:
    """False for "where it is", "taller than she is now" and "we have a car"."""
    if verb.dep_ in AUXILIARIES:
        return verb.head.i > verb.i and verb.head.lemma_ != "have"
    return verb.lemma_ == "be" and any(c.i > verb.i for c in children(verb, "attr", "acomp"))
