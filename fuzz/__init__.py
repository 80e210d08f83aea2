"""Coverage-guided fuzzers for all that reads untrusted input."""
