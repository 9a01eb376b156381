"""Probing Markdown: edits of its prose, of its markup, and of its citation marks."""
