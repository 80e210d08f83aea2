"""The words of positions and records as text. They are a saved format, so none ever changes."""

#: The word that begins each part of a text.
KEYS = {
    key: key
    for key in (
        *("players", "rules", "seed", "dealer", "turn", "hands", "known", "opened", "table"),
        *("drawn", "taken", "laid", "owed", "aside", "pile", "reshuffles", "stock"),
        *("round", "totals", "reentries", "won", "out", "winners", "sheet"),
        *("closed", "void", "unopened", "eliminated", "back"),
        *("names", "hand", "turned"),
    )
}

WORDS = {
    "view": "view",
    "game": "game",
    "record": "record",
    "transcript": "transcript",
    "shows": "shows",
    "player": "P",
    "spectator": "spectator",
    "draw": "draw",
    "play": "play",
    "withdraw": "withdraw",
    "in_hand": "in-hand",
    "blocked": "blocked",
    "turn_limit": "turn-limit",
    "abandoned": "abandoned",
    "True": "yes",
    "False": "no",
    "None": "none",
}

#: What some chat programs put for a suit sign, whatever the language.
EMOJI = {":clubs:": "♣", ":diamonds:": "♦", ":hearts:": "♥", ":spades:": "♠"}
