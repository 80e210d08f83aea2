"""A game or a view as a few lines of text."""

from scala40 import Game, View
from scala40._values.cards import spell


def game_text(game: Game) -> str:
    """Everything but the order of the stock."""
    return _text(game.view(None), [spell(hand) for hand in game.hands])


def hand_text(view: View) -> str:
    """Only what is private to the seat."""
    if view.seat is None:
        return ""
    return f"as seat {view.seat}\n{spell(view.hand)}" + (
        f"; drew {view.drawn}" if view.drawn else ""
    )


def view_text(view: View) -> str:
    hands = [
        " ".join([*map(str, known), *"?" * (size - len(known))])
        for known, size in zip(view.known, view.hand_sizes, strict=True)
    ]
    if view.seat is None:
        return _text(view, hands)
    notes = [
        f"drew {view.drawn}" if view.drawn else "",
        f"seen {spell(view.known[view.seat])}" if view.known[view.seat] else "",
    ]
    hands[view.seat] = "; ".join(filter(None, [spell(view.hand), *notes]))
    return f"as seat {view.seat}\n{_text(view, hands)}"


def _text(view: View, hands: list[str]) -> str:
    board, turn = view.scoreboard, view.turn
    if view.is_over:
        lines = [f"game over, won by seat {' and '.join(map(str, view.winners))}"]
    else:
        status = [
            f"round {len(board.results) + 1}, dealer {view.dealer}, turn {turn.number}",
            f"seat {view.to_move} to {view.phase}",
            f"took {turn.taken}" if turn.taken else "",
            f"laid {turn.points_laid} to open" if turn.points_laid else "",
            f"jokers owed {turn.jokers_owed}" if turn.jokers_owed else "",
        ]
        lines = [", ".join(filter(None, status))]
    for seat, hand in enumerate(hands):
        notes = [
            f"total {board.totals[seat]}",
            f"re-entries {board.reentries[seat]}" if board.reentries[seat] else "",
            "opened" if seat in view.opened else "",
            "" if seat in board.active else "out",
        ]
        lines.append(f"seat {seat} ({', '.join(filter(None, notes))}): {hand}")
    lines += [f"meld {target}: {meld}" for target, meld in enumerate(view.table)]
    if view.set_aside:
        lines.append(f"jokers set aside: {view.set_aside}")
    lines += [f"pile: {spell(view.pile)}", f"stock: {view.stock_size}"]
    return "\n".join(line.rstrip() for line in lines)
