"""Players that are handed a view, never the table."""
