"""What a player's words mean in a position."""
