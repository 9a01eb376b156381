"""Finds, loads and runs pretrained models."""
