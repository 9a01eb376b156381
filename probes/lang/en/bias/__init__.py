"""The rules of the bias probes."""
