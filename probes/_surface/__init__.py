"""Edits that need no parser and no word list, for any language and script."""

from metricprobe.probes._base.language import Rules
from metricprobe.probes._surface.cheats import cheats
from metricprobe.probes._surface.digits import wrong_digits
from metricprobe.probes._surface.form import errors_of_form
from metricprobe.probes._surface.notation import other_notations
from metricprobe.probes._surface.sentences import dropped_sentences

RULES: Rules = {
    "numbers": wrong_digits,
    "omission": dropped_sentences,
    "fluency": errors_of_form,
    "harmless": other_notations,
    "gaming": cheats,
}
