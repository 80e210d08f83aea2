"""The house rules in sentences, and what is said of options that cannot stand."""

RULES = {
    "pairs=False": "Everybody plays for themselves.",
    "pairs=True": "Four players play in pairs, partners sitting opposite each other.",
    "jokers": "The deck is two packs and {0} jokers.",
    "jokers=0": "The deck is two packs, without jokers.",
    "jokers=1": "The deck is two packs and one joker.",
    "dealer_gets_14=False": "Everybody gets 13 cards, and the player after the dealer starts.",
    "dealer_gets_14=True": "The dealer gets 14 cards and starts, without drawing.",
    "bury_joker_upcard=True": "A joker turned up at the deal goes under the stock.",
    "opening_points": "Opening takes {0} points, laid in one turn.",
    "opening_points=0": "Any meld opens.",
    "opening_points=1": "Any meld opens.",
    "low_ace_points=11": "An ace below the 2 counts 11 towards the opening.",
    "high_ace_points=10": "An ace above the king counts 10 towards the opening.",
    "jokers_in_opening=True": "Jokers may be used to open.",
    "jokers_in_opening=False": "Jokers may not be used to open.",
    "add_on_opening_turn=True": "You may add to melds and swap jokers as soon as you have opened.",
    "add_on_opening_turn=False": "You may not add to melds or swap jokers in the turn you open.",
    "close_without_opening=True": "Closing in a single turn does not need the opening points.",
    "take_to_open=True": "Before opening, you may take the discard only if you open at once.",
    "take_to_open=False": "You may not take the discard until you have opened.",
    "must_play_taken=True": "A taken discard must be played in the same turn.",
    "must_play_taken=False": "A taken discard may stay in your hand.",
    "joker_swap=keep": "A joker that you free joins your hand.",
    "joker_swap=play": "A joker that you free must be played in the same turn.",
    "joker_swap=set_aside": "A joker that you free leaves the round.",
    "joker_swap=forbidden": "Jokers on the table may not be swapped.",
    "set_joker=named": "When you lay a set of three with a joker, you say which card the joker is.",
    "set_joker=fourth": "A joker can be freed from a set only when the set has four cards.",
    "discard_playable=always": "You may discard a card that fits a meld on the table.",
    "discard_playable=once_opened": (
        "Until you have opened, you may not discard a card that fits a meld on the table."
    ),
    "discard_playable=never": "You may not discard a card that fits a meld on the table.",
    "discard_playable=two_players_once_opened": (
        "You may discard a card that fits a meld on the table only if you have opened "
        "and just two players are left."
    ),
    "discard_joker=False": "You may not discard a joker unless you have no other card to discard.",
    "reshuffle_keeps_top=True": "When the stock runs out, the top card of the pile stays there.",
    "close_on_first_turn=False": "Nobody may close in their first turn of a round.",
    "turn_limit": "A round is void after {0} turns.",
    "turn_limit=None": "A round may last any number of turns.",
    "unopened_penalty": "A side that never opened pays {0} points.",
    "unopened_penalty=1": "A side that never opened pays one point.",
    "unopened_penalty=None": "A side that never opened pays for its cards like the others.",
    "lone_ace_points": "An ace that is the only card in a hand costs {0}.",
    "joker_points": "A joker that is left in a hand costs {0}.",
    "in_hand_doubles=True": "Closing in hand doubles what the others pay.",
    "unopened_doubles=False": "The penalty for not opening is never doubled.",
    "in_hand_bonus": "Closing in hand takes {0} off your total.",
    "in_hand_bonus=0": "",
    "closing_bonus": "Whoever closes takes {0} off their total.",
    "closing_bonus=0": "",
    "round_cap": "No side pays more than {0} in a round.",
    "round_cap=None": "",
    "limit": "A side whose total reaches {0} is out.",
    "limit=None": "Nobody goes out on points.",
    "reentry=True": (
        "With three or more sides, a side that goes out comes back in on the highest total still "
        "in play, as long as two other sides are left."
    ),
    "max_reentries": "Each side may come back {0} times.",
    "max_reentries=1": "Each side may come back once.",
    "max_reentries=None": "",
    "rounds": "The game ends after {0} rounds at the latest; the lowest total then wins.",
    "rounds=1": "The game is a single round; the lowest total wins.",
    "rounds=None": "",
    "rounds_to_win": "The first side to close {0} rounds wins, whatever the totals.",
    "rounds_to_win=1": "The first side to close a round wins, whatever the totals.",
    "rounds_to_win=None": "",
    "ends_at_first_bust=True": "The game ends as soon as a side is out; the lowest total wins.",
}

ERRORS = {
    "out_of_range": "{option} must be from {low} to {high}, not {word}.",
    "bad_choice": '{option} must be {choices}, not "{word}".',
    "needs_option": "{option} needs {needs}.",
    "needs_option.reentry.limit": "Players can come back in only if there is a limit of points.",
    "needs_option.max_reentries.reentry": "To limit the re-entries, first allow re-entry.",
    "needs_option.ends_at_first_bust.limit": (
        "The game can end when the first side goes out only if there is a limit of points."
    ),
    "needs_option.ends_at_first_bust.reentry=False": (
        "A game that ends when the first side goes out cannot also allow re-entry."
    ),
    "unknown_preset": 'There is no preset "{word}": use {choices}.',
    "bad_player_count": "Scala 40 is for two to six players, not {word}.",
    "pairs_need_four": "Pairs need four players, not {players}.",
    "endless_game": "A game needs a limit of points or of rounds, or it would never end.",
}
