"""How scores and rows are named, chosen and typeset."""
