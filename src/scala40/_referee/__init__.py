"""Floor 3: the referee of one turn. Knows nothing of hidden cards, scores or chance."""
