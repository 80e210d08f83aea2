"""Three bots play a short match. Run it with: python dev.py example quickstart [--lang it]"""

import argparse
import io
import sys

from scala40 import Game, Lang, Record, Rules
from scala40.bots import GreedyBot, play_turn
from scala40.events import Discarded, Drew, RoundEnded

NAMES = ("Anna", "Bruno", "Carla")


def play(lang: Lang) -> None:
    record = Record(Game.new(players=3, rules=Rules(rounds=2)))
    while not record.game.is_over:
        # A record never changes, so the bot's turn gives a new one.
        earlier, record = record, play_turn(GreedyBot(), record)
        for event in record.events_since(earlier):  # Events are what everybody sees happen.
            match event:
                case Drew() | Discarded():
                    pass  # These would fill the screen.
                case RoundEnded():
                    print(event.describe(lang, names=NAMES), end="\n\n")
                case _:
                    print(event.describe(lang, names=NAMES))
    print(record.game.scoreboard.describe(lang, names=NAMES))


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows would refuse the suit signs.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=["en", "it"], default="en")
    play(parser.parse_args().lang)
