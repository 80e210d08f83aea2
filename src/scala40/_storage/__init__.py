"""Saved data: JSON, text and rules files."""
