"""A workbench that shows where text-generation metrics break."""
