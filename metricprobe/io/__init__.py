"""Readers, downloads, the cache and saved runs."""
