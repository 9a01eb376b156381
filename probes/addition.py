"""A detail that no correct wording supports, put where it reads naturally.

- `modifier`: an adjective that suits a bare noun ("the bridge" to "the wooden bridge"), or a bound
  for an exact number ("40 homes" to "over 40 homes").
- `manner`: an adverb for what a person did ("she signed" to "she reluctantly signed"), or how a
  statement was made ("said by email").
- `age`: the age of a person who is named in full ("Ann Hale, 43, said").
- `time`: a time for a past or promised event that has none.
- `relative_clause`: a fact about the person who is the subject.
- `attribution`: a source for a past event that cites none.

Sources, calendar dates and slurs such as "unpopular" go only into text that reads as news; the
other details suit any genre. Abstains in an idiom, in what is only supposed or denied, and where
any correct wording has the detail, an age, a time or a source already.
"""

from metricprobe.probes.rules import LanguageProbe


class Addition(LanguageProbe):
    name = "addition"
    version = 6
    known_phenomena = ("modifier", "manner", "age", "time", "relative_clause", "attribution")
