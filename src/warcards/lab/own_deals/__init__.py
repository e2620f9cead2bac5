"""A user's own deals, read from an array, a list or a file."""
