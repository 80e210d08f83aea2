"""Evidence that the rules are right. docs/correctness.md describes it and has the figures."""
