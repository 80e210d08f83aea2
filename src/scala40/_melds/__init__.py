"""Floor 2: melds, moves, and packing a hand into melds. Knows nothing of turns."""
