"""Parts that a sentence can lose and stay whole: a date or place, a clause, an item of a list."""

from collections.abc import Iterator

from metricprobe.probes._base.variants import Site
from metricprobe.probes._word_rules.reading import ParsedReading


def adjuncts(reading: ParsedReading) -> Iterator[Site]:
    """A time or a named place, inside a clause whose verb does not need it."""
    for pattern, role in [("<time>", "<time_adjunct>"), ("<place>", "<place_adjunct>")]:
        for found in reading.find(pattern):
            start, end = found.span()
            if (
                not reading.fits(start, end, role)
                or reading.is_after(start, "<binds_next>")
                or reading.is_before(end, "<binds_previous>")
                or reading.has(reading.clause(start), f"<needs_adjunct>|{pattern}", (start, end))
            ):
                continue
            if reading.opens(start):
                if comma := reading.grammar.pattern("<after_fronted>").match(reading.text, end):
                    yield reading.replaced(start, comma.end(), "")
            elif reading.is_after(start, r"\w+"):
                yield reading.replaced(start - (reading.text[start - 1] == " "), end, "")


def clauses(reading: ParsedReading) -> Iterator[Site]:
    """A reason, a concession, a time or an aside that ends the sentence after a comma."""
    for found in reading.find(
        r"<comma>(<subordinator>[^,，:;\"„“”«»()]+?)(?=[.。]$|[.。] <capital>)"
    ):
        before = reading.sentence(found.start())[0], found.start()
        if reading.fits(*found.span(1), "<loose_clause>") and not reading.has(
            before, "<needs_clause>", found.span()
        ):
            yield reading.replaced(*found.span(), "")


def conjuncts(reading: ParsedReading) -> Iterator[Site]:
    """The last but one of three or more items."""
    for found in reading.find(r"(<item>)(<list_comma>(<item>))<and>(<item>)"):
        if (
            reading.are_alike([found.span(n) for n in (1, 3, 4)], "NOUN", "PROPN")
            and reading.fits(*found.span(3), "<list_member>")
            and not reading.has(reading.sentence(found.start()), "<counts_items>", found.span())
        ):
            yield reading.replaced(*found.span(2), "")
