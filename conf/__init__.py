"""Hydra configs: one yaml for each metric, probe and experiment."""

from metricprobe.core.language_defaults import register_resolver

register_resolver()
