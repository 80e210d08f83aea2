"""A hill-climbing search for the positions and options on which a call is slowest.

It starts from the positions in hard_positions.json and from random dense ones, and adds what
it finds to that file, which the main benchmark then measures.
"""

import argparse
import json
import random
import time
from pathlib import Path

from benchmarks.caches import cold
from scala40 import Game, Meld, Rules, Scala40Error, parse_cards, solver

FILE = Path(__file__).with_name("hard_positions.json")
KEPT = 6
CLIMBS = 8
MOST_CARDS = 26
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
    "low_ace_points": (1, 11),
    "set_joker": ("any", "named", "fourth"),
    "discard_joker": (False, True),
}


def slowest_why_not(game):
    view = game.view(0)
    lays = [f"lay {meld}" for meld in solver.melds_in(view.hand)]
    # A refused take or discard, or a refused lay of few cards, has the most to explain.
    short = sorted(lays, key=len)[:4]
    moves = ["take", f"discard {view.hand[0]}", *short, *lays[:: len(lays) // 3 + 1]]
    return max(cold(lambda move=move: game.why_not(move)) for move in moves)


def time_best_turn(game):
    return cold(lambda: solver.best_turn(game.view(0))) if game.phase == "play" else 0


def time_outs(position):
    """`outs` is asked before the draw, so the position's moves are not played."""
    view = build(position | {"moves": []}).view(0)
    return cold(lambda: solver.outs(view))


def time_best_melds(position):
    cards = parse_cards(position["hand"])
    return cold(lambda: solver.best_melds(cards, keep=position["keep"]))


# The seconds that each call takes at a position.
CALLS = {
    "legal_moves": lambda position: cold(build(position).legal_moves),
    "why_not": lambda position: slowest_why_not(build(position)),
    "best_turn": lambda position: time_best_turn(build(position)),
    "outs": time_outs,
    "best_melds": time_best_melds,
}


def known_positions(call):
    """Every position in the file at which this call can be made."""
    known = json.loads(FILE.read_text())
    hands = known.pop("best_melds")
    return hands if call == "best_melds" else [p for found in known.values() for p in found]


def build(position):
    """The game at a position: `top` is the next card of the stock and of the pile."""
    takes = position["moves"][:1] != ["draw"]
    game = Game.from_position(
        [position["hand"], "2C"],
        seed=0,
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


def mutated_cards(rng, position):
    """For `best_melds`, a position is only a hand and the number of cards to keep."""
    hand, keep, change = position["hand"].split(), position["keep"], rng.random()
    if change < 0.2:
        keep = rng.choice((rng.randint(0, len(hand)), max(keep - 1, 0), keep + 1))
    else:
        if len(hand) == MOST_CARDS or change < 0.5:
            hand.pop(rng.randrange(len(hand)))
        hand.append(near(rng, position | {"top": rng.choice(hand)}))
    return {"hand": " ".join(hand), "keep": keep}


def random_cards(rng):
    """The most cards that are allowed: every joker, and a few ranks of some suits."""
    suits, width = rng.choice(((4, 3), (4, 4), (4, 5), (4, 6), (3, 5), (3, 7), (2, 8), (1, 13)))
    low = rng.randrange(13)
    corner = [rank + suit for rank in (RANKS * 2)[low : low + width] for suit in "CDHS"[:suits]]
    hand = ["JK"] * 4 + rng.sample(corner * 2, MOST_CARDS - 4)
    return {"hand": " ".join(hand), "keep": rng.choice((0, 1, rng.randint(2, 12)))}


def starts(call, known, rng):
    """The slowest positions that are known, and random ones to make up the number."""
    if call == "best_melds":
        chosen, fresh = known[call][:3], random_cards
    else:
        chosen, fresh = [*rng.sample(known["by_design"], 2), *known[call][:2]], random_start
        chosen += slowest(call, known_positions(call))[:1]
    others = slowest(call, [fresh(rng) for _ in range(3 * CLIMBS)], tries=1)
    return [*chosen, *others][:CLIMBS]


def slowest(call, positions, tries=3):
    """The different positions among these, the slowest first."""
    unique = {json.dumps(position): position for position in positions}.values()
    return sorted(unique, key=lambda position: -seconds_at(call, position, tries))


def seconds_at(call, position, tries):
    try:
        return min(CALLS[call](position) for _ in range(tries))
    except Scala40Error:  # A random position may hold more copies of a card than the deck does.
        return 0


def climb(call, position, rng, seconds):
    mutate = mutated_cards if call == "best_melds" else mutated
    worst = seconds_at(call, position, 1)
    end = time.process_time() + seconds
    while time.process_time() < end:
        try:
            other = mutate(rng, position)
            if rng.random() < 0.3:
                other = mutate(rng, other)
        except Scala40Error:
            continue
        # A rise is measured twice, so that noise is not climbed.
        enough = 0.95 * worst
        if seconds_at(call, other, 1) > enough and (cost := seconds_at(call, other, 1)) > enough:
            position, worst = other, cost
    return position


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.climb", description=__doc__)
    parser.add_argument("call", choices=CALLS)
    parser.add_argument("seconds", nargs="?", type=float, default=120, help="CPU time to climb for")
    parser.add_argument("seed", nargs="?", default="0")
    options = parser.parse_args()
    call, rng, known = options.call, random.Random(options.seed), json.loads(FILE.read_text())
    seconds = options.seconds / CLIMBS
    found = [climb(call, start, rng, seconds) for start in starts(call, known, rng)]
    if call == "outs":
        found = [position | {"moves": []} for position in found]
    kept = slowest(call, [*found, *known[call]])[:KEPT]
    for position in kept:
        print(f"{seconds_at(call, position, 1) * 1000:7.1f} ms  {json.dumps(position)}")
    known = json.loads(FILE.read_text()) | {call: kept}  # Another climb may have written to it.
    lists = (
        f' "{name}": [\n' + ",\n".join(f"  {json.dumps(p)}" for p in positions) + "\n ]"
        for name, positions in known.items()
    )
    FILE.write_text("{\n" + ",\n".join(lists) + "\n}\n")


if __name__ == "__main__":
    main()
