"""Spends a budget of metric calls on the errors that a metric minds least."""
