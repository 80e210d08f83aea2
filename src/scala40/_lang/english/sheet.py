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
    "wrong_total_count": "Expected {players} numbers, one for each seat, not {count}.",
    "partners_differ": "Partners must have the same total, re-entries and rounds won.",
    "missing_hand": "The cards or points {seat:of} are missing.",
    "closer_holds_cards": "{seat:start} closed, and so holds no cards.",
    "closer_not_opened": "{seat:start} closed, and so must have opened.",
    "void_with_closer": "A round is either closed or void, not both.",
    "in_hand_without_closer": "A round that nobody closed cannot be marked as closed in hand.",
    "seat_is_absent": "{seat:start} was absent, and so cannot close, hold cards or be unopened.",
    "nothing_to_undo": "There is nothing to take back.",
    "no_such_round": "Round {word} is not on this sheet.",
    "round_is_sealed": (
        "Round {round_number} cannot be amended: the saved sheet does not say how its totals "
        "came about."
    ),
    "later_line_fails": (
        "That change makes a later line of the sheet impossible, at round {round_number}. {faults}"
    ),
    "impossible_scores": "These scores contradict each other, so no game can have led to them.",
}
