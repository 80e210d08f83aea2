"""Cards, melds, moves, the house rules and the errors. They know nothing of whose turn it is."""
