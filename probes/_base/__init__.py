"""What rules are written with, in any language: passages, variants and parses."""
