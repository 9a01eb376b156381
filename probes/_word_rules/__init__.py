"""Word-level rules, which are data. docs/adding_a_language.md describes their format."""
