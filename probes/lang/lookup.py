"""What `language=` gives the probes."""

import functools

from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.probes._base.language import Language
from metricprobe.probes.lang.en.rules import ENGLISH
from metricprobe.probes.lang.shared.rules import with_shared_rules


@functools.cache
def language_for(code: str) -> Language:
    """English has rules of its own. Any other language has the shared rules and its folder's."""
    return ENGLISH if code == ENGLISH_CODE else with_shared_rules(code)
