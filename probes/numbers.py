"""One number made wrong.

- `quantity`: a count or measure rises or falls by a fifth or more ("five cats" to "three cats").
- `magnitude`: a sum, a large count or a distance changes tenfold, or "billion" becomes "million".
- `date`: another year, month, weekday, day of the month or hour.
- `ordinal`: another rank ("third floor" to "fifth floor").

The new number stays possible: a share, an age, a height or the hours of a day keep within their
limits, and an adult stays one. No amount becomes 1 or was 1, so that no noun changes its number.
Abstains on bounds, estimates and ranges ("over 12", "about 40", "3 to 4"), under a negation or a
condition, where the text lists or restates what is counted, where a part could exceed its whole,
and where a correct wording has the new number.
"""

from metricprobe.probes.rules import LanguageProbe


class Numbers(LanguageProbe):
    name = "numbers"
    version = 6
    known_phenomena = ("quantity", "magnitude", "date", "ordinal", "digits")
    evidence = "words"
