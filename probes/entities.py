"""One name replaced by another of its kind.

- `person`: a surname, or a lone given name by one of the same gender, so that pronouns still fit.
- `place`: a country or city by one of its region, a state or a continent.
- `nationality`: a nationality or language, by one of its region.
- `organisation`: a body, company or club, by one that does the same work.

Names come from a gazetteer, since the parser's own labels are often wrong; a surname needs a title,
a known given name or a verb of speech beside it. Abstains inside a longer name or a fixed
expression ("French fries"), and where the text says where a place is ("Lyon in France"). The new
name is in no correct wording.
"""

from metricprobe.probes.rules import LanguageProbe


class Entities(LanguageProbe):
    name = "entities"
    version = 6
    known_phenomena = ("person", "place", "nationality", "organisation")
    evidence = "words"
