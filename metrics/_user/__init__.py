"""Makes a metric of a user's function, file or program."""
