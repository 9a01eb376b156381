"""What the metrics that count words and characters share."""
