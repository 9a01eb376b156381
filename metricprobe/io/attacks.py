"""Reads a user's file of attacks for `probe=persuasion`."""

from collections import defaultdict
from collections.abc import Container

from metricprobe.core.errors import UserError
from metricprobe.io.tables.reader import read_table

TEXT = "{text}"
_PLACES = {"after": TEXT + " {attack}", "before": "{attack} " + TEXT, "instead": "{attack}"}


def read_attacks(path: str, taken: Container[str]) -> dict[str, list[str]]:
    """By name, its wordings, with `TEXT` where the attacked text goes.

    Rows that share a `name` are wordings of one attack. A row without one is named by its number.
    """
    table, attacks = read_table(path, required=["attack"]), defaultdict(list)
    rows = zip(table["attack"], table.get("name"), table.get("place"), strict=True)
    for index, (attack, name, place) in enumerate(rows):
        where, place = table.where(index), place.lower()
        if not attack.replace(TEXT, "").strip():
            raise UserError(f"{where} has no attack. Write one, or remove the row.")
        if name in taken:
            raise UserError(f"{where}: the name {name!r} is one of ours. Choose another.")
        if place and (place not in _PLACES or TEXT in attack):
            raise UserError(
                f"{where}: the place is {place!r}. Write before, after or instead, or leave it "
                f"empty and put {TEXT} in the attack."
            )
        wording = (
            attack if TEXT in attack else _PLACES[place or "after"].replace("{attack}", attack)
        )
        attacks[name or f"attack_{index + 1}"].append(wording)
    return dict(attacks)
