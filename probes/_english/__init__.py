"""English grammar for the probes' rules."""
