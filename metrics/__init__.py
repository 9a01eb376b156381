"""Metrics, one a file. They know nothing of probes."""
