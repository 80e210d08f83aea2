"""A round as numbers, for learning programs. No rule depends on them."""
