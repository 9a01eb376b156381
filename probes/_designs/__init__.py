"""Chooses among the edits that rules list, and makes the contrasts of each design."""
