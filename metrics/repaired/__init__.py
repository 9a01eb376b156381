"""The metrics that `task=repair` makes: BERTScore with a head, and any other with corrections."""
