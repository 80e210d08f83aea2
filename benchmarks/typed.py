"""Searches for the slowest typed turn, by changing slow texts a word at a time.

python dev.py run lint tools/compiled.py -m benchmarks.typed [SECONDS]
"""

import sys
from contextlib import suppress
from random import Random
from time import process_time

from scala40 import COMPILED, Game, Rules, Scala40Error, View

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
HEARTS = [f"{rank}H" for rank in RANKS]
WORDS = (
    *("lay", "add", "put", "swap", "open", "close", "take", "discard", "everything", "and", ","),
    *("a", "the", "on", "to", "with", "for", "run", "runs", "set", "meld", "joker", "JK", "card"),
    *("hearts", "kings", "three", "two", "7s", "3s", "it", "red", "low", "please", "-", "|"),
    *RANKS * 2,
    *HEARTS,
)
STARTS = (
    *("close", "open", "lay a run and a run and a run and a run", "put 2 3 4 5 6 7 8 9 10 J Q K"),
    *("add JK JK " + " ".join(HEARTS[2:]), "lay " + " ".join(HEARTS[:0:-2] + HEARTS[1:10:2])),
    *("please " * 1400, "7♥ " * 3300, "a 3 " * 20, "add 2 on 3 " * 28, "zzyzx " * 1600),
    *("take " + "7, " * 115, "swap " + "the 7, " * 55, "add 7 on " + "7 " * 110, "to " * 119),
    "draw " + "".join(f"{a}{b}{c}q " for a in "bcdfghlmnprst" for b in "aeiou" for c in "wxyz" * 6),
)


def views() -> list[View]:
    """Hands that are rich in melds and jokers, before crowded tables, opened and not."""
    sets = [f"{rank}C {rank}D {rank}S" for rank in RANKS]
    runs = ["2H 3H 4H", "8H 9H 10H", "4C JK 6C", "9C 10C JC", "5D 6D 7D", "QC QD QS", "7C 7D 7S"]
    positions = (
        (" ".join([*HEARTS[2:], "JK", "JK", "JK"]), sets),
        (" ".join([*HEARTS[1:11], "5C", "JK", "JK", "JK"]), runs),
        ("3H 4H 5H 6H 3S 4S 5S 6S 4D 5D 5C JK JK JK", runs[1:]),
    )
    return [
        Game.from_position(
            [hand, "AS"], table=table, opened=opened, drawn=True, rules=rules, seed=0
        ).view(0)
        for hand, table in positions
        for opened in ([0, 1], [1])
        for rules in (Rules(), Rules(joker_swap="play", set_joker="fourth", opening_points=100))
    ]


def seconds(view: View, text: str) -> float:
    start = process_time()
    with suppress(Scala40Error):
        view.parse_moves(text)
    return process_time() - start


def least(view: View, text: str) -> float:
    """The time, less the noise of a busy machine."""
    first = seconds(view, text)
    return first if first < 0.03 else min(first, seconds(view, text), seconds(view, text))


def main(limit: float) -> None:
    rng, some = Random(0), views()
    print(f"compiled: {COMPILED}; the first call: {1000 * seconds(some[0], 'throw a 9'):.0f} ms")
    slowest = [(least(view, text), at, text) for at, view in enumerate(some) for text in STARTS]
    while process_time() < limit:
        slowest = sorted(slowest, reverse=True)[:40]
        _, at, text = rng.choice(slowest)
        words = text.split()
        place = rng.randrange(len(words) + 1)
        words[place : place + rng.randint(0, 2)] = rng.choices(WORDS, k=rng.randint(0, 3))
        text, at = " ".join(words), rng.choice([at, rng.randrange(len(some))])
        slowest.append((least(some[at], text), at, text))
    for _, at, text in sorted(slowest, reverse=True)[:5]:
        print(f"{1000 * least(some[at], text):.0f} ms in position {at}: {text[:150]}")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 60)
