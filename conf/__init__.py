"""Hydra configs: one yaml for each metric, probe and experiment."""
