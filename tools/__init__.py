"""What builds the package. None of it is installed."""
