"""Reads a user's file as a table of text."""
