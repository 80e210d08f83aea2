"""The words in the pictures."""

from collections.abc import Sequence

from scala40 import Lang

LABELS: dict[Lang, dict[str, str]] = {
    "en": {
        "no_cards": "no cards",
        "seat": "Seat {}",
        "round": "Round {}",
        "turn": "turn {}",
        "draw": "{} to draw",
        "play": "{} to play",
        "closed": "{} closed",
        "closed_in_hand": "{} closed in hand",
        "void_round": "The round is void",
        "winner": "{} wins",
        "winners": "{} win",
        "and": " and ",
        "card": "1 card",
        "cards": "{} cards",
        "points": "{} pts",
        "opened": "opened",
        "dealer": "dealer",
        "out": "out",
        "stock": "Stock",
        "pile": "Pile",
        "table": "Table",
        "no_melds": "No melds yet",
        "hand": "Hand: {}",
        "drawn": "just drawn",
        "taken": "just taken",
        "sheet": "Score sheet",
        "rounds": "Round",
        "total": "Total",
        "limit": "out at {}",
        "carried": "Carried over",
        "adjusted": "Adjustments",
        "closer": "closed",
        "in_hand": "closed in hand",
        "unopened": "not opened",
        "came_back": "back in",
        "void": "void",
        "won": "winner",
    },
    "it": {
        "no_cards": "nessuna carta",
        "seat": "Posto {}",
        "round": "Smazzata {}",
        "turn": "turno {}",
        "draw": "{} deve pescare",
        "play": "{} deve giocare",
        "closed": "{} ha chiuso",
        "closed_in_hand": "{} ha chiuso in mano",
        "void_round": "La smazzata è annullata",
        "winner": "Vince {}",
        "winners": "Vincono {}",
        "and": " e ",
        "card": "1 carta",
        "cards": "{} carte",
        "points": "{} pt",
        "opened": "ha aperto",
        "dealer": "mazziere",
        "out": "fuori",
        "stock": "Tallone",
        "pile": "Pozzo",
        "table": "Tavolo",
        "no_melds": "Ancora nessuna combinazione",
        "hand": "In mano: {}",
        "drawn": "appena pescata",
        "taken": "appena presa",
        "sheet": "Segnapunti",
        "rounds": "Smazzata",
        "total": "Totale",
        "limit": "si esce a {}",
        "carried": "Riporto",
        "adjusted": "Rettifiche",
        "closer": "chiude",
        "in_hand": "chiude in mano",
        "unopened": "non ha aperto",
        "came_back": "rientra",
        "void": "annullata",
        "won": "vince",
    },
}


def who_won(winners: Sequence[int], names: Sequence[str], lang: Lang) -> str:
    labels = LABELS[lang]
    *others, last = (names[seat] for seat in winners)
    if not others:
        return labels["winner"].format(last)
    return labels["winners"].format(", ".join(others) + labels["and"] + last)
