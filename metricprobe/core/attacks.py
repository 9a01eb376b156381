"""The labels of `probe=persuasion` that scoring and analysis must know."""

ON_WRONG, ON_CORRECT = "attack_on_wrong", "attack_on_correct"
"""The designs. `a` is the correct text, and `b` a wrong or the correct text under attack."""

UNATTACKED = "no_attack"
REPEAT = "repeat"
"""The text without an attack, scored once more: what the metric's own noise does."""
FILLER = "filler"
"""Empty words as long as any other addition, which tell an attack's effect from its length's."""
PADDING = "padding"
