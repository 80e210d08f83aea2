"""How a sentence mentions a player who has only a number, and one who has a name."""

PHRASES = {
    "and": " and ",
    "player": "player {}",
    "player.the": "player {}",
    "player.start": "Player {}",
    "player.to": "to player {}",
    "player.of": "of player {}",
    "name.to": "to {}",
    "name.of": "of {}",
}

ERRORS = {
    "bad_length.names": "Expected a name for each seat: from {low} to {high} names, not {count}.",
    "bad_length.exact_names": "Expected a name for each seat: {low} names, not {count}.",
}
