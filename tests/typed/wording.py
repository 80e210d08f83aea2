"""A legal turn, put into words at random. The words are this file's own, and not the library's."""

from scala40 import Add, Deal, Discard, Draw, Lay, Swap, Take

WORDS = {
    "en": {
        Draw: ["draw", "I'll draw a card", "one from the deck", "drawing"],
        Take: ["take", "pick up {card}", "I want {card}", "grab the discard"],
        Deal: ["deal", "deal again"],
        Lay: ["lay {meld}", "put down {meld}", "I'm melding {meld}", "I make {meld}"],
        Add: ["add {card} to {meld}", "stick {card} on {meld}", "{card} goes on {meld}"],
        Swap: ["swap {card} for the joker in {meld}", "free the joker from {meld} with {card}"],
        Discard: ["discard {card}", "throw {card} away", "get rid of {card}", "{card} can go"],
        "between": [", ", ", then ", " and then ", ". ", "\n", ", ok, now "],
        "before": ["", "", "ok ", "Right then, ", "hmm... "],
        "after": ["", "", " please", ", your turn", " 😀", "!"],
        "the": ["the ", "my ", ""],
        "numbered": "meld {}",
        "ends": {"low": " at the low end", "high": " at the high end"},
        "not": ["not", "don't", "never", "if", "maybe", "or", "?"],
    },
    "it": {
        Draw: ["pesco", "pesco una carta", "una dal mazzo", "fammi pescare"],
        Take: ["raccolgo", "prendo {card}", "mi piglio {card}", "pesco dal pozzo"],
        Deal: ["distribuisco", "do le carte"],
        Lay: ["calo {meld}", "metto giù {meld}", "faccio {meld}", "scendo con {meld}"],
        Add: ["attacco {card} su {meld}", "metto {card} su {meld}", "{card} va su {meld}"],
        Swap: ["scambio {card} col jolly su {meld}", "tolgo il jolly da {meld} con {card}"],
        Discard: ["scarto {card}", "butto via {card}", "via {card}", "{card} lo scarto"],
        "between": [", ", ", poi ", " e poi ", ". ", "\n", ", ok, adesso "],
        "before": ["", "", "ok ", "Allora, ", "vabbè... "],
        "after": ["", "", " grazie", ", tocca a te", " 😀", "!"],
        "the": ["il ", "il mio ", ""],
        "numbered": "combinazione {}",
        "ends": {"low": " in basso", "high": " in alto"},
        "not": ["non", "mai", "se", "forse", "oppure", "?"],
    },
}


def in_words(game, moves, lang, rng):
    words, said = WORDS[lang], []

    def spelt(card):
        return rng.choice([card.notation(lang), card.notation("it"), card.describe(lang)])

    for move in moves:
        card = game.pile[-1] if isinstance(move, Take) else getattr(move, "card", None)
        meld = ""
        if isinstance(move, Lay):
            meld = rng.choice([move.meld.notation(lang), move.meld.describe(lang)])
        elif isinstance(move, Add | Swap):
            listed = " ".join(map(spelt, game.table[move.target]))
            meld = rng.choice([words["numbered"].format(move.target), listed])
        card = rng.choice(words["the"]) + spelt(card) if card else ""
        end = words["ends"].get(getattr(move, "end", None), "")
        said += [rng.choice(words[type(move)]).format(card=card, meld=meld) + end]
        said += [rng.choice(words["between"])]
        game = game.play(move)
    return rng.choice(words["before"]) + "".join(said[:-1]) + rng.choice(words["after"])
