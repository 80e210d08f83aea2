"""The rules and the public interface, by example. Test names carry the rulebook's numbers."""
