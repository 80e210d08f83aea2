"""The score sheet."""

ERRORS = {
    "ambiguous_hand": (
        "This can be {readings}: join a suit to its rank, or put commas between the cards."
    ),
    "wrong_total_count": "Expected {players} totals, one for each seat, not {count}.",
    "partners_differ": "Partners share one total.",
    "missing_hand": "The cards or points of seat {seat} are missing.",
    "closer_holds_cards": "Seat {seat} closed, so it holds no cards.",
    "closer_not_opened": "Seat {seat} closed, so it must have opened.",
    "void_with_closer": "A round is either closed or void, not both.",
    "in_hand_without_closer": "Nobody closed, so nobody closed in hand.",
}
