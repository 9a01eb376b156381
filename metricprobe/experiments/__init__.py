"""What `experiment=` chooses: published findings and standard studies, shaped like tasks."""
