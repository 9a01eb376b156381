"""What `task=` chooses. A task is a dataclass of its options that turns a job into a record."""
