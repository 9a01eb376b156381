"""Turns a config into a suite and its scores, through the caches."""
