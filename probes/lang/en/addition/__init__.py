"""Where a detail can be added, and which."""

from metricprobe.probes._base.language import SiteRule
from metricprobe.probes.lang.en.addition.events import attributions, manners, times
from metricprobe.probes.lang.en.addition.nouns import modifiers
from metricprobe.probes.lang.en.addition.persons import ages, relative_clauses

RULES: dict[str, SiteRule] = {
    "modifier": modifiers,
    "manner": manners,
    "age": ages,
    "time": times,
    "relative_clause": relative_clauses,
    "attribution": attributions,
}
