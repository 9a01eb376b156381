"""A folder for each language, by its ISO 639-1 code, with its rules and data."""
