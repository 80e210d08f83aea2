"""A hill-climbing search for the positions and options on which a call is slowest.

python -m benchmarks.climb CALL [SECONDS [SEED]]

It starts from the positions in hard_positions.json and from random dense ones, and adds what
it finds to that file, which the main benchmark then measures.
"""

import gc
import json
import random
import sys
import time
from functools import cache
from pathlib import Path

from scala40 import Game, Meld, Rules, Scala40Error, parse_cards, solver
from scala40._melds.memo import Cache

FILE = Path(__file__).with_name("hard_positions.json")
KEPT = 6
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
OPTIONS = {
    "opening_points": range(101),
    "jokers_in_opening": (False, True),
    "add_on_opening_turn": (False, True),
    "close_without_opening": (False, True),
    "must_play_taken": (False, True),
    "close_on_first_turn": (False, True),
    "joker_swap": ("keep", "play", "set_aside", "forbidden"),
    "discard_playable": ("always", "once_opened", "never"),
    "lone_ace_points": (1, 11),
}


@cache
def all_caches():
    return [value for value in gc.get_objects() if isinstance(value, Cache)]


def cold(call):
    """The CPU time of a call that finds every cache empty."""
    for memo in all_caches():
        memo.clear()
    start = time.process_time()
    call()
    return time.process_time() - start


def slowest_why_not(game):
    view = game.view(0)
    lays = [f"lay {meld}" for meld in solver.melds_in(view.hand)]
    # A refused take or discard, or a refused lay of few cards, has the most to explain.
    short = sorted(lays, key=len)[:4]
    moves = ["take", f"discard {view.hand[0]}", *short, *lays[:: len(lays) // 3 + 1]]
    return max(cold(lambda move=move: game.why_not(move)) for move in moves)


CALLS = {
    "legal_moves": lambda game: cold(game.legal_moves),
    "why_not": slowest_why_not,
    "best_turn": lambda game: (
        cold(lambda: solver.best_turn(game.view(0))) if game.phase == "play" else 0
    ),
}


def build(position):
    """The game at a position: `top` is the next card of the stock and of the pile."""
    takes = position["moves"][:1] != ["draw"]
    game = Game.from_position(
        [position["hand"], "2C"],
        table=position["table"],
        opened=[1, 0][: 1 + position["opened"]],
        turn_number=1,
        rules=Rules(**position["rules"]),
        **{"pile" if takes else "stock": position["top"]},
    )
    for move in position["moves"]:
        game = game.play(move)
    return game


def near(rng, position):
    """A card that is close to one of the position's."""
    card = rng.choice(parse_cards(" ".join([position["hand"], position["top"]])))
    if card.is_joker or rng.random() < 0.2:
        return rng.choice(["JK", rng.choice(RANKS) + rng.choice("CDHS")])
    if rng.random() < 0.3:
        return RANKS[card.rank - 1] + rng.choice("CDHS")
    return RANKS[(card.rank + rng.randint(-4, 2)) % 13] + card.suit


def random_meld(rng, position):
    card = parse_cards(near(rng, position))[0]
    rank, suit = card.rank or 5, card.suit or "H"
    if rng.random() < 0.4:
        cards = [RANKS[rank - 1] + other for other in rng.sample("CDHS", 3)]
    else:
        cards = [RANKS[(rank + step) % 13] + suit for step in range(3)]
    if rng.random() < 0.25:
        cards[rng.randrange(3)] = "JK"
    return str(Meld.of(cards))


def mutated(rng, position):
    new = json.loads(json.dumps(position))
    hand, table, change = new["hand"].split(), new["table"], rng.random()
    if change < 0.4:
        if len(hand) == 13 or rng.random() < 0.5:
            hand.pop(rng.randrange(len(hand)))
        new["hand"] = " ".join([*hand, near(rng, position)])
    elif change < 0.5:
        new["top"] = near(rng, position)
    elif change < 0.75:
        if table and rng.random() < 0.5:
            table.pop(rng.randrange(len(table)))
        if rng.random() < 0.85:
            table.append(random_meld(rng, position))
    elif change < 0.9:
        option = rng.choice(list(OPTIONS))
        new["rules"][option] = rng.choice(OPTIONS[option])
    elif change < 0.93:
        new["opened"] = not new["opened"]
    else:
        new["moves"] = new["moves"][: rng.randint(0, len(new["moves"]))]
        moves = [str(move) for move in build(new).legal_moves()]
        new["moves"] += [move for move in [rng.choice(moves)] if not move.startswith("discard")]
    return new


def random_start(rng):
    position = {"hand": near(rng, {"hand": "JK", "top": "JK"}), "top": "JK", "table": []}
    position |= {"opened": rng.random() < 0.5, "moves": ["draw"]}
    position["rules"] = {option: rng.choice(values) for option, values in OPTIONS.items()}
    while len(position["hand"].split()) < 13:
        card = near(rng, position)
        if position["hand"].split().count(card) < 2 and card != "2C":
            position["hand"] += " " + card
    return position


def climb(call, position, rng, seconds):
    measure = CALLS[call]
    worst = measure(build(position))
    end = time.process_time() + seconds
    while time.process_time() < end:
        try:
            other = mutated(rng, position)
            if rng.random() < 0.3:
                other = mutated(rng, other)
            game = build(other)
        except Scala40Error:
            continue
        # A rise is measured twice, so that noise is not climbed.
        if measure(game) > 0.95 * worst and (cost := measure(game)) > 0.95 * worst:
            position, worst = other, cost
    return position


def main(call, seconds=120, seed=0):
    rng = random.Random(seed)
    known = json.loads(FILE.read_text())
    starts = [*rng.sample(known["by_design"], 2), *known[call][:2]]
    starts += [random_start(rng) for _ in range(8 - len(starts))]
    found = [climb(call, start, rng, float(seconds) / len(starts)) for start in starts]
    unique = {json.dumps(position): position for position in [*found, *known[call]]}.values()
    timed = [(min(CALLS[call](build(p)) for _ in range(3)), p) for p in unique]
    timed.sort(key=lambda pair: -pair[0])
    for cost, position in timed[:KEPT]:
        print(f"{cost * 1000:7.1f} ms  {json.dumps(position)}")
    known = json.loads(FILE.read_text()) | {call: [position for _, position in timed[:KEPT]]}
    lists = (
        f' "{name}": [\n' + ",\n".join(f"  {json.dumps(p)}" for p in positions) + "\n ]"
        for name, positions in known.items()
    )
    FILE.write_text("{\n" + ",\n".join(lists) + "\n}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
