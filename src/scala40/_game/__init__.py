"""Floor 4: rounds, scores, views and the game. Knows nothing of JSON."""
