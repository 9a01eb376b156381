"""A module here declares kinds of result in `KINDS`, and is found without being listed."""
