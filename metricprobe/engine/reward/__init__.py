"""Uses a metric as a reward: MBR, planted errors, and the search for a universal text."""
