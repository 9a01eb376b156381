"""Harmless edits that rest on English grammar."""
