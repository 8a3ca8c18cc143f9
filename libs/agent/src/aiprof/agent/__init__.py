"""AI Prof."""
