"""The score sheet."""

PHRASES = {
    "sheet.title": "Score sheet",
    "sheet.round": "Round",
    "sheet.notes": "Notes",
    "sheet.total": "Total",
    "sheet.limit": "out at {}",
    "sheet.start": "Carried over",
    "sheet.charge": "Charge",
    "sheet.join": "New player",
    "sheet.withdrawal": "Withdrawal",
    "sheet.finish": "Finish",
    "sheet.void": "void",
    "sheet.closed": "closed",
    "sheet.in_hand": "closed in hand",
    "sheet.unopened": "not opened",
    "sheet.absent": "sat out",
    "sheet.came_back": "back in",
    "sheet.out": "out",
    "sheet.won": "winner",
    "sheet.and": " and ",
    "sheet.separator": ",",
}

ERRORS = {
    "ambiguous_hand": (
        "This can be {readings}: join a suit to its rank, or put commas between the cards."
    ),
    "out_of_range.points": "The points must be from {low} to {high}, not {word}.",
    "out_of_range.total": "A new player cannot start on {word} points.",
    "out_of_range.total.high": "A new player can start on {high} points at most, not on {word}.",
    "out_of_range.totals": "A total must be from {low} to {high}, not {word}.",
    "out_of_range.reentries": "The number of re-entries must be from {low} to {high}, not {word}.",
    "out_of_range.reentries.none": "These rules allow no re-entries.",
    "out_of_range.rounds_won": "The number of rounds won must be from {low} to {high}, not {word}.",
    "out_of_range.rounds_played": (
        "The number of rounds played must be from {low} to {high}, not {word}."
    ),
    "no_such_seat.joined_later": "{seat:start} joined the game after that round.",
    "wrong_total_count": "There must be {players} numbers, one for each player, not {count}.",
    "partners_differ": "Partners must have the same total, re-entries and rounds won.",
    "missing_hand": "The cards or points {seat:of} are missing.",
    "closer_holds_cards": "{seat:start} closed, and so holds no cards.",
    "closer_not_opened": "{seat:start} closed, and so must have opened.",
    "void_with_closer": "A round is either closed or void, not both.",
    "hands_without_closer": (
        "Nobody pays for a round that nobody closed. Use charge for points that are to be paid, "
        "or pass void= to keep the hands of a void round."
    ),
    "in_hand_without_closer": "A round that nobody closed cannot be marked as closed in hand.",
    "seat_is_absent": (
        "{seat:start} sat the round out, and so cannot close, hold cards or pay for not opening."
    ),
    "nothing_to_undo": "There is nothing to take back.",
    "no_such_round": "Round {word} is not on this sheet.",
    "later_line_fails": (
        "That change makes a later line of the sheet impossible, at round {round_number}. {faults}"
    ),
    "impossible_scores": "These scores contradict each other, so no game can have led to them.",
}
