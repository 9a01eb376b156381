"""What each kind of result claims, computed from the whole run."""
