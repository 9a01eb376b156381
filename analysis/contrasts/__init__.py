"""Statistics of a scored suite."""
