"""Information left out, with the sentence still whole.

- `modifier`: words that say something checkable of a noun: an adjective ("a stolen van" to "a
  van"), a nationality, a name ("a Chelsea player"), a kind ("a taxi driver"), a year, an age, a
  count ("three officers"), a measure ("a 14% rise") or a calling ("Ann Hale, a nurse,").
- `qualifier`: words without which the claim is another: "the former mayor", "at least 40", "half of
  the roads", "$40 a month".
- `adjunct`: a date, a duration, a named place or agent, a source or a manner ("on Monday", "in
  Rome", "according to the police", "illegally").
- `clause`: a reason, condition, concession or time, or what follows a comma: a relative clause, a
  participle's clause or an attribution (", police said").
- `conjunct`: a member of a list.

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
