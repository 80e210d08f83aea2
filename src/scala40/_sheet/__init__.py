"""The score sheet, which needs no game."""
