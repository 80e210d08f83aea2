"""The searches behind `scala40.solver`. No rule depends on them."""
