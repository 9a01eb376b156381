"""Changes of word order that keep the meaning."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone
from metricprobe.probes._base.variants import Site
from metricprobe.probes._word_rules.reading import ParsedReading

_LONGEST_SUBJECT = 8


def swapped_conjuncts(reading: ParsedReading) -> Iterator[Site]:
    """Two bare nouns or names change places, if nothing belongs to one of them alone."""
    for found in reading.find("(<item>)(<and>)(<item>)"):
        start, end = found.span()
        if (
            reading.are_alike([found.span(1), found.span(3)], "NOUN Number=Plur", "PROPN")
            and reading.fits(*found.span(1), "<first_conjunct>")
            and reading.fits(*found.span(3), "<last_conjunct>")
            and not reading.has(reading.sentence(start), "<ordered>", (start, end))
            and not reading.is_in(start, end, "<idiom>|<title>")
        ):
            first, link, last = (reading.wording(*found.span(n)) for n in (1, 2, 3))
            yield reading.replaced(start, end, last + link + first)


def moved_phrases(reading: ParsedReading) -> Iterator[Site]:
    """A time or a linking adverb moves between the front and the main verb's side."""
    for found in reading.find("<movable>"):
        phrase = reading.phrase(*found.span())
        if phrase is None or not reading.grammar.fits(phrase, "<main_adjunct>"):
            continue
        verb = phrase.root.sent.root
        subject = _subject(reading, verb)
        if (
            subject is not None
            and not reading.has(reading.clause(found.start()), "<scope>|<time>", found.span())
            and not reading.is_before(found.end(), "<binds_previous>")
        ):
            yield from _exchanged(reading, subject, alone(verb), phrase)


def _subject(reading: ParsedReading, verb: Token) -> Span | None:
    for word in verb.children:
        subject = verb.doc[word.left_edge.i : word.right_edge.i + 1]
        is_plain = len(subject) <= _LONGEST_SUBJECT and not any(w.is_punct for w in subject)
        if is_plain and reading.grammar.fits(subject, "<subject> whole"):
            return subject
    return None


def _exchanged(reading: ParsedReading, subject: Span, verb: Span, phrase: Span) -> Iterator[Site]:
    """The language's two orders are templates, such as "{phrase} {verb} {subject}"."""
    parts = {"subject": subject, "verb": verb, "phrase": phrase}
    templates = reading.passage.language.lexicon("grammar")["orders"]
    parts = {name: part for name, part in parts.items() if name in templates[0]}
    words = {name: reading.wording(p.start_char, p.end_char) for name, p in parts.items()}
    start = min(part.start_char for part in parts.values())
    end = max(part.end_char for part in parts.values())
    orders = [order.format(**words) for order in templates]
    if reading.opens(start) and reading.wording(start, end) in orders:
        orders.remove(reading.wording(start, end))
        if not reading.is_before(end, "<stays_by_verb>"):
            yield from (reading.replaced(start, end, order) for order in orders)
