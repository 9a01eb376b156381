"""Intervals, tests and correlations, with sentences as the unit of resampling."""
