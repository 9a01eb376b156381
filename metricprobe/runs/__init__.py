"""Finished runs: their manifest, their folder, and several made into one."""
