"""Edits that need no parser, for any language and script."""

from metricprobe.probes._base.language import Rules

RULES: Rules = {}
