"""Probes, one family a file. They know nothing of metrics."""
