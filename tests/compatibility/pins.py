"""Behaviour that no release, Python or hash seed may change.

``python -m tests.compatibility.pins`` prints it as JSON, and needs nothing but the library.
pinned.json holds what it must print.
"""

import json
from hashlib import sha256
from pathlib import Path

from scala40 import Game, Rules

HERE = Path(__file__).parent

# Each with the depth to which its moves are counted.
POSITIONS = {
    "a fresh deal": (Game.new(2, seed=7), 5),
    "an opening with two jokers": (
        Game.from_position(
            ["8H 9H 10H JH JS JC JK JK 2C", "5D 6D"], pile="QH", stock="7H 3S 3D", seed=0
        ),
        4,
    ),
    "jokers to free and replay": (
        Game.from_position(
            ["9S 6H 9H QC KC 2D", "4H JK"],
            table=["9C 9D 9H JK", "5H JK 7H"],
            pile="10H",
            stock="8H 3H 3D",
            opened=[0, 1],
            rules=Rules.preset("club"),
            seed=0,
        ),
        6,
    ),
    "partners on a first turn": (
        Game.from_position(
            ["AS 2S 3S KS KD", "QD AD 4C", "4S 5C", "7C"],
            table=["10S JS JK"],
            pile="QS",
            stock="JK KD 3D",
            opened=[2],
            turn_number=1,
            rules=Rules(pairs=True, joker_swap="set_aside", close_on_first_turn=False),
            seed=0,
        ),
        5,
    ),
}
EVERY_KIND_OF_MOVE = Game.from_position(
    ["AC 2C 3C 3D 3S 8H QC KC JK", "2S"],
    table=["5H 6H 7H", "8C 8D JK", "4D 5D 6D", "JK 4S 5S"],
    opened=[0],
    drawn=True,
    seed=0,
)
PLAYERS = {"standard": 2, "traditional": 3, "club": 4}


def move_counts(state, depth, moves_of=Game.legal_moves, play=Game.play):
    """How many sequences there are of one move, two moves and so on, within the round."""
    counts, level = [], [state]
    for left in reversed(range(depth)):
        steps = [(s, move) for s in level if s.phase in ("draw", "play") for move in moves_of(s)]
        counts.append(len(steps))
        level = [play(*step) for step in steps] if left else []
    return counts


def recorded_moves(preset):
    turns = (HERE / "matches" / f"{preset}.txt").read_text().splitlines()
    return [move for turn in turns for move in turn.split(", ")]


def recorded_match(preset):
    """Every state of the preset's match."""
    game = Game.new(PLAYERS[preset], Rules.preset(preset), seed=preset)
    yield game
    for move in recorded_moves(preset):
        game = game.play(move)
        yield game


def summary(preset):
    """How the match ends, and a digest of the cards and the legal moves at each step."""
    digest = sha256()
    for game in recorded_match(preset):
        for part in *game.hands, game.stock, game.pile, game.table, game.legal_moves():
            digest.update(f"{','.join(map(str, part))};".encode())
    return {
        "closers": [result.closer for result in game.scoreboard.results],
        "totals": list(game.scoreboard.totals),
        "winners": list(game.winners),
        "sha256": digest.hexdigest(),
    }


def observed():
    return {
        "move counts": {name: move_counts(*position) for name, position in POSITIONS.items()},
        "order": [str(move) for move in EVERY_KIND_OF_MOVE.legal_moves()],
        "matches": {preset: summary(preset) for preset in PLAYERS},
    }


if __name__ == "__main__":
    print(json.dumps(observed(), indent=2))
