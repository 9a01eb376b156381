"""Fits a repair to one part of a suite, and gathers the sets on which it is judged."""
