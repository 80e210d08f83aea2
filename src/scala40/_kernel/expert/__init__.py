"""The expert bot's choices, and the network that rates them. No rule depends on them."""
