"""Another legal history that looks the same to one seat."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from scala40 import IllegalMoveError, Lay, PositionError
from scala40._values.cards import to_codes
from scala40.envs._actions import MOVES
from scala40.envs._clues import Clues, Slot
from scala40.envs._placing import Placing
from scala40.envs._questions import could_finish
from scala40.envs._tree import Node

_SEARCHES = 100
_TRADES = 3000
_FILLS = 100
#: The searches after which a seat that cannot finish its turn is helped to melds.
_FAIR_SEARCHES = 3
_SHORT_MELDS = {to_codes(m.meld): None for m in MOVES if isinstance(m, Lay) and len(m.meld) <= 4}


def resample(node: Node, seat: int, random: Random) -> Node:
    rounds: list[list[tuple[Node, Node]]] = []
    for step in node.steps():
        if step[0].parent is None or step[0].ended is not None:
            rounds.append([])
        rounds[-1].append(step)
    sample = rounds[0][0][0] if rounds else node
    for steps in rounds:
        sample = _resample_round(sample, steps, seat, random)
    return sample


def _resample_round(start: Node, steps: list[tuple[Node, Node]], seat: int, random: Random) -> Node:
    actions = [after.action for _, after in steps]
    for cards in _guesses(Clues(steps, seat), steps[-1][1], seat, random):
        guess = actions.copy()
        for slot, code in cards.items():
            guess[slot.time] = code
        # The clues only guide the search. The referee has the last word.
        with suppress(IllegalMoveError):
            return start.after(guess)
    raise PositionError("no_sample", seat=seat)


def _guesses(clues: Clues, last: Node, seat: int, random: Random) -> Iterator[dict[Slot, int]]:
    mover = last.game.to_move
    # A finished turn shows that it could be finished; one that is under way may not have yet.
    under_way = mover != seat and not last.due and last.ended is None
    kept = [need.code for need in clues.needs if need.seat == mover and need.until == clues.end]
    for search in range(_SEARCHES):
        placing = Placing(clues, random)
        if not placing.settle(_TRADES):
            continue
        helps = _helps(last, placing.spare()) if under_way and search >= _FAIR_SEARCHES else []
        needed = placing.needed(earliest=False)
        for _ in range(_FILLS):
            wished = random.sample(helps, min(len(helps), random.randint(0, 4)))
            free = placing.fill(needed, mover, {code for meld in wished for code in meld})
            if free is None:
                needed = placing.needed(earliest=True)
                continue
            unseen = kept + [code for slot, code in free.items() if slot.seat == mover]
            if not under_way or could_finish(last.game, unseen):
                yield needed | free
                break


def _helps(last: Node, spare: dict[int, list[int]]) -> list[bytes]:
    """The short melds that the seat to move might hold."""
    known = last.game.view(None).known[last.game.to_move]
    cards = set(to_codes(known)).union(*spare.values())
    return [meld for meld in _SHORT_MELDS if cards.issuperset(meld)]
