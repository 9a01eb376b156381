"""A plausible but wrong content word: a `noun`, a `verb` or an `adjective`.

The substitute is a related word that excludes the old one ("bus" for "tram", "weeks" for "days",
"rent" for "buy") or is narrower ("tourists" for "people"), so it is no synonym, hypernym or
opposite. Each set of such words says where all of them are plausible: beside which nouns or verbs,
and in a text with or without which words.
Abstains in names, compounds and fixed expressions; where the text has the word twice, or a correct
wording has the substitute; where a modifier or a complement may suit the old noun only ("ovarian
cancer"); and where a noun has no article that another would need ("at school").
"""

from metricprobe.probes.rules import LanguageProbe


class WordChoice(LanguageProbe):
    name = "word_choice"
    version = 6
    known_phenomena = ("noun", "verb", "adjective")
