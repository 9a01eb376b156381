"""A plausible but wrong content word: a `noun`, a `verb` or an `adjective`.

The substitute comes from a set of related words that exclude each other ("bus" for "tram"), so it
is no synonym, hypernym or opposite. A verb changes only before an object that its whole set takes.
Abstains in names, compounds and fixed expressions; where the text has the word twice, or a correct
wording has the substitute; before a complement; and where a noun has no article that another would
need ("at school").
"""

from metricprobe.probes.rules import LanguageProbe


class WordChoice(LanguageProbe):
    name = "word_choice"
    version = 1
    known_phenomena = ("noun", "verb", "adjective")
