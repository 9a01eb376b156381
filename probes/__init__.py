"""Probes, one a file, with their rules in `lang/`. They know nothing of metrics."""
