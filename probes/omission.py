"""Information left out, with the sentence still whole.

- `modifier`: a word that says something checkable of a noun: an adjective ("a stolen van" to "a
  van"), a nationality, a name ("a Chelsea player"), a kind ("a taxi driver"), a year, an age or a
  count ("three officers").
- `adjunct`: a date, a named place or a manner ("on Monday", "last year", "in Rome", "illegally").
- `clause`: a reason, condition, concession or time, or a relative clause after a comma.
- `conjunct`: the last of a list.

Abstains in an idiom, where the rest needs the part ("lives in Rome", "between A and B", "only
strong if"), where the text says it twice, and where another correct wording lacks it, so that it
may be no loss.
"""

from metricprobe.probes.rules import LanguageProbe


class Omission(LanguageProbe):
    name = "omission"
    version = 6
    known_phenomena = ("modifier", "qualifier", "adjunct", "clause", "conjunct", "sentence")
    evidence = "words"
    against_source = "none"  # a summary may leave out what its source says
