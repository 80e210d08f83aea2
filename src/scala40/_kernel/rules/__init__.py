"""The referee: the rules of a round. It imports nothing else of the library."""
