"""Why a move or a position is refused."""

ERRORS = {
    "game_over": "The game is over.",
    "not_your_turn": "It is not your turn: {to_move} is to move.",
    "not_your_seat": "Only {seat} can withdraw from that seat.",
    "round_over": "The round is over: the next move is to deal.",
    "round_not_over": "The round is still under way, so nobody can deal.",
    "must_draw": "First draw from the stock or take the discard.",
    "already_drawn": "You have already drawn or taken a card in this turn.",
    "card_not_in_hand": "You do not hold {card}.",
    "no_such_meld": "The table has no meld number {target}.",
    "not_opened": "You must open before you can do that.",
    "not_opened.take_to_open": "You cannot take the discard until you have opened.",
    "opened_this_turn": "You may not add or swap in the turn in which you open.",
    "joker_in_opening": "You may not lay a joker until you have opened.",
    "joker_not_named": "Say which card the joker stands for in {meld}, in the form JK=7H.",
    "set_not_full": "{card} frees the joker in {meld} only once that set has four cards.",
    "swap_forbidden": "Jokers may not be swapped at this table.",
    "must_keep_a_card": "You must keep a card to discard.",
    "too_early_to_close": (
        "You may not close in your first turn, so keep a card besides your discard."
    ),
    "opening_too_low": "You could reach only {reachable} of the {needed} points needed to open.",
    "opening_too_low.no_meld": "You would have to open, and you have no meld to lay.",
    "opening_too_low.unfinished": (
        "Finish opening first: you have laid {laid} of the {needed} points needed."
    ),
    "opening_too_low.selection": (
        "With this selection you come to {laid} of the {needed} points needed to open, "
        "so select more cards, or other ones."
    ),
    "taken_card_unplayed": "The {card} from the pile must reach the table before you discard.",
    "taken_card_unplayed.take": (
        "You cannot take the {card}: you would have to play it in this turn and then discard, "
        "and you have no way to do that."
    ),
    "taken_card_unplayed.take_to_open": (
        "You cannot take the {card}: it must go into your own opening in this turn, "
        "and you have no opening that uses it."
    ),
    "taken_card_unplayed.play": (
        "You cannot play that: it would leave you no way to play the {card} from the pile."
    ),
    "joker_unplayed": "A freed joker must go back on the table before you discard.",
    "joker_unplayed.take": (
        "You cannot take the discard: playing it would free a joker that you could not then play."
    ),
    "joker_unplayed.play": (
        "You cannot play that: a freed joker must go back on the table in this turn, "
        "and you would have no way to play it."
    ),
    "discard_just_taken": "You may not discard the {card} that you have just taken.",
    "discard_playable": "You may not discard {card}: it fits a meld on the table.",
    "discard_joker": "You may not discard a joker while you have another card to discard.",
    "already_out": "{seat:start} is already out.",
    "not_one_decision": "Only a draw, a take or the rest of a turn up to its discard is judged.",
    "cannot_preview": "Only take, lay, add and swap can be previewed.",
    "invalid_position": "{faults}",
    "no_such_seat": "There is no seat {word}: the seats are numbered from 0 to {last}.",
    "seat_is_out": "{seat:start} is out.",
    "blank_seed": "The seed is blank: write something, or leave it out to get a secret one.",
    "seed_too_long": "That seed is too long: the limit is {limit} characters.",
    "too_many_copies": "There are too many copies of {card}: {count}, but the deck has {limit}.",
    "bad_hand_size": "{seat:start} must hold from {low} to {high} cards, not {count}.",
    "bad_hand_size.exact": "{seat:start} must hold {low} cards, not {count}.",
    "cards_when_out": "{seat:start} is out, and so holds no cards.",
    "empty_stock": "The stock is empty.",
    "too_few_to_draw": "The stock and the pile need at least three cards between them.",
    "nobody_opened": "There are melds on the table, but nobody has opened.",
    "bad_turn_number": "The turn number must be from 1 to {high}, not {word}.",
    "already_over": "With these totals the game is already over.",
    "no_legal_move": "{seat:start} would have no legal move.",
    "no_sample": ("The search found no hidden cards that agree with all that {seat} has seen."),
    "unmet_duty": (
        "{seat:start} must still play certain cards in this turn, so that hand cannot be guessed."
    ),
}
