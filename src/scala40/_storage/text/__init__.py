"""Text for people: a position in one line, and a record with a line for each turn."""
