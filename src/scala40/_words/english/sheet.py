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
    "sheet.paid": "paid",
    "sheet.reentries": "re-entries",
    "sheet.closes": "rounds closed",
    "sheet.played": "rounds played",
    # What else people write in a spreadsheet.
    "sheet.round.also": "rounds, round no., hand, hands, deal, game, #, no, no., nr, nr.",
    "sheet.date.also": "date, day, time, when",
    "sheet.notes.also": "note, comment, comments, remark, remarks, dealer, closer, winner",
    "sheet.total.also": "totals, tot, sum, subtotal",
    "sheet.charge.also": "penalty",
    "sheet.and": " and ",
    "sheet.separator": ",",
}

ERRORS = {
    "ambiguous_hand": (
        "This can be {readings}: write each card by itself, with commas between the cards."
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
    "partners_differ.row": "Partners pay together: give their figure once, or the same for both.",
    "several_closers": "Two players have a 0 in this round, but only one can close.",
    "no_closer": "The round would have no closer: give a 0 to whoever closed.",
    "cannot_pay": "Under these rules {seat} cannot pay {word} in this round.",
    "cannot_pay.noted": (
        "Under these rules, and with what this row's notes say, {seat} cannot pay {word}."
    ),
    "other_sides": "A sheet that has begun cannot change between pairs and single players.",
    "game_over.row": (
        "Under these rules the game ended before this row. Was it played under others?"
    ),
    "too_many_cells": "The sheet is too large: the limit is {limit} cells that are not empty.",
    "bad_csv": (
        "Row {line} cannot be read: a quotation mark is out of place, or a cell is too long."
    ),
    "no_names": "The sheet needs a column for each player, with the name above the figures.",
    "repeated_name": 'Two columns are headed "{word}": give each a name of its own.',
    "unnamed_column": "This column has figures, but no name.",
    "unclear_column": (
        'The column "{word}" could be a player, or the numbers or dates of the rounds. Head it '
        '"Round" or "Date" or, if it is a player, put a column of round numbers before it.'
    ),
    "unclear_column.named": (
        'The column "{word}" could hold dates or points. Delete it or, if it is a player, give it '
        "another name."
    ),
    "round_without_closer": (
        "Round {word} has no closer. Give a 0 to whoever closed or, if the row is a charge, write "
        '"Charge" in place of its number.'
    ),
    "wrong_round_number": (
        "This row is numbered {word}, but is round {number} of the sheet. Add any round that is "
        "missing, or correct the numbers."
    ),
    "rounds_out_of_order": (
        "Round {word} comes after a later one. Sort the rows or, if this column is a player's, "
        "give it another name."
    ),
    "bad_figure": '"{word}" is not a whole number. Write the points, or a dash for sitting out.',
    "unclear_row": (
        'The row "{word}" is neither a round, a charge nor the totals. Give it the number of its '
        'round, write "Charge" before it, or delete it.'
    ),
    "unclear_row.empty": (
        'This row has no label. Give it the number of its round, write "Charge" before it, or '
        "delete it."
    ),
    "wrong_total": (
        "The sheet gives a total of {word}, but under these rules the rows come to {total}."
    ),
    "other_limit": (
        "The sheet was played to {word}, but these rules put this player out at {limit}. Read it "
        "with the rules under which it was played."
    ),
    "round_or_totals": (
        "This row could be a round or the totals. Add a first column that numbers the rounds, and"
        ' has "Total" for the totals.'
    ),
    "running_totals": (
        "These figures look like running totals. If they are, read the sheet as running totals "
        '(running=True). If not, add a row "Total" with the sum of each column.'
    ),
    "not_running": (
        "A running total cannot go back to 0. This looks like a sheet of what was paid in each "
        "round."
    ),
    "impossible_scores": "These scores contradict each other, so no game can have led to them.",
}
