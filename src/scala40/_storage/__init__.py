"""Floor 5: records, saved data and rules files."""
