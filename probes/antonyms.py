"""One word turned into its opposite: an `adjective`, a `verb`, an `adverb` or a `noun`.

Abstains in names, compounds and fixed expressions; before a complement that the opposite may not
take ("buy from"); where either word asks the same ("how strong", "whether it rose"); where "rarely"
would meet a negation or open its clause; and where a correct wording has the opposite already
("rise and fall"). It also abstains where other words take a side that the opposite would clash
with: "enjoy success", "nice and hot", "need a good plan", "efforts to improve"; and in a sentence
that gives a reason or draws a contrast. Most words that take a side change only in a text of one
clause. Those that take none, such as points of the compass and times of day, change in any text.
"""

from metricprobe.probes.rules import LanguageProbe


class Antonyms(LanguageProbe):
    name = "antonyms"
    version = 6
    known_phenomena = ("adjective", "verb", "adverb", "noun")
