"""Corpus scores of systems, and agreement with human judgments."""
