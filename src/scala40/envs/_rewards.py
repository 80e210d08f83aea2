"""What a match is worth to each seat."""

from scala40 import Scoreboard


def winnings(board: Scoreboard) -> list[float]:
    """Each seat's share of a pot, less its stake. These always add up to zero.

    The pot belongs to the seats that are still in, and at the end to the winners. The stake is
    such that a side which wins alone makes 1.
    """
    sides = 2 if board.rules.pairs else board.players
    owners = board.winners or board.active
    share = board.players / len(owners)
    return [(share * (seat in owners) - 1) / (sides - 1) for seat in range(board.players)]
