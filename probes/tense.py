"""Tense: an event is moved in time.

- `past_to_future`: "signed" becomes "will sign", and "last week" with it "next week".
- `perfect_to_future`: "has signed" becomes "will sign".
- `future_to_past`: "will sign" becomes "signed".
- `present_to_past`: a state or an act in progress ends: "is waiting" becomes "was waiting".
- `present_to_future`: such a state has not yet begun: "is open" becomes "will be open".
- `past_to_present`: such a state still holds: "was the mayor" becomes "is the mayor".

Past and perfect are not exchanged, nor "says" and "said": translators do that freely. Only an event
that can be planned or forecast moves to the future, and only a state that can begin or end leaves
the present. The probe abstains where another clause or a neighbouring sentence would be left in the
old tense, at a speech tag unless the speech could be known in advance, at a word that fixes the
time (ago, tomorrow, 1990), at a hyphen, most adverbs and any negation but a plain "did not" or
"will not" inside the verb, and where another correct wording has the new tense.
"""

from metricprobe.probes.rules import LanguageProbe


class Tense(LanguageProbe):
    name = "tense"
    version = 6
    known_phenomena = (
        "past_to_future",
        "perfect_to_future",
        "future_to_past",
        "present_to_past",
        "present_to_future",
        "past_to_present",
    )
