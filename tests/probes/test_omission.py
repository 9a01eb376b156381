import pytest

from metricprobe.core.types import Entry
from metricprobe.probes.omission import Omission

# phenomenon | text | one of the texts that it becomes
EXAMPLES = """
qualifier | The former mayor opened the fair. | The mayor opened the fair.
qualifier | The flood ruined at least 40 homes. | The flood ruined 40 homes.
qualifier | The army closed half of the roads. | The army closed the roads.
qualifier | The room costs $40 a night. | The room costs $40.
modifier | The firm reported a 14% rise in sales. | The firm reported a rise in sales.
modifier | Anna Berg, a nurse, found the child. | Anna Berg found the child.
modifier | They interviewed singer Anna Berg on Monday. | They interviewed Anna Berg on Monday.
adjunct | According to the police, the van was empty. | The van was empty.
adjunct | In 2014 the firm sold its ships. | The firm sold its ships.
adjunct | She bought the farm two years ago. | She bought the farm.
clause | The van was empty, police said. | The van was empty.
clause | A storm hit the coast, leaving six towns without power. | A storm hit the coast.
conjunct | They sell apples, pears, plums and figs. | They sell apples, plums and figs.
"""


@pytest.mark.parametrize(
    ("phenomenon", "text", "new"), [row.split(" | ") for row in EXAMPLES.strip().splitlines()]
)
def test_a_small_fact_is_left_out(phenomenon, text, new):
    probe = Omission()
    edits = probe.all_edits(probe.passage(Entry(source_id="1", references=(text,)), text))
    assert (phenomenon, new) in {(variant.phenomenon, edited.text) for variant, edited in edits}
