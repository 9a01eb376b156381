"""What happens when a metric is optimised: best-of-n, its picks, and universal texts."""
