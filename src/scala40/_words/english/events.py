"""What happened at the table, in the past tense."""

SENTENCES = {
    "Drew": "{seat:start} drew from the stock.",
    "Took": "{seat:start} took {card} from the pile.",
    "Discarded": "{seat:start} discarded {card}.",
    "Laid": "{seat:start} laid {meld}.",
    "Added": "{seat:start} added {card} to meld {target}, making {cards}.",
    "Swapped": "{seat:start} swapped {card} for the joker in meld {target}, making {cards}.",
    "Opened": "{seat:start} opened with {points} points.",
    "Reshuffled": (
        "The stock ran out, and the discards were shuffled into a new one, leaving {turned} on "
        "the pile."
    ),
    "Withdrew": "{seat:start} left the game.",
    "Dealt": "{dealer:start} dealt round {round_number} and turned up {turned}.",
    "Dealt.nothing_turned": "{dealer:start} dealt round {round_number}.",
    "won": "{players:start} won the game.",
    "won.many": "{players:start} won the game.",
    "closed": "{players:start} closed.",
    "closed_in_hand": "{players:start} closed in hand.",
    "blocked": "Nobody could close any more, so the round was void.",
    "turn_limit": "The round reached its limit of turns, so it was void.",
    "abandoned": "The round was abandoned, and nobody paid.",
    "paid": "{players:start} paid {points}.",
    "paid.many": "{players:start} paid {points}.",
    "point": "1 point",
    "points": "{} points",
    "went_out": "{players:start} reached the limit and was out of the game.",
    "went_out.many": "{players:start} reached the limit and were out of the game.",
    "came_back": "{players:start} reached the limit and came back in.",
    "came_back.many": "{players:start} reached the limit and came back in.",
}
