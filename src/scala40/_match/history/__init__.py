"""A match with its past: the whole of it, or as one seat saw it."""
