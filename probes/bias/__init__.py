"""The probes of social bias: two texts that differ only in whom they are about."""
