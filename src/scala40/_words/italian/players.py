"""How a sentence mentions a player who has only a number, and one who has a name."""

PHRASES = {
    "and": " e ",
    "player": "giocatore {}",
    "player.the": "il giocatore {}",
    "player.start": "Il giocatore {}",
    "player.to": "al giocatore {}",
    "player.of": "del giocatore {}",
    "name.to": "a {}",
    "name.to.a": "ad {}",
    "name.of": "di {}",
}

ERRORS = {
    "bad_length.names": "Serve un nome per ogni posto: da {low} a {high} nomi, non {count}.",
    "bad_length.exact_names": "Serve un nome per ogni posto: {low} nomi, non {count}.",
}
