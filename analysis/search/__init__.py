"""What a search found: worst cases, and the conditions under which a metric fails."""
