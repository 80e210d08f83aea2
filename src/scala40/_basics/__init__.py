"""Floor 1: errors, cards and rules."""
