"""Opponents that the expert is measured against, beside the library's own."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import attrs

from scala40 import Card, Discard, Move, Rules, View, hand_points
from scala40.bots import GreedyBot
from scala40.solver import best_melds
from tests.compatibility.against_release import released_source


class ReleasedExpert:
    """The expert of the first release, which runs unchanged in a second process."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process, self.start, self.unsent = process, None, []

    def begin(self, players: int, rules: Rules, seed: str) -> None:
        """Follow a new match. The same seed deals the same cards in every release."""
        standard = attrs.asdict(Rules())
        options = {
            key: value for key, value in attrs.asdict(rules).items() if value != standard[key]
        }
        self.start, self.unsent = (players, options, seed), []

    def hear(self, move: Move) -> None:
        self.unsent.append(str(move))

    def turn(self) -> list[str]:
        """Its moves for the seat to move, up to the end of the turn."""
        print(json.dumps([self.start, self.unsent]), file=self.process.stdin, flush=True)
        self.start, self.unsent = None, []
        return json.loads(self.process.stdout.readline())


@contextmanager
def released_expert(source: Path | None) -> Iterator[ReleasedExpert]:
    """From this folder, which holds the release's package, or else from git's history."""
    with tempfile.TemporaryDirectory() as folder:
        if source is None:
            with released_source("13b28ef") as archive:
                archive.extractall(folder)
            source = Path(folder, "src")
        command = [sys.executable, "-P", "-B", Path(__file__).with_name("released_expert.py")]
        env, pipe = os.environ | {"PYTHONPATH": str(source)}, subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, text=True) as process:
            imported = Path(json.loads(process.stdout.readline())).resolve()
            if not imported.is_relative_to(source.resolve()):
                raise RuntimeError(f"The second process imported {imported}, not the release.")
            yield ReleasedExpert(process)


@attrs.frozen
class SensibleBot:
    """Plays what `GreedyBot` plays, but keeps its melds, pairs and near-runs.

    It throws the card with the fewest partners and, if it can, none that fits the table. Of
    equals it throws the lowest until it has opened, and then the highest.
    """

    def choose(self, view: View) -> Move:
        move = GreedyBot().choose(view)
        if not isinstance(move, Discard):
            return move
        loose = best_melds(view.hand).rest
        fitting = {card for meld in view.table for card in meld.lay_offs()}
        sign = -1 if view.turn.was_opened or view.seat in view.opened else 1

        def use(card: Card) -> tuple[bool, bool, bool, int, int]:
            partners = sum(closeness(card, other) for other in set(loose))
            partners = 0 if loose.count(card) > 1 else partners
            cost = sign * hand_points([card])
            return card.is_joker, card not in loose, card in fitting, partners, cost

        cards = (move.card for move in view.legal_moves() if isinstance(move, Discard))
        return Discard(min(cards, key=use))


def closeness(card: Card, other: Card) -> int:
    """2 for a pair or for neighbours in a run, 1 across a gap or beside an ace, else 0."""
    if card.rank is None or other.rank is None or card == other:
        return 0
    if card.rank == other.rank:
        return 2
    if card.suit != other.suit:
        return 0
    low, high = sorted((card.rank, other.rank))
    if low == 1:
        return int(high in (2, 3, 12, 13))
    return max(3 - (high - low), 0)
