"""A match: the game, one seat's view of it, and its record. It knows nothing of JSON."""
