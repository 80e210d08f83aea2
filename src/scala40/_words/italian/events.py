"""What happened at the table, in the past tense."""

# A name does not tell its gender, so every verb that is said of a player takes "avere".
SENTENCES = {
    "Drew": "{seat:start} ha pescato dal tallone.",
    "Took": "{seat:start} ha preso {card} dal pozzo.",
    "Discarded": "{seat:start} ha scartato {card}.",
    "Laid": "{seat:start} ha calato {meld}.",
    "Added": "{seat:start} ha attaccato {card} alla combinazione {target}, formando {cards}.",
    "Swapped": (
        "{seat:start} ha tolto il jolly dalla combinazione {target} e ha messo al suo posto "
        "{card}, formando {cards}."
    ),
    "Opened": "{seat:start} ha aperto con {points} punti.",
    "Reshuffled": (
        "Il tallone è finito ed è stato rifatto mescolando gli scarti: nel pozzo c'è {turned}."
    ),
    "Withdrew": "{seat:start} ha lasciato la partita.",
    "Dealt": (
        "{dealer:start} ha dato le carte per la smazzata {round_number} e ha scoperto {turned}."
    ),
    "Dealt.nothing_turned": "{dealer:start} ha dato le carte per la smazzata {round_number}.",
    "won": "{players:start} ha vinto la partita.",
    "won.many": "{players:start} hanno vinto la partita.",
    "closed": "{players:start} ha chiuso.",
    "closed_in_hand": "{players:start} ha chiuso in mano.",
    "blocked": "Nessuno poteva più chiudere, quindi la smazzata è stata annullata.",
    "turn_limit": "La smazzata ha raggiunto il limite di turni ed è stata annullata.",
    "abandoned": "La smazzata è stata interrotta e nessuno ha pagato.",
    "paid": "{players:start} ha pagato {points}.",
    "paid.many": "{players:start} hanno pagato {points}.",
    "point": "1 punto",
    "points": "{} punti",
    "went_out": "{players:start} ha sballato ed è fuori dalla partita.",
    "went_out.many": "{players:start} hanno sballato e sono fuori dalla partita.",
    "came_back": "{players:start} ha sballato e ha fatto il rientro.",
    "came_back.many": "{players:start} hanno sballato e hanno fatto il rientro.",
}
