"""What the coach says. Only `scala40.coach` loads it."""

SENTENCES = {
    "and": " and ",
    "or": " or ",
    "the": "the {}",
    "joker": "joker",
    "a joker": "a joker",
    "yours": "your {}",
    "ranks": "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings",
    "deal": "Deal: the round is over, and you are the next dealer.",
    "draw.not_opened": "Draw: at this table you may take the discard only after you have opened.",
    "draw.no_meld": "Draw: even with {card} you have no meld to open with.",
    "draw.too_low": (
        "Draw: even with {card} your melds are worth {points}, and it takes {needed} to open."
    ),
    "draw.unplayable": "Draw: a card that you take must be played at once, and {card} cannot be.",
    "draw.no_use": "Draw: {card} would do too little for your hand.",
    "draw.costs_joker": "Draw: taking {card} would use up a joker, which is worth more in hand.",
    "draw.leaves_two": (
        "Draw: taking {card} would leave you two cards, too few for a new meld and a discard."
    ),
    "draw.promises_more": "Draw: you could take {card}, but the stock promises more.",
    "draw.instead": "Draw: you pass up {card} for the chance of a better card.",
    "take.closes": "Take {card}: it lets you close.",
    "take.opens": "Take {card}: with {melds} it opens with {points}.",
    "take.lays": "Take {card}: it makes {meld}.",
    "take.adds": "Take {card}: it goes on {meld}.",
    "take.swaps": "Take {card}: it frees the joker in {meld}.",
    "take.joker": "Take the joker: it turns any pair into a meld.",
    "take.pairs": "Take {card}: it goes with {partners}, and you may keep it.",
    "take.trades": "Take {card}: you may keep it, and throw {last} instead.",
    "lay": "Lay {meld}: that is {points} points fewer to pay if an opponent closes.",
    "lay.closes": "Lay {meld}: you can play every card but {last}, and close.",
    "lay.opens": "Lay {meld}: it opens with {points}.",
    "lay.opens_with": "Lay {meld}: together with {melds} your opening comes to {points}.",
    "lay.completes": "Lay {meld}: it brings your opening to {points}.",
    "lay.owed": "Lay {meld}: the card that you took must be played in this turn.",
    "lay.joker_owed": "Lay {meld}: the joker that you freed must be played in this turn.",
    "add": "Add {card} to {meld}: that is {points} points fewer to pay if an opponent closes.",
    "add.closes": "Add {card} to {meld}: you can play all the rest but {last}, and close.",
    "add.owed": "Add {card} to {meld}: the card that you took must be played in this turn.",
    "add.joker_owed": "Add {card} to {meld}: you freed it, so it must be played in this turn.",
    "swap": "Swap {card} for the joker in {meld}: a joker can stand for any card you lack.",
    "swap.sheds": "Swap {card} for the joker in {meld}: that is one card fewer in your hand.",
    "swap.closes": "Swap {card} for the joker in {meld}: you can then close, throwing {last}.",
    "penalty": "Once you have opened, you no longer risk the penalty of {points}.",
    "hurry": "An opponent is down to {count} cards.",
    "hurry.1": "An opponent is down to one card.",
    "discard.closes": "Discard {card}: it is your last card, so you close.",
    "discard.forced": "Discard {card}: of the cards that you may throw, it costs most to keep.",
    "discard.twin": "Discard {card}: you hold two, and a meld has room for only one.",
    "discard.single": "Discard {card}: it pairs with none of the cards that still need a meld.",
    "discard.pair": (
        "Discard {card}: you give up its pair with {partners}, which {count} unseen cards "
        "would complete, jokers apart."
    ),
    "discard.pair.1": (
        "Discard {card}: only one unseen card, or a joker, would complete its pair with {partners}."
    ),
    "discard.pair.0": "Discard {card}: only a joker could still complete its pair with {partners}.",
    "least_missed": "No other discard leaves you a better chance to close.",
    "cheaper": "If an opponent closes it costs {points}, and {card} only {less}.",
    "safer": "It is safer than {card}, which the next player is likelier to use.",
    "short": "Your melds are worth {points} of the {needed} that it takes to open.",
    "waiting": "Keep {cards} to add to the table once you have opened.",
    "hold.opening": (
        "You could open with {melds}, but by waiting you keep your options and give nothing away."
    ),
    "hold.melds": "Keep {melds} in hand for now, where nobody else can add a card.",
    "hold.spare": "Keep {cards} for now: you can add or throw a card like that when you close.",
    "outs.open": "{count} unseen cards would let you open: {cards}.",
    "outs.open.1": "One unseen card would let you open: {cards}.",
    "outs.open.many": "{count} unseen cards would let you open.",
    "outs.close": "{count} unseen cards would let you close: {cards}.",
    "outs.close.1": "One unseen card would let you close: {cards}.",
    "outs.close.many": "{count} unseen cards would let you close.",
}
