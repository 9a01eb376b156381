"""A run's tables and methods paragraph, in LaTeX and Markdown."""
