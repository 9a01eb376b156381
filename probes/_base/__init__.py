"""What probes share in any language."""
